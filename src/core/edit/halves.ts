/** Doors, beds and tall plants take two places. */
import type { BlockInfo } from '../blocks/registry.ts'
import type { Properties } from '../blocks/types.ts'
import type { Vec3 } from '../math/geometry.ts'
import { offset, opposite, toward, type BlockSource } from './world.ts'

/** The way to a block's other half, and the properties in which that differs. */
export function otherHalf({ properties }: BlockInfo): { way: Vec3; properties: Properties } | undefined {
  const { half, part, facing } = properties
  if (half === 'lower') return { way: toward('up'), properties: { half: 'upper' } }
  if (half === 'upper') return { way: toward('down'), properties: { half: 'lower' } }
  if (part === 'foot') return { way: toward(facing), properties: { part: 'head' } }
  if (part === 'head') return { way: toward(opposite(facing)), properties: { part: 'foot' } }
  return undefined
}

/** Every place that the block at `at` takes, the lowest first. */
export function placesOf(world: BlockSource, at: Vec3): Vec3[] {
  const info = world.infoAt(at)
  const way = otherHalf(info)?.way
  if (!way || world.infoAt(offset(at, way)).name !== info.name) return [at]
  return [at, offset(at, way)].sort((a, b) => a[1] - b[1])
}
