/** Cuts a finished mesh at a plane and closes it with cut faces. The meshers themselves know nothing of cuts. */
import { Form } from '../blocks/types.ts'
import { MIN_Y, WORLD_HEIGHT } from '../voxels/coords.ts'
import { cutFace, lastLayer, type Cut } from '../voxels/cut.ts'
import { Kind, type Appearance } from './appearance.ts'
import { PATCH } from './occupancy.ts'
import { KEYS, keys, mergePlane, rectangles, rows } from './plane.ts'
import {
  CUT_FACE,
  Face,
  forEachQuad,
  inPass,
  Look,
  NO_TINT,
  packTint,
  Pass,
  TILE_UNITS,
  type QuadWriter,
} from './quads.ts'

/** The brightness of cut faces. Ores stand out, and a cave that is only painted on looks as dim as a real one. */
const Brightness = { Rock: 150, Ore: 255, Hollow: 26 } as const
/** Added to a block in a slice: the place is a cave, with that rock behind it. */
export const HOLLOW = 0x8000

/** The blocks of a tile's last kept layer. */
export interface Slice {
  /** Along each side of the tile. */
  readonly cells: number
  /** `x` and `z` count cells from the tile's corner, and `y` is the world's. */
  readonly blockAt: (x: number, y: number, z: number) => number
  readonly tintAt: (x: number, z: number) => number
}

/** By face: the axes of a quad's width and of its height. */
const EXTENTS = [2, 2, 0, 0, 0, 0, 0, 0].map((width, face) => [width, face >> 1 === 1 ? 2 : 1])

export class SectionMesher {
  private readonly appearance: Appearance
  private readonly writer: QuadWriter

  constructor(appearance: Appearance, writer: QuadWriter) {
    this.appearance = appearance
    this.writer = writer
  }

  /**
   * Cuts what the writer holds, for a tile of `size`. An upright cut's `at` counts from the tile's corner.
   * Returns the y of the top of the mesh as it was.
   */
  cut(cut: Cut, size: number, slice: Slice): number {
    const plane = cut.axis === 1 ? (cut.at - MIN_Y) * 16 : Math.round((cut.at * TILE_UNITS) / size)
    const peak = this.trim(cut, plane)
    const layer = lastLayer(cut)
    if (cut.axis === 1 ? layer < peak : layer >= 0 && layer < size) {
      const cell = cut.axis === 1 ? layer : Math.floor((layer * slice.cells) / size)
      const tall = cut.axis === 1 ? slice.cells : Math.min(peak - MIN_Y, WORLD_HEIGHT)
      for (let v = 0; v < tall; v += PATCH) {
        for (let u = 0; u < slice.cells; u += PATCH) this.cap(cut, plane, cell, slice, [u, v], tall)
      }
    }
    return peak
  }

  private trim({ axis, keeps }: Cut, plane: number): number {
    const { writer } = this
    const mesh = writer.finish()
    forEachQuad(mesh, (face, x, y, z, width, height, look, light, tint) => {
      const corner = [x, y, z]
      const sides = [width, height]
      const side = EXTENTS[face].indexOf(axis)
      const from = corner[axis]
      const to = side < 0 ? from : from + sides[side]
      if (keeps === 'low' ? from >= plane : to <= plane) return
      if (side >= 0 && from < plane && to > plane) {
        sides[side] = keeps === 'low' ? plane - from : to - plane
        if (keeps === 'high') corner[axis] = plane
      }
      writer.add(face, corner[0], corner[1], corner[2], sides[0], sides[1], look, light, tint)
    })
    return Math.ceil(mesh.high / 16) + MIN_Y
  }

  /** One patch of the cut face. `u` runs along a quad's width, and `v` along its height. */
  private cap(cut: Cut, plane: number, cell: number, slice: Slice, [u0, v0]: number[], tall: number): void {
    const { appearance, writer } = this
    const { axis } = cut
    const face = cutFace(cut)
    const unit = TILE_UNITS / slice.cells
    const rise = axis === 1 ? unit : 16
    const add = (u: number, v: number, width: number, height: number, key: ArrayLike<number>): void => {
      const [x, y, z] = axis === 0 ? [plane, v, u] : axis === 1 ? [u, plane, v] : [u, v, plane]
      writer.add(face, x, y, z, width, height, key[0], key[1], key[2])
    }
    for (let u = u0; u < Math.min(u0 + PATCH, slice.cells); u++) {
      for (let v = v0; v < Math.min(v0 + PATCH, tall); v++) {
        const x = axis === 0 ? cell : u
        const z = axis === 0 ? u : axis === 1 ? v : cell
        const found = slice.blockAt(x, axis === 1 ? cell : v + MIN_Y, z)
        const block = found & ~HOLLOW
        const form = appearance.registry.form[block]
        if (form === Form.Air || form === Form.Cross) continue
        const light = CUT_FACE | (found === block ? this.brightnessOf(block) : Brightness.Hollow)
        const tintOf = (look: number): number => (look & Look.Tinted ? packTint(slice.tintAt(x, z)) : NO_TINT)
        if (appearance.kind[block] === Kind.Shaped && form !== Form.Water) {
          for (const part of appearance.faces(block)) {
            if (part.face !== face || !part.outer) continue
            const across = u * unit + (axis === 0 ? part.z : part.x)
            const along = v * rise + (axis === 1 ? part.z : part.y)
            add(across, along, part.width, part.height, [part.look, light, tintOf(part.look)])
          }
          continue
        }
        const own = appearance.look(block, form === Form.Water ? Face.Up : face)
        const look = form === Form.Clear ? own : inPass(own, Pass.Opaque) & ~Look.Wet
        const key = ((u - u0) * PATCH + v - v0) * KEYS
        keys[key] = look
        keys[key + 1] = light
        keys[key + 2] = tintOf(look)
        rows[u - u0] |= 1 << (v - v0)
      }
    }
    for (const rectangle of rectangles.subarray(0, mergePlane(-1))) {
      const [u, v, width, height] = [0, 8, 16, 24].map((shift) => (rectangle >> shift) & 255)
      const key = keys.subarray((u * PATCH + v) * KEYS)
      add((u0 + u) * unit, (v0 + v) * rise, width * unit, height * rise, key)
    }
  }

  private brightnessOf(block: number): number {
    const { registry } = this.appearance
    return registry.glow[block] > 0 || registry.info(block).name.endsWith('_ore')
      ? Brightness.Ore
      : Brightness.Rock
  }
}
