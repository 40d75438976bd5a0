/** What a designer has decided about single villages. Each function returns new choices and changes none. */
import { z } from 'zod'
import { WORLD_REACH } from '../voxels/coords.ts'
import { VILLAGE_STYLES } from './recipe/biomeOptions.ts'
import { villages, type VillageSettings } from './recipe/villages.ts'
import { modelKindSchema, type ModelKind } from './stampUse.ts'

export type VillageStyle = keyof typeof VILLAGE_STYLES

export interface VillageChoice {
  /** Where the designer put its square. */
  readonly at?: readonly [x: number, z: number]
  readonly deleted?: true
  /** How often it has been rerolled. */
  readonly roll?: number
  /** Replaces the style of its biome. */
  readonly style?: VillageStyle
  /** What it was made from when it was locked. It goes on using these, whatever the recipe says. */
  readonly lock?: {
    readonly seed: string
    readonly settings: VillageSettings
    readonly own?: readonly ModelKind[]
  }
}

/** By village id: `3,-2` for the village of a cell of the map, `added-1` for one of the designer's. */
export type VillageChoices = Readonly<Record<string, VillageChoice>>

const ADDED = 'added-'
const coordinate = z.int().min(-WORLD_REACH).max(WORLD_REACH)

export const villageChoicesSchema: z.ZodType<VillageChoices> = z.record(
  z.string().regex(/^(-?\d{1,5},-?\d{1,5}|added-\d{1,9})$/),
  z.strictObject({
    at: z.tuple([coordinate, coordinate]).optional(),
    deleted: z.literal(true).optional(),
    roll: z.int().min(0).optional(),
    style: z.enum(Object.keys(VILLAGE_STYLES) as VillageStyle[]).optional(),
    lock: z
      .strictObject({ seed: z.string(), settings: villages, own: z.array(modelKindSchema).optional() })
      .optional(),
  }),
)

/** Fields set to `undefined` are dropped, and so is a choice with none left. */
function change(choices: VillageChoices, id: string, fields: VillageChoice): VillageChoices {
  const { [id]: old, ...others } = choices
  const kept = Object.entries({ ...old, ...fields }).filter(([, value]) => value !== undefined)
  return kept.length > 0 ? { ...choices, [id]: Object.fromEntries(kept) } : others
}

export function moveVillage(choices: VillageChoices, id: string, x: number, z: number): VillageChoices {
  if (!(Math.abs(x) <= WORLD_REACH && Math.abs(z) <= WORLD_REACH)) {
    throw new Error(`A village must stand within ${WORLD_REACH} blocks of the origin, not at ${x}, ${z}.`)
  }
  return change(choices, id, { at: [Math.floor(x), Math.floor(z)] })
}

/** The id that `addVillage` gives next. */
export function nextVillageId(choices: VillageChoices): string {
  const numbers = Object.keys(choices).map((id) =>
    id.startsWith(ADDED) ? Number(id.slice(ADDED.length)) : 0,
  )
  return `${ADDED}${Math.max(0, ...numbers) + 1}`
}

export function addVillage(choices: VillageChoices, x: number, z: number): VillageChoices {
  return moveVillage(choices, nextVillageId(choices), x, z)
}

export function deleteVillage(choices: VillageChoices, id: string): VillageChoices {
  const { [id]: _, ...others } = choices
  return id.startsWith(ADDED) ? others : { ...others, [id]: { deleted: true } }
}

/** Brings back every village of the land's own that was deleted. */
export function restoreDeletedVillages(choices: VillageChoices): VillageChoices {
  return Object.fromEntries(Object.entries(choices).filter(([, choice]) => !choice.deleted))
}

/** Another plan and other houses, in the same place and under the same name. */
export function rerollVillage(choices: VillageChoices, id: string): VillageChoices {
  return change(choices, id, { roll: (choices[id]?.roll ?? 0) + 1 })
}

/** With no style, the village takes its biome's again. */
export function restyleVillage(choices: VillageChoices, id: string, style?: VillageStyle): VillageChoices {
  return change(choices, id, { style })
}

/** Keeps a village where and as it is when the village sliders move. It still follows the ground. */
export function lockVillage(
  choices: VillageChoices,
  village: { readonly id: string; readonly source: readonly [x: number, z: number] },
  recipe: { readonly seed: string; readonly villages: VillageSettings },
  own: readonly ModelKind[] = [],
): VillageChoices {
  const lock = choices[village.id]?.lock ?? {
    seed: recipe.seed,
    settings: recipe.villages,
    ...(own.length > 0 && { own }),
  }
  return change(choices, village.id, { at: village.source, lock })
}

/** The village stays where it is, and follows the sliders again. */
export function unlockVillage(choices: VillageChoices, id: string): VillageChoices {
  return change(choices, id, { lock: undefined })
}
