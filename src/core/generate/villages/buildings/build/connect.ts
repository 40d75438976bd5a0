/** Joins fences, panes and walls to their neighbours, and bends stairs round corners, by the game's rules. */
import { builtInBlock } from '../../../../blocks/registry.ts'
import { Form, type Properties } from '../../../../blocks/types.ts'
import { eachCell, STEP, turn } from '../layout/rect.ts'
import { FACINGS, type Facing } from '../types.ts'
import { LOWEST, type Canvas } from './canvas.ts'
import { withProperties } from './states.ts'

type Joint = 'fence' | 'gate' | 'pane' | 'wall' | 'stairs' | 'solid' | 'none'

const joints: Joint[] = []

function classify(id: number): Joint {
  const { name, shape } = builtInBlock(id)
  if (name.endsWith('_fence')) return 'fence'
  if (name.endsWith('_fence_gate')) return 'gate'
  if (name.endsWith('_pane') || name.endsWith('iron_bars')) return 'pane'
  if (name.endsWith('_wall')) return 'wall'
  if (name.endsWith('_stairs')) return 'stairs'
  const gourd = /pumpkin|melon|jack_o_lantern/.test(name)
  return (shape.form === Form.Opaque && !gourd) || shape.form === Form.Clear ? 'solid' : 'none'
}

function jointOf(id: number): Joint {
  return (joints[id] ??= classify(id))
}

function joins(joint: Joint, neighbour: number, towards: Facing): boolean {
  const other = jointOf(neighbour)
  const facing = builtInBlock(neighbour).properties.facing
  if (other === 'solid') return true
  if (other === 'stairs') return facing === turn(towards, 2)
  if (other === 'gate') return joint !== 'pane' && facing !== towards && facing !== turn(towards, 2)
  return joint === 'fence' ? other === 'fence' : other === 'pane' || other === 'wall'
}

function stairShape({ facing: text, half }: Properties, beside: (towards: Facing) => number): string {
  const facing = text as Facing
  const facingOf = (towards: Facing): Facing | undefined => {
    const id = beside(towards)
    const { properties } = builtInBlock(id)
    return jointOf(id) === 'stairs' && properties.half === half ? (properties.facing as Facing) : undefined
  }
  for (const [hand, across] of [
    ['left', turn(facing, 3)],
    ['right', turn(facing, 1)],
  ] as const) {
    if (facingOf(facing) === across && facingOf(turn(across, 2)) !== facing) return `outer_${hand}`
  }
  for (const [hand, across] of [
    ['left', turn(facing, 3)],
    ['right', turn(facing, 1)],
  ] as const) {
    if (facingOf(turn(facing, 2)) === across && facingOf(across) !== facing) return `inner_${hand}`
  }
  return 'straight'
}

function connected(canvas: Canvas, x: number, y: number, z: number, id: number): number {
  const joint = jointOf(id)
  const beside = (towards: Facing): number => canvas.get(x + STEP[towards][0], y, z + STEP[towards][1])
  if (joint === 'stairs') {
    const shape = stairShape(builtInBlock(id).properties, beside)
    return shape === 'straight' ? id : withProperties(id, { shape })
  }
  const arms = FACINGS.map((towards) => joins(joint, beside(towards), towards))
  const covered = canvas.isSolid(x, y + 1, z)
  const [yes, no] = joint === 'wall' ? [covered ? 'tall' : 'low', 'none'] : ['true', 'false']
  const [north, east, south, west] = arms.map((arm) => (arm ? yes : no))
  const straight = arms[0] === arms[2] && arms[1] === arms[3] && arms[0] !== arms[1]
  const up = String(!straight || (!covered && canvas.get(x, y + 1, z) !== 0))
  return withProperties(id, { north, east, south, west, up })
}

export function connectBlocks(canvas: Canvas): void {
  eachCell(canvas.layout.bounds, (x, z) => {
    for (let y = LOWEST; y < canvas.layout.height; y++) {
      const id = canvas.get(x, y, z)
      const joint = jointOf(id)
      if (joint !== 'none' && joint !== 'solid' && joint !== 'gate')
        canvas.put(x, y, z, connected(canvas, x, y, z, id))
    }
  })
}
