/** How fences, panes and walls join their neighbours, stairs bend and turf whitens under snow, by the game's rules. */
import { turned } from './orientation.ts'
import type { BlockInfo } from './registry.ts'
import { FACINGS } from './shapes/boxes.ts'
import { Form, type Properties } from './types.ts'

type Joint = 'fence' | 'gate' | 'pane' | 'wall' | 'stairs' | 'solid' | 'none'

/** Gives the block to one side: a point of the compass, or `up`. */
export type Beside = (side: string) => BlockInfo

const HANDS = [
  ['left', 3],
  ['right', 1],
] as const

const SNOWS = new Set(['minecraft:snow', 'minecraft:snow_block', 'minecraft:powder_snow'])

const joints = new WeakMap<BlockInfo, Joint>()

function classify({ name, shape }: BlockInfo): Joint {
  if (name.endsWith('_fence')) return 'fence'
  if (name.endsWith('_fence_gate')) return 'gate'
  if (name.endsWith('_pane') || name.endsWith('iron_bars')) return 'pane'
  if (name.endsWith('_wall')) return 'wall'
  if (name.endsWith('_stairs')) return 'stairs'
  const gourd = /pumpkin|melon|jack_o_lantern/.test(name)
  return (shape.form === Form.Opaque && !gourd) || shape.form === Form.Clear ? 'solid' : 'none'
}

function jointOf(info: BlockInfo): Joint {
  let joint = joints.get(info)
  if (!joint) joints.set(info, (joint = classify(info)))
  return joint
}

/** Whether a block's shape depends on its neighbours. */
export function isJointed(info: BlockInfo): boolean {
  const joint = jointOf(info)
  return ['stairs', 'fence', 'pane', 'wall'].includes(joint) || 'snowy' in info.properties
}

function joins(joint: Joint, neighbour: BlockInfo, towards: string): boolean {
  const other = jointOf(neighbour)
  const { facing } = neighbour.properties
  if (other === 'solid') return true
  if (other === 'stairs') return facing === turned(towards, 2)
  if (other === 'gate') return joint !== 'pane' && facing !== towards && facing !== turned(towards, 2)
  return joint === 'fence' ? other === 'fence' : other === 'pane' || other === 'wall'
}

function stairsShape({ facing, half }: Properties, beside: Beside): string {
  const facingAt = (quarters: number): string | undefined => {
    const other = beside(turned(facing, quarters))
    return jointOf(other) === 'stairs' && other.properties.half === half ? other.properties.facing : undefined
  }
  const [ahead, behind] = [facingAt(0), facingAt(2)]
  for (const [hand, quarters] of HANDS) {
    if (ahead === turned(facing, quarters) && facingAt(quarters + 2) !== facing) return `outer_${hand}`
  }
  for (const [hand, quarters] of HANDS) {
    if (behind === turned(facing, quarters) && facingAt(quarters) !== facing) return `inner_${hand}`
  }
  return 'straight'
}

/** The properties that a jointed block takes from its neighbours. */
export function fitted(info: BlockInfo, beside: Beside): Properties {
  if ('snowy' in info.properties) return { snowy: String(SNOWS.has(beside('up').name)) }
  const joint = jointOf(info)
  if (joint === 'stairs') return { shape: stairsShape(info.properties, beside) }
  const arms = FACINGS.map((towards) => joins(joint, beside(towards), towards))
  if (joint !== 'wall') return Object.fromEntries(FACINGS.map((side, i) => [side, String(arms[i])]))
  const above = beside('up').shape.form
  const covered = above === Form.Opaque
  const [north, east, south, west] = arms.map((arm) => (arm ? (covered ? 'tall' : 'low') : 'none'))
  const straight = arms[0] === arms[2] && arms[1] === arms[3] && arms[0] !== arms[1]
  return { north, east, south, west, up: String(!straight || (!covered && above !== Form.Air)) }
}
