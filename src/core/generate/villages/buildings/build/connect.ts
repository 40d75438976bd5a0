/** Joins fences, panes and walls to their neighbours, and bends stairs round corners, by the game's rules. */
import { builtInBlock } from '../../../../blocks/registry.ts'
import { Form } from '../../../../blocks/types.ts'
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

const HANDS = [
  ['left', 3],
  ['right', 1],
] as const

function beside(canvas: Canvas, x: number, y: number, z: number, towards: Facing): number {
  return canvas.get(x + STEP[towards][0], y, z + STEP[towards][1])
}

function bentStairs(canvas: Canvas, x: number, y: number, z: number, id: number): number {
  const { properties } = builtInBlock(id)
  const facing = properties.facing as Facing
  const facingOf = (towards: Facing): string | undefined => {
    const other = beside(canvas, x, y, z, towards)
    if (jointOf(other) !== 'stairs') return undefined
    const { half, facing: otherFacing } = builtInBlock(other).properties
    return half === properties.half ? otherFacing : undefined
  }
  const ahead = facingOf(facing)
  const behind = facingOf(turn(facing, 2))
  if (ahead === undefined && behind === undefined) return id
  for (const [hand, quarters] of HANDS) {
    const outer = ahead === turn(facing, quarters) && facingOf(turn(facing, quarters + 2)) !== facing
    if (outer) return withProperties(id, { shape: `outer_${hand}` })
  }
  for (const [hand, quarters] of HANDS) {
    const inner = behind === turn(facing, quarters) && facingOf(turn(facing, quarters)) !== facing
    if (inner) return withProperties(id, { shape: `inner_${hand}` })
  }
  return id
}

function joined(canvas: Canvas, x: number, y: number, z: number, id: number): number {
  const joint = jointOf(id)
  const arms = FACINGS.map((towards) => joins(joint, beside(canvas, x, y, z, towards), towards))
  const covered = canvas.isSolid(x, y + 1, z)
  const [yes, no] = joint === 'wall' ? [covered ? 'tall' : 'low', 'none'] : ['true', 'false']
  const [north, east, south, west] = arms.map((arm) => (arm ? yes : no))
  const straight = arms[0] === arms[2] && arms[1] === arms[3] && arms[0] !== arms[1]
  const up = String(!straight || (!covered && canvas.get(x, y + 1, z) !== 0))
  return withProperties(id, { north, east, south, west, up })
}

export function connectBlocks(canvas: Canvas): void {
  const { blocks, columnHeight } = canvas
  let index = 0
  eachCell(canvas.layout.bounds, (x, z) => {
    for (let y = LOWEST; y < LOWEST + columnHeight; y++, index++) {
      const id = blocks[index]
      if (id === 0) continue
      const joint = jointOf(id)
      if (joint === 'stairs') blocks[index] = bentStairs(canvas, x, y, z, id)
      else if (joint === 'fence' || joint === 'pane' || joint === 'wall')
        blocks[index] = joined(canvas, x, y, z, id)
    }
  })
}
