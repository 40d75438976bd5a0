import { Form } from '../../core/blocks/types.ts'
import { perObject } from '../../core/math/memo.ts'
import type { Vec3 } from '../../core/math/geometry.ts'
import { sideOf } from '../../core/textures/images.ts'
import { TEMPERATE_GREEN, type Texture } from '../../core/textures/index.ts'
import { TextureSet } from '../../core/textures/set.ts'
import type { Piece } from './specimen.ts'

/** Small things are enlarged to fill the picture, but only so far that they still look small. */
const MAX_ZOOM = 1.7
const CUBE_WIDTH = 16 * Math.SQRT2
const CUBE_HEIGHT = 16 * (Math.SQRT1_2 + Math.sqrt(0.75))

/** A textured rectangle. Its corner, and the steps across and down a sixteenth of a block, are in the picture's space. */
interface Sheet {
  readonly corner: Vec3
  readonly across: Vec3
  readonly down: Vec3
  /** The part of the texture that it shows. */
  readonly window: readonly [u: number, v: number, width: number, height: number]
  readonly texture: Texture
  readonly turned: boolean
  readonly light: number
  readonly tint: number
}

/** Right, down and away, seen from the north-west and 30 degrees up. */
function project(x: number, y: number, z: number): Vec3 {
  const away = (x + z) * Math.SQRT1_2
  return [(z - x) * Math.SQRT1_2, -away / 2 - y * Math.sqrt(0.75), away * Math.sqrt(0.75) - y / 2]
}

/** A plant is drawn flat, facing the eye, and cropped to what is painted. */
function plantSheet({ shape, at, tint = TEMPERATE_GREEN, light = 1 }: Piece, textures: TextureSet): Sheet {
  const texture = textures.get(shape.boxes[0].textures[0])
  const first = texture.pixels.findIndex((value, index) => index % 4 === 3 && value > 0)
  const top = Math.floor((16 * Math.max(first, 0)) / texture.pixels.length)
  const corner: Vec3 = [0, top - at[1] * 16, 0]
  return {
    corner,
    across: [1, 0, 0],
    down: [0, 1, 0],
    window: [0, top, 16, 16 - top],
    texture,
    turned: false,
    light,
    tint,
  }
}

const withoutHoles = perObject((texture: Texture): Texture => ({
  ...texture,
  pixels: texture.pixels.map((value, index) => (index % 4 === 3 ? 255 : value)),
}))

/** What shows through the holes of leaves: more leaves, in shadow. */
function backing(sheet: Sheet): Sheet {
  return { ...sheet, texture: withoutHoles(sheet.texture), light: sheet.light * 0.55 }
}

function sheetsOf(piece: Piece, textures: TextureSet): Sheet[] {
  const { shape, at, tint = TEMPERATE_GREEN, light: lit = 1 } = piece
  if (shape.form === Form.Cross) return [plantSheet(piece, textures)]
  const place = (x: number, y: number, z: number): Vec3 =>
    project(x + at[0] * 16, y + at[1] * 16, z + at[2] * 16)
  const downward = project(0, -1, 0)
  const sheets = shape.boxes.flatMap(({ from: [x0, y0, z0], to: [x1, y1, z1], textures: names }) => {
    const sheet = (
      face: number,
      light: number,
      corner: Vec3,
      across: Vec3,
      down: Vec3,
      window: Sheet['window'],
    ): Sheet[] => {
      const turned = ((shape.turnedFaces ?? 0) & (1 << face)) !== 0
      return names[face] === 'empty'
        ? []
        : [
            {
              corner,
              across,
              down,
              window,
              texture: textures.get(names[face]),
              turned,
              light: light * lit,
              tint,
            },
          ]
    }
    return [
      ...sheet(2, 1, place(x0, y1, z0), project(1, 0, 0), project(0, 0, 1), [x0, z0, x1 - x0, z1 - z0]),
      ...sheet(5, 0.85, place(x1, y1, z0), project(-1, 0, 0), downward, [16 - x1, 16 - y1, x1 - x0, y1 - y0]),
      ...sheet(1, 0.66, place(x0, y1, z0), project(0, 0, 1), downward, [z0, 16 - y1, z1 - z0, y1 - y0]),
    ]
  })
  return shape.form === Form.Leaves ? [...sheets, ...sheets.map(backing)] : sheets
}

/** The least and greatest of the sheets' corners along one of the picture's axes. */
function extent(sheets: readonly Sheet[], axis: number): [number, number] {
  let [least, greatest] = [Infinity, -Infinity]
  for (const { corner, across, down, window } of sheets) {
    const [u, v] = [across[axis] * window[2], down[axis] * window[3]]
    least = Math.min(least, corner[axis] + Math.min(u, 0) + Math.min(v, 0))
    greatest = Math.max(greatest, corner[axis] + Math.max(u, 0) + Math.max(v, 0))
  }
  return [least, greatest]
}

/** Draws blocks isometrically, fitted to a square of RGBA pixels. The nearest solid texel wins, and the first of equals. */
export function drawIsometric(
  pieces: readonly Piece[],
  size: number,
  textures = new TextureSet(),
): Uint8ClampedArray<ArrayBuffer> {
  const pixels = new Uint8ClampedArray(size * size * 4)
  const sheets = pieces.flatMap((piece) => sheetsOf(piece, textures))
  if (sheets.length === 0) return pixels
  const [left, right] = extent(sheets, 0)
  const [top, bottom] = extent(sheets, 1)
  const scale =
    size / Math.max(((right - left) * CUBE_HEIGHT) / CUBE_WIDTH, bottom - top, CUBE_HEIGHT / MAX_ZOOM)
  const originX = (left + right) / 2 - (size - 1) / 2 / scale
  const originY = (top + bottom) / 2 - (size - 1) / 2 / scale
  const depths = new Float64Array(size * size).fill(Infinity)

  for (const sheet of sheets) {
    const { corner, across, down, texture, turned, light } = sheet
    const [u0, v0, width, height] = sheet.window
    const side = sideOf(texture)
    const area = across[0] * down[1] - across[1] * down[0]
    const [x0, x1] = extent([sheet], 0).map((x) => (x - originX) * scale)
    const [y0, y1] = extent([sheet], 1).map((y) => (y - originY) * scale)
    for (let y = Math.max(0, Math.floor(y0)); y <= y1 && y < size; y++) {
      for (let x = Math.max(0, Math.floor(x0)); x <= x1 && x < size; x++) {
        // The nudge keeps a pixel's centre off the edge between two sheets, where neither would claim it.
        const dx = originX + (x + 0.001) / scale - corner[0]
        const dy = originY + (y + 0.002) / scale - corner[1]
        const u = (dx * down[1] - dy * down[0]) / area
        const v = (dy * across[0] - dx * across[1]) / area
        if (u < 0 || v < 0 || u >= width || v >= height) continue
        const column = Math.floor(((u0 + u) * side) / 16)
        const row = Math.floor(((v0 + v) * side) / 16)
        const texel = turned ? column * side + row : row * side + column
        const depth = corner[2] + across[2] * u + down[2] * v
        const at = y * size + x
        if (texture.pixels[texel * 4 + 3] === 0 || depth >= depths[at]) continue
        depths[at] = depth
        for (let channel = 0; channel < 3; channel++) {
          const tint = texture.tintMask?.[texel] ? ((sheet.tint >> (16 - 8 * channel)) & 255) / 255 : 1
          pixels[at * 4 + channel] = texture.pixels[texel * 4 + channel] * tint * light
        }
        pixels[at * 4 + 3] = texture.pixels[texel * 4 + 3]
      }
    }
  }
  return pixels
}
