/** What the generator does with a stamp. */
import { z } from 'zod'

export interface TreeUse {
  readonly as: 'tree'
  /** The names of the rows where it grows. */
  readonly biomes: readonly string[]
  /** Of the trees there, from 0 to 1. */
  readonly share: number
}

/** Each role's label. */
export const BUILDING_ROLES = { home: 'As a home', civic: 'As a landmark' } as const

export interface BuildingUse {
  readonly as: 'building'
  readonly role: keyof typeof BUILDING_ROLES
  /** Of a village's homes, or of the villages that have the one, from 0 to 1. */
  readonly share: number
}

export type StampUse = TreeUse | BuildingUse

/** Names a stamp's blocks by their hash, where a pin or a locked village keeps them. */
export type ModelId = `own:${string}`

/** A stamp that villages build, as their planner knows it. */
export interface ModelKind extends Omit<BuildingUse, 'as'> {
  readonly id: ModelId
  readonly name: string
}

export function isModelId(kind: string): kind is ModelId {
  return kind.startsWith('own:')
}

const share = z.number().min(0).max(1)
const role = z.enum(['home', 'civic'])

export const modelIdSchema = z.templateLiteral(['own:', z.string()])

export const modelKindSchema: z.ZodType<ModelKind> = z.strictObject({
  id: modelIdSchema,
  name: z.string(),
  role,
  share,
})

export const stampUseSchema: z.ZodType<StampUse> = z.discriminatedUnion('as', [
  z.strictObject({ as: z.literal('tree'), biomes: z.array(z.string()), share }),
  z.strictObject({ as: z.literal('building'), role, share }),
])
