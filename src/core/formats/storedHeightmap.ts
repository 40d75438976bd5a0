/** A project's heightmap as a file: its width and height as 32-bit, and then its pixels as 16-bit, little-endian numbers. */
import { LONGEST_HEIGHTMAP_SIDE, type Heightmap } from '../document/heightmap.ts'
import { perObject } from '../math/memo.ts'
import type { Files } from './files.ts'

const HEADER = 8

function pathOf(hash: string): string {
  return `heightmaps/${hash}.bin`
}

const bytesOf = perObject(({ width, height, samples }: Heightmap): Uint8Array => {
  const bytes = new Uint8Array(HEADER + samples.byteLength)
  new Uint32Array(bytes.buffer, 0, 2).set([width, height])
  new Uint16Array(bytes.buffer, HEADER).set(samples)
  return bytes
})

/** For the same pixels, the file is the very same array. */
export function packHeightmap(heightmap: Heightmap | undefined): Files {
  return heightmap ? { [pathOf(heightmap.hash)]: bytesOf(heightmap) } : {}
}

/** Nothing if the project has no such file, as one that began as a lone recipe has not. */
export function unpackHeightmap(files: Files, hash: string): Heightmap | undefined {
  const file = files[pathOf(hash)] as Uint8Array | undefined
  if (!file) return undefined
  const sides =
    file.length > HEADER ? new Uint32Array(Uint8Array.from(file.subarray(0, HEADER)).buffer) : [0, 0]
  const [width, height] = sides
  const sound = Math.min(width, height) > 0 && Math.max(width, height) <= LONGEST_HEIGHTMAP_SIDE
  if (!sound || file.length !== HEADER + 2 * width * height)
    throw new Error(`The heightmap, in ${pathOf(hash)}, is cut short or damaged.`)
  return { hash, width, height, samples: new Uint16Array(new Uint8Array(file.subarray(HEADER)).buffer) }
}
