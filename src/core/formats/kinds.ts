/** What a file is, told by its content. */
import { strFromU8 } from 'fflate'
import { isZip, listZip, type ZipEntry } from './zip.ts'

export type FileKind = 'project' | 'recipe' | 'model' | 'zip of models' | 'heightmap' | 'resource pack'

export const MODEL_EXTENSIONS = ['.schem', '.schematic', '.litematic', '.nbt', '.vox']

const SAVE_AS_PNG = 'To use it as a heightmap, save it as a PNG.'
export const SAVE_A_PART = 'Save the part that you want with WorldEdit, Litematica or a structure block.'
const SECTOR = 4096
/** Unity's smallest terrain. */
const SMALLEST_RAW_SIDE = 33

/** Files that people try, by their first bytes. */
const FOREIGN: readonly (readonly [start: RegExp, refusal: string])[] = [
  [/^\xff\xd8\xff/, `It is a JPEG picture. ${SAVE_AS_PNG}`],
  [/^GIF8[79]a/, `It is a GIF picture. ${SAVE_AS_PNG}`],
  [/^(II[*+]\0|MM\0[*+])/, `It is a TIFF picture. ${SAVE_AS_PNG}`],
  [/^RIFF.{4}WEBP/s, `It is a WebP picture. ${SAVE_AS_PNG}`],
  [/^v\/1\cA/, `It is an OpenEXR picture. ${SAVE_AS_PNG}`],
  [/^(Rar!|7z\xbc\xaf)/, 'It is a RAR or 7z archive. Unpack it first.'],
  [/^glTF/, 'It is a glTF model, made of triangles. Worldwright reads models made of blocks.'],
  [/^\s*\{\s*(DataVersion|size|author)\s*:/, 'It is a structure as text (.snbt). Convert it to .nbt first.'],
  [/^%PDF-/, 'It is a PDF document.'],
  [/^version https:\/\/git-lfs/, 'It is a Git LFS pointer, not the file itself. Download the real file.'],
  [/^(\xef\xbb\xbf)?\s*<(!doctype html|html)/i, 'It is a web page. Its download may have gone wrong.'],
  [/^\xff\xfe\s?\0?[\s\0]*[{/]\0|^\xfe\xff[\s\0]*\0[{/]/, 'It is UTF-16 text. Save it as UTF-8.'],
  [
    /^\n\0\0.(\cN\0format_version|\cD\0size|\t\0structure|\cV\0structure_world_origin)/s,
    'It is a Bedrock Edition structure (.mcstructure). Convert it to a Java Edition .schem or .nbt first.',
  ],
  [/^[\b\t\n]\0\0\0..\0\0\n\0\0/s, "It is a Bedrock Edition world's level.dat, which holds no blocks."],
]

export function isGzip(bytes: Uint8Array): boolean {
  return bytes[0] === 0x1f && bytes[1] === 0x8b && bytes[2] === 8
}

export function isZlib(bytes: Uint8Array): boolean {
  return bytes[0] === 0x78 && [0x01, 0x5e, 0x9c, 0xda].includes(bytes[1])
}

export function isVox(bytes: Uint8Array): boolean {
  return strFromU8(bytes.subarray(0, 4), true) === 'VOX '
}

/** A compound with a short name, and then the start of a named tag. */
function isBareNbt(bytes: Uint8Array): boolean {
  const tag = 3 + bytes[2]
  return bytes[0] === 10 && bytes[1] === 0 && bytes[tag] > 0 && bytes[tag] <= 12 && bytes[tag + 1] === 0
}

/** Its first chunk starts where its table says, with a length that fits and a known compression. */
function isRegion(bytes: Uint8Array): boolean {
  if (bytes.length <= 2 * SECTOR) return false
  const view = new DataView(bytes.buffer, bytes.byteOffset)
  let entry = 0
  for (let at = 0; at < SECTOR && entry === 0; at += 4) entry = view.getUint32(at)
  const start = (entry >>> 8) * SECTOR
  if (start < 2 * SECTOR || start + 5 > bytes.length) return false
  const length = view.getUint32(start)
  return length > 1 && length < (entry & 255) * SECTOR && bytes[start + 4] > 0 && bytes[start + 4] <= 4
}

/** The pattern meets each path with forward slashes, and one in front. */
function matching(entries: readonly ZipEntry[], pattern: RegExp): ZipEntry[] {
  return entries.filter(({ name }) => pattern.test(`/${name.replaceAll('\\', '/')}`))
}

export function modelsIn(entries: readonly ZipEntry[]): ZipEntry[] {
  return matching(entries, new RegExp(`(${MODEL_EXTENSIONS.join('|').replaceAll('.', '\\.')})$`, 'i'))
}

function kindOfZip(entries: readonly ZipEntry[]): FileKind {
  const has = (pattern: RegExp): boolean => matching(entries, pattern).length > 0
  if (has(/\/project\.json$|\.worldwright$/i)) return 'project'
  if (has(/\/level\.dat$/i)) throw new Error(`It is a whole Minecraft world. ${SAVE_A_PART}`)
  if (has(/\/assets\/[^/]+\/textures\//i)) return 'resource pack'
  if (modelsIn(entries).length > 0) return 'zip of models'
  if (has(/\/pack\.mcmeta$/i)) return 'resource pack'
  if (has(/\.zip$/i)) throw new Error('It is a zip with another zip in it. Unpack it, and open that one.')
  throw new Error('It is a zip, but holds no Worldwright project, no models and no resource pack.')
}

/**
 * Throws an Error that says what a foreign file is. The name counts only for a raw heightmap, which has no mark of its
 * own and may begin like anything else.
 */
export function kindOf(bytes: Uint8Array, fileName = ''): FileKind {
  if (bytes.length === 0) throw new Error('It is empty.')
  const start = strFromU8(bytes.subarray(0, 1024), true)
  if (start.startsWith('\x89PNG')) return 'heightmap'
  if (isVox(bytes) || isGzip(bytes)) return 'model'
  const side = Math.sqrt(bytes.length / 2)
  const square = Number.isInteger(side)
  const namedRaw = /\.(r16|raw)$/i.test(fileName)
  if (square && namedRaw) return 'heightmap'
  if (isZip(bytes)) return kindOfZip(listZip(bytes))
  const foreign = FOREIGN.find(([pattern]) => pattern.test(start))
  if (foreign) throw new Error(foreign[1])
  if (isZlib(bytes) || isBareNbt(bytes)) return 'model'
  if (isRegion(bytes)) throw new Error(`It is a region file of a Minecraft world. ${SAVE_A_PART}`)
  const text = !/[^\P{Cc}\s\x80-\x9f]/u.test(start)
  if (text && /^(\xef\xbb\xbf)?\s*(\{|\/[/*])/.test(start)) return 'recipe'
  if (namedRaw || (square && side >= SMALLEST_RAW_SIDE && !text)) return 'heightmap'
  throw new Error(
    `It is not a project, a recipe, a model (${MODEL_EXTENSIONS.join(', ')}), a heightmap (.png, .r16) or a resource pack.`,
  )
}
