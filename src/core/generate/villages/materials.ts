import { blockId } from '../../blocks/registry.ts'
import { BUILDING_STYLES, FACINGS, streetMaterials, type BuildingStyle } from './buildings/index.ts'

/** The blocks of one style's streets. Lists by direction are in the order of `FACINGS`. */
export interface Materials {
  readonly style: BuildingStyle
  readonly road: readonly number[]
  readonly street: readonly number[]
  readonly square: readonly number[]
  readonly stairs: readonly number[]
  readonly slab: number
  readonly retaining: number
  readonly deck: number
  readonly deckStairs: readonly number[]
  readonly deckSlab: number
  readonly post: number
  /** By a bit for each direction in which it joins. */
  readonly railing: readonly number[]
}

/** Country roads are paved as streets are, unless that would be lost against the land from afar. */
const ROADS: Partial<Record<BuildingStyle, readonly string[]>> = { savanna: ['coarse_dirt', 'packed_mud'] }

function lookUp(style: BuildingStyle): Materials {
  const { street, square, stairs, slab, retaining, wood } = streetMaterials(style)
  const turned = (name: string): number[] =>
    FACINGS.map((facing) => blockId(`${name}[facing=${facing},half=bottom]`))
  const joined = (bits: number): string =>
    FACINGS.map((side, i) => `${side}=${(bits & (1 << i)) !== 0}`).join(',')
  return {
    style,
    road: (ROADS[style] ?? street).map(blockId),
    street: street.map(blockId),
    square: square.map(blockId),
    stairs: turned(stairs),
    slab: blockId(`${slab}[type=bottom]`),
    retaining: blockId(retaining),
    deck: blockId(`${wood}_planks`),
    deckStairs: turned(`${wood}_stairs`),
    deckSlab: blockId(`${wood}_slab[type=bottom]`),
    post: blockId(`${wood}_log[axis=y]`),
    railing: Array.from({ length: 16 }, (_, bits) => blockId(`${wood}_fence[${joined(bits)}]`)),
  }
}

/** In the order of `BUILDING_STYLES`. */
export const MATERIALS: readonly Materials[] = BUILDING_STYLES.map(lookUp)
