/** The .worldwright file: a zip of a document's files and a manifest. docs/projects.md describes it. */
import { strFromU8 } from 'fflate'
import { z } from 'zod'
import { createDocument, type WorldDocument } from '../document/document.ts'
import type { Vec3 } from '../math/geometry.ts'
import { showCount } from '../math/words.ts'
import { WORLD_REACH } from '../voxels/coords.ts'
import { packDocument, unpackDocument } from './document.ts'
import { countSections } from './edits.ts'
import { checked, jsonFile, parseJson, showSize, sizeOf, type Files } from './files.ts'
import { readRecipe } from './recipe.ts'
import { finish, type Steps } from './steps.ts'
import { FORMAT, refuseNewer } from './versions.ts'
import { isZip, listZip, readZip, writeZip, type ZipEntry } from './zip.ts'

export const PROJECT_EXTENSION = '.worldwright'
/** Zipped or unpacked. */
const MAX_PROJECT_BYTES = 1_000_000_000
/** Each takes 8 kB of memory, however small it is in the file. */
const MAX_SECTIONS = 150_000

const KIND = 'worldwright-project'
const MANIFEST = 'project.json'
const THUMBNAIL = 'thumbnail.jpg'
const MAX_THUMBNAIL_BYTES = 1_000_000
const NOT_OURS = 'It is not a Worldwright project or recipe.'

/** What a project has besides its document. */
export interface Cover {
  readonly name?: string
  readonly viewpoint?: { readonly position: Vec3; readonly target: Vec3 }
  /** A JPEG. */
  readonly thumbnail?: Uint8Array
}

export interface Project extends Cover {
  readonly document: WorldDocument
  /** The document's files, if it was read from them. */
  readonly files?: Files
}

/** A project that is still, or already, files. */
export interface PackedProject extends Cover {
  readonly format: number
  readonly files: Files
}

const coordinate = z
  .number()
  .min(-2 * WORLD_REACH)
  .max(2 * WORLD_REACH)
const place = z.tuple([coordinate, coordinate, coordinate])

const headerSchema = z.object({ kind: z.literal(KIND), format: z.int().positive() })
const manifestSchema = z.strictObject({
  ...headerSchema.shape,
  name: z.string().optional(),
  // Losing the camera's place is no reason to refuse the work.
  viewpoint: z.object({ position: place, target: place }).optional().catch(undefined),
  files: z.array(z.string()),
})

export function refuseOversized(bytes: number): void {
  if (bytes <= MAX_PROJECT_BYTES) return
  throw new Error(`It holds ${showSize(bytes)}, and the limit is ${showSize(MAX_PROJECT_BYTES)}.`)
}

function refuseTooManySections(files: Files): void {
  const count = countSections(files)
  if (count <= MAX_SECTIONS) return
  throw new Error(
    `It has edits in ${showCount(count)} sections of 16 x 16 x 16 blocks, and the limit is ${showCount(MAX_SECTIONS)}.`,
  )
}

/** Refuses to write what could not be opened again. */
export function* zipProject(project: PackedProject): Steps<Uint8Array<ArrayBuffer>> {
  const { format, name, viewpoint, thumbnail, files } = project
  refuseOversized(sizeOf(files))
  refuseTooManySections(files)
  const names = Object.keys(files).sort()
  return yield* writeZip({
    [MANIFEST]: jsonFile({ kind: KIND, format, name, viewpoint, files: names }),
    ...(thumbnail && { [THUMBNAIL]: thumbnail }),
    ...Object.fromEntries(names.map((path) => [path, files[path]])),
  })
}

/** Zip programs and file systems differ in slashes, case and the spelling of accents. */
function plainPath(name: string): string {
  return name.replaceAll('\\', '/').normalize().toLowerCase()
}

function* readEntries(archive: Uint8Array, entries: readonly ZipEntry[]): Steps<Uint8Array[]> {
  refuseOversized(entries.reduce((sum, { size }) => sum + size, 0))
  const files = yield* readZip(archive, entries)
  return entries.map(({ name }) => files[name])
}

/** The project may lie in a folder, among other files, or be a project file that was zipped once more. */
function* unzipProject(archive: Uint8Array, mayNest = true): Steps<PackedProject> {
  const entries = listZip(archive)
  const manifests = entries.filter(({ name }) => `/${plainPath(name)}`.endsWith(`/${MANIFEST}`))
  const nested = entries.filter(({ name }) => mayNest && plainPath(name).endsWith(PROJECT_EXTENSION))
  const found = manifests.length > 0 ? manifests : nested
  if (found.length === 0)
    throw new Error(`It is a zip, but not a Worldwright project: it has no ${MANIFEST}.`)
  if (found.length > 1)
    throw new Error(`It holds ${found.length} projects. Unzip it, and open them one at a time.`)
  const [bytes] = yield* readEntries(archive, found)
  if (found === nested) return yield* unzipProject(bytes, false)

  const data = parseJson(MANIFEST, bytes)
  if ((data as { kind?: unknown } | null)?.kind !== KIND) throw new Error(NOT_OURS)
  refuseNewer(checked(MANIFEST, headerSchema, data).format)
  const { format, name, viewpoint, files: names } = checked(MANIFEST, manifestSchema, data)

  const folder = found[0].name.slice(0, -MANIFEST.length)
  const byName = new Map(entries.map((entry) => [plainPath(entry.name), entry]))
  for (const entry of entries) byName.set(entry.name, entry)
  const find = (path: string): ZipEntry | undefined =>
    byName.get(folder + path) ?? byName.get(plainPath(folder + path))
  const missing = names.find((path) => !find(path))
  if (missing !== undefined) throw new Error(`${missing} is missing from it.`)
  const contents = yield* readEntries(
    archive,
    names.map((path) => find(path)!),
  )
  const files = Object.fromEntries(names.map((path, i) => [path, contents[i]]))
  refuseTooManySections(files)
  const picture = find(THUMBNAIL)
  const [thumbnail] =
    picture && picture.size <= MAX_THUMBNAIL_BYTES ? yield* readEntries(archive, [picture]) : []
  return { format, name, viewpoint, thumbnail, files }
}

export function* writingProject({ document, files: _, ...cover }: Project): Steps<Uint8Array<ArrayBuffer>> {
  const { files } = yield* packDocument(document)
  return yield* zipProject({ ...cover, format: FORMAT, files })
}

/** Reads a project or a recipe, by its content. Throws an Error that tells the user what is wrong. */
export function* readingProject(bytes: Uint8Array): Steps<Project> {
  if (bytes.length === 0) throw new Error('It is empty.')
  if (isZip(bytes)) {
    const { format, files, ...cover } = yield* unzipProject(bytes)
    return { ...cover, ...(yield* unpackDocument(files, format)) }
  }
  if (bytes[0] + bytes[1] === 0xfe + 0xff) throw new Error('It is UTF-16 text. Save it as UTF-8.')
  if (!/^\s*(\{|\/[/*])/.test(strFromU8(bytes.subarray(0, 1024)))) throw new Error(NOT_OURS)
  return { document: createDocument(readRecipe(bytes)) }
}

export function writeProject(project: Project): Uint8Array<ArrayBuffer> {
  return finish(writingProject(project))
}

export function readProject(bytes: Uint8Array): Project {
  return finish(readingProject(bytes))
}
