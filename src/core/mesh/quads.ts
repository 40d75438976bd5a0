/**
 * The one vertex format, for near and far alike: 16 bytes per quad, which the vertex shader reads from a texture.
 *
 *   word 0: x (11 bits), z (11), width - 1 (10)
 *   word 1: y (13), occlusion (2 per corner), texture layer (11)
 *   word 2: per corner, sky light (4) over block light (4)
 *   word 3: tint as RGB565 (16), height - 1 (10), face (3), flags (3)
 *
 * x and z count 1024ths of the tile's side, and y sixteenths of a block from the bottom of the world.
 * A quad's width runs along z on east and west faces and along x on the rest; its height runs along z on
 * top and bottom faces and along y on the rest. Corners go (0, 0), (1, 0), (0, 1), (1, 1) on those two axes.
 */

export const TILE_UNITS = 1024
/** Added to x and z, so that a far tree can lean out of its tile. */
export const POSITION_BIAS = 512
export const WORDS_PER_QUAD = 4
/** Quads come padded to whole rows of a texture this wide. */
export const QUADS_PER_ROW = 256

export const Face = { East: 0, West: 1, Up: 2, Down: 3, South: 4, North: 5, CrossA: 6, CrossB: 7 } as const

/**
 * How a face is drawn. Leaves have holes only near the camera, and details (plants, furniture) are left out
 * far from it.
 */
export const Pass = { Opaque: 0, Leaves: 1, Cutout: 2, Detail: 3, Translucent: 4 } as const

/** A mesh is sorted into groups by pass. The first two passes have one per face, to skip those that face away. */
export const FIRST_GROUP: readonly number[] = [0, 6, 12, 13, 14]
const GROUP_COUNT = 15

/** A face's "look" is one integer: these flags, its pass, its occlusion and its texture layer. */
export const Look = {
  /** Under water or, in the translucent pass, the water itself. */
  Wet: 1,
  /** The texture is turned a quarter. */
  Turned: 2,
  /** The texture's alpha says how far each pixel is tinted. */
  Masked: 4,
  Tinted: 8,
  PassShift: 4,
  PassBits: 7 << 4,
  /** Keeps a look from being zero. */
  Known: 128,
  Glows: 256,
  OcclusionShift: 13,
  LayerShift: 21,
} as const

export function passOf(look: number): number {
  return (look & Look.PassBits) >> Look.PassShift
}

export function inPass(look: number, pass: number): number {
  return (look & ~Look.PassBits) | (pass << Look.PassShift)
}

/** The occlusion of an upright quad that is a little darker at its foot. */
export const FOOT_SHADE = 0b0101 << Look.OcclusionShift

export const NO_TINT = 0xffff
/** Multiplying a light byte by this gives it to all four corners. */
export const EVERY_CORNER = 0x01010101
export const FULL_SKY = 0xf0
/** A light that no face can have, as only one corner is lit. It marks a cut face, and its low byte is the brightness. */
export const CUT_FACE = 0x000f0000

export function packTint(rgb: number): number {
  return ((rgb >> 8) & 0xf800) | ((rgb >> 5) & 0x07e0) | ((rgb >> 3) & 0x001f)
}

export interface QuadMesh {
  readonly words: Uint32Array
  /** Where each group ends, in quads. The last is the count of all. */
  readonly ends: readonly number[]
  /** The range of heights, in sixteenths from the bottom of the world. */
  readonly low: number
  readonly high: number
}

const TOP = 0x1fff

export function quadCount(mesh: QuadMesh): number {
  return mesh.ends[GROUP_COUNT - 1]
}

/** Reads a mesh back, in the terms in which `QuadWriter` took it. Of a look, only what is drawn comes back. */
export function forEachQuad({ words, ends }: QuadMesh, visit: QuadWriter['add']): void {
  for (let group = 0, at = 0; group < GROUP_COUNT; group++) {
    const pass = FIRST_GROUP.findLastIndex((first) => first <= group)
    for (; at < ends[group] * WORDS_PER_QUAD; at += WORDS_PER_QUAD) {
      visit(
        (words[at + 3] >> 26) & 7,
        (words[at] & 2047) - POSITION_BIAS,
        words[at + 1] & TOP,
        ((words[at] >> 11) & 2047) - POSITION_BIAS,
        (words[at] >>> 22) + 1,
        ((words[at + 3] >> 16) & 1023) + 1,
        inPass((words[at + 1] & ~TOP) | (words[at + 3] >>> 29), pass),
        words[at + 2] | 0,
        words[at + 3] & 0xffff,
      )
    }
  }
}

const FIRST_WORDS = WORDS_PER_QUAD << 10
/** A group that one huge mesh has stretched past this is let go. */
const MOST_KEPT_WORDS = WORDS_PER_QUAD << 15

/** Collects quads. Its memory is reused from one mesh to the next. */
export class QuadWriter {
  private readonly groups = Array.from({ length: GROUP_COUNT }, () => new Int32Array(FIRST_WORDS))
  /** The words in use in each group. */
  private readonly lengths = new Int32Array(GROUP_COUNT)
  private low = TOP
  private high = 0

  add(
    face: number,
    x: number,
    y: number,
    z: number,
    width: number,
    height: number,
    look: number,
    light: number,
    tint: number,
  ): void {
    const pass = passOf(look)
    const group = FIRST_GROUP[pass] + (pass <= Pass.Leaves ? face : 0)
    const at = this.lengths[group]
    const words = at < this.groups[group].length ? this.groups[group] : this.grow(group)
    words[at] = (x + POSITION_BIAS) | ((z + POSITION_BIAS) << 11) | ((width - 1) << 22)
    words[at + 1] = y | (look & (-1 << Look.OcclusionShift))
    words[at + 2] = light
    words[at + 3] = tint | ((height - 1) << 16) | (face << 26) | (look << 29)
    this.lengths[group] = at + WORDS_PER_QUAD
    const top = face >> 1 === 1 ? y : y + height
    if (y < this.low) this.low = y
    if (top > this.high) this.high = top
  }

  clear(): void {
    for (const [i, { length }] of this.groups.entries())
      if (length > MOST_KEPT_WORDS) this.groups[i] = new Int32Array(FIRST_WORDS)
    this.lengths.fill(0)
    this.low = TOP
    this.high = 0
  }

  /** Hands over what was added, and starts afresh. */
  finish(): QuadMesh {
    const { groups, lengths, low, high } = this
    const row = QUADS_PER_ROW * WORDS_PER_QUAD
    const words = new Int32Array(Math.ceil(lengths.reduce((sum, length) => sum + length) / row) * row)
    let end = 0
    const ends = groups.map((group, i) => {
      words.set(group.subarray(0, lengths[i]), end)
      return (end += lengths[i]) / WORDS_PER_QUAD
    })
    this.clear()
    return { words: new Uint32Array(words.buffer), ends, low: Math.min(low, high), high }
  }

  private grow(group: number): Int32Array {
    const words = new Int32Array(this.groups[group].length * 2)
    words.set(this.groups[group])
    return (this.groups[group] = words)
  }
}
