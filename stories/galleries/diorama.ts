/** Draws a volume with the palette's isometric painter, so that a gallery needs no WebGL. */
import { AIR, builtInBlock } from '../../src/core/blocks/registry.ts'
import { Form, type Box, type FaceTextures, type Shape } from '../../src/core/blocks/types.ts'
import { FACE_NORMALS } from '../../src/core/math/geometry.ts'
import { TextureSet } from '../../src/core/textures/set.ts'
import type { Volume } from '../../src/core/voxels/volume.ts'
import { drawIsometric } from '../../src/ui/palette/isometric.ts'
import type { Piece } from '../../src/ui/palette/specimen.ts'

const TEXTURES = new TextureSet()
const [WEST, UP, NORTH] = [1, 2, 5]
const FACES_IN_SIGHT = [UP, NORTH, WEST]
const WATER_OPACITY = 0.7
const SHADE = 0.72
const LONGEST_SHADOW = 28

/** The blocks of a volume from one y up to, but not including, another. */
export interface Diorama {
  readonly volume: Volume
  readonly bottom: number
  readonly top?: number
}

/** A plant among other blocks is two upright sheets. */
function crossed({ boxes: [{ textures }] }: Shape): Shape {
  const [plant] = textures
  const boxes: Box[] = [
    { from: [0, 0, 8], to: [16, 16, 8], textures: ['empty', 'empty', 'empty', 'empty', 'empty', plant] },
    { from: [8, 0, 0], to: [8, 16, 16], textures: ['empty', plant, 'empty', 'empty', 'empty', 'empty'] },
  ]
  return { form: Form.Boxes, boxes }
}

/** A cube that is covered is of full height, even if it is water. */
function withFaces(shape: Shape, faces: readonly number[]): Shape {
  const boxes = shape.boxes.map((box) => ({
    ...box,
    to: faces.includes(UP) ? box.to : ([16, 16, 16] as const),
    textures: box.textures.map((name, face) =>
      faces.includes(face) ? name : 'empty',
    ) as unknown as FaceTextures,
  }))
  return { ...shape, boxes }
}

/** Those that can be seen. */
function piecesOf({ volume, bottom, top = Infinity }: Diorama): Piece[] {
  const blockAt = (x: number, y: number, z: number) => (y < top ? volume.get(x, y, z) : AIR)
  const formAt = (x: number, y: number, z: number) => builtInBlock(blockAt(x, y, z)).shape.form
  const isShaded = (x: number, y: number, z: number) => {
    for (let rise = 1; rise < LONGEST_SHADOW; rise++) {
      const form = formAt(x + (rise >> 2), y + rise, z - (rise >> 1))
      if (form === Form.Opaque || form === Form.Leaves) return true
    }
    return false
  }
  const pieces: Piece[] = []
  for (let z = volume.z0; z < volume.z1; z++) {
    for (let x = volume.x0; x < volume.x1; x++) {
      const column = volume.column(x, z)
      for (let y = bottom; y < volume.ceiling[column]; y++) {
        const block = blockAt(x, y, z)
        if (block === AIR) continue
        const { shape } = builtInBlock(block)
        const isCube = shape.form !== Form.Boxes && shape.form !== Form.Cross
        const faces = FACES_IN_SIGHT.filter((face) => {
          const [dx, dy, dz] = FACE_NORMALS[face]
          const form = formAt(x + dx, y + dy, z + dz)
          return form !== Form.Opaque && !(isCube && form === shape.form)
        })
        if (faces.length === 0) continue
        pieces.push({
          shape: shape.form === Form.Cross ? crossed(shape) : isCube ? withFaces(shape, faces) : shape,
          at: [x, y, z],
          tint: volume.tint[column] || undefined,
          light: isShaded(x, y, z) ? SHADE : 1,
        })
      }
    }
  }
  return pieces
}

/** A square of RGBA pixels. */
export function drawDiorama(diorama: Diorama, side: number): Uint8ClampedArray<ArrayBuffer> {
  const pieces = piecesOf(diorama)
  const pixels = drawIsometric(pieces, side, TEXTURES)
  if (!pixels.some((value, i) => i % 4 === 3 && value > 0 && value < 255)) return pixels

  // The painter blends nothing, so what lies behind water, ice and glass is a second picture.
  const names = pieces
    .filter(({ shape }) => shape.form === Form.Water || shape.form === Form.Clear)
    .flatMap(({ shape }) => shape.boxes[0].textures)
  const unseen = new Map(names.map((name) => [name, TEXTURES.get('empty')]))
  const behind = drawIsometric(pieces, side, new TextureSet([], unseen))
  for (let at = 0; at < pixels.length; at += 4) {
    if (pixels[at + 3] === 255 || behind[at + 3] === 0) continue
    for (let i = at; i < at + 3; i++) pixels[i] = pixels[i] * WATER_OPACITY + behind[i] * (1 - WATER_OPACITY)
    pixels[at + 3] = 255
  }
  return pixels
}
