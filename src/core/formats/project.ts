/**
 * A .worldwright project file is UTF-8 JSON:
 *
 *   kind       "worldwright-project"
 *   format     the number of this layout
 *   recipe     every parameter, defaults too
 *   villages   the designer's choices about single villages
 *   viewpoint  where the camera stood (optional)
 *   edits      blocks set by hand: see editedSections.ts
 */
import { z } from 'zod'
import type { WorldDocument } from '../document/document.ts'
import { recipeSchema } from '../document/recipe/index.ts'
import { NO_SHAPING } from '../document/shaping.ts'
import { villageChoicesSchema } from '../document/villageChoices.ts'
import type { Vec3 } from '../math/geometry.ts'
import { WORLD_REACH } from '../voxels/coords.ts'
import { editsSchema, encodeEdits } from './editedSections.ts'

export const PROJECT_EXTENSION = '.worldwright'
export const PROJECT_FORMAT = 1
const KIND = 'worldwright-project'

export interface Project {
  readonly document: WorldDocument
  readonly viewpoint?: { readonly position: Vec3; readonly target: Vec3 }
}

const coordinate = z
  .number()
  .min(-2 * WORLD_REACH)
  .max(2 * WORLD_REACH)
const place = z.tuple([coordinate, coordinate, coordinate])
const present = z.custom((value) => value !== undefined, 'it is missing')

const headerSchema = z.object({ kind: z.literal(KIND), format: z.int().positive() })
const projectSchema = z.strictObject({
  ...headerSchema.shape,
  // Left to themselves these would fall back to defaults, and a damaged file would open as another world.
  recipe: present.pipe(recipeSchema),
  villages: present.pipe(villageChoicesSchema),
  viewpoint: z.strictObject({ position: place, target: place }).optional(),
  edits: editsSchema,
})

/** The recipe is indented for reading, and each edited section takes one line, which suits version control. */
export function writeProject({ document: { recipe, villages, edits }, viewpoint }: Project): string {
  const head = JSON.stringify(
    { kind: KIND, format: PROJECT_FORMAT, recipe, villages, viewpoint },
    undefined,
    2,
  )
  const sections = encodeEdits(edits).map((section) => `\n    ${JSON.stringify(section)}`)
  return `${head.slice(0, -'\n}'.length)},\n  "edits": [${sections.join(',')}\n  ]\n}\n`
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text.replace(/^\uFEFF/, ''))
  } catch {
    throw new Error(
      text.includes(KIND) ? 'The project is cut short or damaged.' : 'It is not a Worldwright project.',
    )
  }
}

/** Throws an Error that tells the user what is wrong with the file. */
export function readProject(text: string): Project {
  const data = parseJson(text)
  const header = headerSchema.safeParse(data)
  if (!header.success) throw new Error('It is not a Worldwright project.')
  if (header.data.format > PROJECT_FORMAT) {
    throw new Error(
      `It was made by a newer Worldwright: its format is ${header.data.format}, and this one reads up to ${PROJECT_FORMAT}.`,
    )
  }
  const result = projectSchema.safeParse(data)
  if (!result.success) {
    const [{ path, message }] = result.error.issues
    throw new Error(
      `The project has a fault at ${path.join('.') || 'its top level'}: ${message.replace(/\.$/, '')}.`,
    )
  }
  const { recipe, villages, edits, viewpoint } = result.data
  return { document: { recipe, villages, edits, shaping: NO_SHAPING, stamps: [] }, viewpoint }
}
