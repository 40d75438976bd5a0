/** A texture from a square PNG, or from the first frame of a strip of squares. */
import { fitted } from '../textures/images.ts'
import type { Texture } from '../textures/index.ts'
import { isPng, pixelsForSquare, readTopSquare } from './readPng.ts'

const WIDEST_IMAGE = 4096
/** An animation is a strip of frames, so it may be much taller than wide. */
const MOST_PIXELS = 4 * WIDEST_IMAGE * WIDEST_IMAGE

function checkSize(width: number, height: number): void {
  const size = `It is ${width} x ${height} pixels`
  if (width > WIDEST_IMAGE) throw new Error(`${size}, and the limit is ${WIDEST_IMAGE} across.`)
  if (width * height > MOST_PIXELS)
    throw new Error(`${size}, and the limit is ${Math.floor(MOST_PIXELS / 1e6)} million in all.`)
  if (height % width !== 0) throw new Error(`${size}, and a texture is square.`)
}

/** The pixels that reading a file would unpack: none, if it would be refused first. */
export function pixelsToRead(bytes: Uint8Array): number {
  try {
    return pixelsForSquare(bytes, checkSize)
  } catch {
    return 0
  }
}

/** Throws an Error that tells the user what is wrong. */
export async function readTexture(bytes: Uint8Array): Promise<Texture> {
  if (!isPng(bytes)) throw new Error(bytes.length > 0 ? 'It is not a PNG. Save it as one.' : 'It is empty.')
  return fitted({ pixels: await readTopSquare(bytes, checkSize) })
}
