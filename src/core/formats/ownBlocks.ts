/** A project's own blocks as files: an index, and each face's pixels. */
import { z } from 'zod'
import {
  createOwnBlock,
  LONGEST_BLOCK_LABEL,
  MOST_OWN_BLOCKS,
  OWN_FACES,
  ownNumberOf,
  type OwnBlock,
  type OwnFace,
  type OwnFaces,
} from '../blocks/own.ts'
import { isState } from '../blocks/state.ts'
import { sideOf, TEXTURE_SIDES } from '../textures/images.ts'
import { jsonFile, readJson, type Files } from './files.ts'

const INDEX = 'blocks/index.json'

const indexSchema = z
  .array(
    z.strictObject({
      name: z.string().refine(ownNumberOf, `expected own:block_1 to own:block_${MOST_OWN_BLOCKS}`),
      label: z.string().min(1).max(LONGEST_BLOCK_LABEL),
      light: z.int().min(0).max(15),
      exportsAs: z.string().refine(isState, 'expected a block such as minecraft:stone'),
      faces: z.array(z.enum(OWN_FACES)).refine((faces) => faces.includes('side'), 'expected a side'),
    }),
  )
  .refine((blocks) => new Set(blocks.map(({ name }) => name)).size === blocks.length, 'a name is used twice')

function pathOf(name: string, face: OwnFace): string {
  return `blocks/${ownNumberOf(name)}.${face}.rgba`
}

const packed = new WeakMap<readonly OwnBlock[], Files>()

/** Blocks that have not changed give the same arrays as before. */
export function packOwnBlocks(blocks: readonly OwnBlock[]): Files {
  if (blocks.length === 0) return {}
  if (packed.has(blocks)) return packed.get(blocks)!
  const files: Record<string, Uint8Array> = {}
  const index = blocks.map(({ name, label, light, exportsAs, faces }) => {
    const given = OWN_FACES.filter((face) => faces[face])
    for (const face of given) files[pathOf(name, face)] = new Uint8Array(faces[face]!.pixels)
    return { name, label, light, exportsAs, faces: given }
  })
  files[INDEX] = jsonFile(index)
  packed.set(blocks, files)
  return files
}

export function unpackOwnBlocks(files: Files): readonly OwnBlock[] {
  if (!(INDEX in files)) return []
  return readJson(INDEX, files[INDEX], indexSchema).map((block) => {
    const faces = block.faces.map((face) => {
      const path = pathOf(block.name, face)
      const texture = { pixels: new Uint8ClampedArray(files[path] ?? []) }
      if (TEXTURE_SIDES.includes(sideOf(texture))) return [face, texture]
      throw new Error(`The ${face} of the block "${block.label}", in ${path}, is missing or damaged.`)
    })
    return createOwnBlock({ ...block, faces: Object.fromEntries(faces) as OwnFaces })
  })
}
