/** The part of the designer's shaping that can change a block. */
import type { WorldInput } from '../../document/document.ts'
import type { Recipe } from '../../document/recipe/index.ts'
import { NO_SHAPING, type Line, type MaskTile, type Pin, type Shaping } from '../../document/shaping.ts'
import type { VillageChoices } from '../../document/villageChoices.ts'
import { squaresIn } from '../../math/buckets.ts'
import type { Area } from '../../math/geometry.ts'
import { digest, featureSeed } from '../../math/hash.ts'
import { CHUNK_SIZE, chunkArea } from '../../voxels/coords.ts'
import { importedSettings } from '../land/imported.ts'
import { landSettings } from '../land/settings.ts'
import { perObject } from '../../math/memo.ts'
import { ownBuildings, ownTrees } from '../own/models.ts'
import type { Stage } from '../stage.ts'
import { nameNumbers, nameOf } from './names.ts'

export type Bases = Pick<Pin, 'groundBasis' | 'treeBasis'>

const recipeBases = perObject((recipe: Recipe) =>
  perObject((choices: VillageChoices): Bases => {
    const { seed, villages, biomes } = recipe
    const styles = biomes.list.map(({ villageStyle }) => villageStyle)
    return {
      groundBasis: digest(JSON.stringify([seed, landSettings(recipe), villages, styles, choices])),
      treeBasis: digest(JSON.stringify([{ ...recipe, view: undefined }, choices])),
    }
  }),
)

/** What a pin that is made now records. It sleeps for as long as these stay the same. */
export const basesOf = perObject((input: WorldInput): Bases => {
  const { groundBasis, treeBasis } = recipeBases(input.recipe)(input.villages)
  const ground = [
    importedSettings(input),
    ownBuildings(input).map(({ id, role, share }) => [id, role, share]),
  ]
  return {
    groundBasis: digest(JSON.stringify([groundBasis, ground])),
    treeBasis: digest(JSON.stringify([treeBasis, ground, ownTrees(input)])),
  }
})

export function pinArea({ chunkX, chunkZ }: Pin): Area {
  return chunkArea(chunkX, chunkZ)
}

/** Whether a hole in this area would open in pinned ground that was whole. */
export function underminesPin({ pins }: Shaping, area: Area): boolean {
  return squaresIn(pins, CHUNK_SIZE, area).some(({ holed }) => !holed)
}

export interface ActiveShaping {
  /** Without the pins that sleep. */
  readonly shaping: Shaping
  /** Empty if there is nothing to do. */
  readonly key: string
  /** By the value in a `biome` layer: the row of the recipe's list, or -1 for none. */
  readonly rows: readonly number[]
  /** Pins with this basis leave the ground alone. */
  readonly groundBasis: string
}

const numberOf = perObject((item: MaskTile | Pin | Line) => featureSeed(nameOf(item), ''))

/** The same whatever order the map was filled in. */
const nameAll = perObject((items: ReadonlyMap<number, MaskTile | Pin | Line>) =>
  nameNumbers(Int32Array.from(items.values(), numberOf).sort()),
)

export const activeShaping = perObject((input: WorldInput): ActiveShaping => {
  const { shaping: all = NO_SHAPING, recipe } = input
  const { groundBasis, treeBasis } = all.pins.size > 0 ? basesOf(input) : { groundBasis: '', treeBasis: '' }
  const pins = new Map([...all.pins].filter(([, pin]) => pin.treeBasis !== treeBasis))
  const { masks, roads, rivers, biomes, spawn } = all
  if (masks.size + pins.size + roads.size + rivers.size === 0)
    return { shaping: spawn ? { ...NO_SHAPING, spawn } : NO_SHAPING, key: '', rows: [], groundBasis }
  const rows = [-1, ...biomes.map((name) => recipe.biomes.list.findIndex((row) => row.name === name))]
  const holding = [...pins.values()].filter((pin) => pin.groundBasis !== groundBasis).length
  const key = digest([...[masks, pins, roads, rivers].map(nameAll), rows, holding > 0 && groundBasis].join())
  return { shaping: { ...all, pins, due: NO_SHAPING.due }, key, rows, groundBasis }
})

export const shapingStage: Stage<ActiveShaping> = {
  name: 'shaping',
  version: 1,
  needs: {},
  slice: (input) => activeShaping(input).key,
  create: (input) => activeShaping(input),
}
