/** Reads heightmaps: PNG, and raw 16-bit samples. */
import { z } from 'zod'
import { LONGEST_HEIGHTMAP_SIDE, rangeOf } from '../document/heightmap.ts'
import type { Area } from '../math/geometry.ts'
import { showCount } from '../math/words.ts'
import { WORLD_REACH } from '../voxels/coords.ts'
import { isPng, readChannel, type Channel } from './readPng.ts'
import { readRaw } from './readRaw.ts'

export interface HeightmapFile extends Omit<Channel, 'text'> {
  readonly format: 'png' | 'r16'
  /** Where it was exported from, if it is one of ours and still has that shape. */
  readonly area?: Area
}

export interface HeightmapInfo extends Pick<HeightmapFile, 'format' | 'width' | 'height'> {
  readonly bitDepth: number
  readonly min: number
  readonly max: number
}

/** A picture at an engine's size takes in one more column than its area. */
const coordinate = z
  .int()
  .min(-WORLD_REACH)
  .max(WORLD_REACH + 1)
const noteSchema = z.object({ area: z.tuple([coordinate, coordinate, coordinate, coordinate]) })

function checkSize(width: number, height: number): void {
  if (Math.max(width, height) <= LONGEST_HEIGHTMAP_SIDE) return
  throw new Error(
    `It is ${showCount(width)} × ${showCount(height)} pixels, and a heightmap may be ${showCount(LONGEST_HEIGHTMAP_SIDE)} each way. Scale it down first.`,
  )
}

/** A note that another program has spoilt is no reason to refuse the picture. */
function notedArea({ text, width, height }: Channel): Area | undefined {
  try {
    const [x0, z0, x1, z1] = noteSchema.parse(JSON.parse(text.get('Worldwright') ?? '')).area
    return x1 > x0 && Math.abs(((z1 - z0) * width) / (x1 - x0) - height) < 1 ? { x0, z0, x1, z1 } : undefined
  } catch {
    return undefined
  }
}

/** For a file that `kindOf` calls a heightmap. Throws an Error that tells the user what is wrong. */
export async function readHeightmap(bytes: Uint8Array, fileName = ''): Promise<HeightmapFile> {
  if (!isPng(bytes)) return { format: 'r16', ...readRaw(bytes, fileName, checkSize) }
  const channel = await readChannel(bytes, checkSize)
  const { width, height, depth, samples } = channel
  return { format: 'png', width, height, depth, samples, area: notedArea(channel) }
}

export function heightmapInfo({ format, width, height, depth, samples }: HeightmapFile): HeightmapInfo {
  return { format, width, height, bitDepth: depth, ...rangeOf(samples) }
}
