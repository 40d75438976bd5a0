import { blockId } from '../blocks/registry.ts'
import type { Scenery } from '../generate/samples.ts'
import { MIN_Y, WORLD_HEIGHT } from '../voxels/coords.ts'
import { Kind, type Appearance } from './appearance.ts'
import { WATER_DIP } from './cubes.ts'
import { PATCH } from './occupancy.ts'
import { KEYS, keys, mergePlane, rectangles, rows } from './plane.ts'
import {
  EVERY_CORNER,
  Face,
  FOOT_SHADE,
  FULL_SKY,
  inPass,
  Look,
  Pass,
  NO_TINT,
  packTint,
  TILE_UNITS,
  type QuadWriter,
} from './quads.ts'

/** Water this deep hides its bed, which is then drawn flat. */
const DARK_DEPTH = 15
const DEEP_BED = blockId('gravel')
/** The tallest quad that the format holds, in blocks. */
const TALLEST = 64
const MAX_SAMPLES = 66 * 66

/** Meshes the land as seen from afar: one column of blocks per sample, in the colours that it has up close. */
export class SceneryMesher {
  /** Per sample: the top of what is drawn, in blocks from the bottom of the world; its block; its sky light. */
  readonly tops = new Int16Array(MAX_SAMPLES)
  private readonly blocks = new Uint16Array(MAX_SAMPLES)
  private readonly sky = new Uint8Array(MAX_SAMPLES)
  private readonly tints = new Uint16Array(MAX_SAMPLES)
  /** Per sample: the top of its water in sixteenths, or 0. */
  private readonly waters = new Int16Array(MAX_SAMPLES)
  private readonly appearance: Appearance
  private readonly writer: QuadWriter

  constructor(appearance: Appearance, writer: QuadWriter) {
    this.appearance = appearance
    this.writer = writer
  }

  /** The scenery has one sample more on each side than the tile has cells: 8, 16, 32 or 64. */
  mesh(scenery: Scenery): void {
    const wet = this.readColumns(scenery)
    const cells = scenery.grid.columns - 2
    for (let z = 0; z < cells; z += PATCH) {
      for (let x = 0; x < cells; x += PATCH) {
        this.addTops(scenery, x, z, false)
        if (wet) this.addTops(scenery, x, z, true)
      }
    }
    for (const face of [Face.East, Face.West, Face.South, Face.North]) {
      for (let depth = 0; depth < cells; depth++) this.addWalls(scenery, face, depth)
    }
  }

  /** Returns whether there is any water. */
  private readColumns({ grid, height, water, waterTop, top, tint, canopy, canopyHeight }: Scenery): boolean {
    let wet = false
    // Far steps are taller, so that the land keeps the look of blocks and gentle slopes take fewer quads.
    const step = Math.min(Math.max(grid.stride >> 2, 1), 4) - 1
    for (let i = 0; i < height.length; i++) {
      const ground = Math.max(height[i] + 1 - MIN_Y, 0)
      const surface = water[i] - MIN_Y
      const depth = waterTop[i] === 0 ? 0 : surface - ground
      this.tints[i] = packTint(tint[i])
      if (depth > 0 && canopy[i] === 0) {
        const shown = depth > 2 ? Math.min(DARK_DEPTH, (depth + step) & ~step) : depth
        this.tops[i] = Math.max(surface - shown, 1)
        this.blocks[i] = shown === DARK_DEPTH ? DEEP_BED : top[i]
        this.sky[i] = 15 - shown
        wet = true
        this.waters[i] =
          surface * 16 - (this.appearance.kind[waterTop[i]] === Kind.StillWater ? WATER_DIP : 0)
      } else {
        const crown = canopy[i] === 0 ? ground : ground + canopyHeight[i]
        this.tops[i] = Math.min((crown + step) & ~step, WORLD_HEIGHT)
        this.blocks[i] = canopy[i] || top[i]
        this.sky[i] = 15
        this.waters[i] = 0
      }
    }
    return wet
  }

  private addTops({ grid, waterTop }: Scenery, x0: number, z0: number, ofWater: boolean): void {
    const { appearance, tops, waters } = this
    const { columns } = grid
    const cells = columns - 2
    const side = Math.min(cells, PATCH)
    for (let u = 0; u < side; u++) {
      for (let v = 0; v < side; v++) {
        const i = (z0 + v + 1) * columns + x0 + u + 1
        const y = ofWater ? waters[i] : tops[i] * 16
        if (y === 0) continue
        const look = ofWater ? appearance.look(waterTop[i], Face.Up) : this.lookOf(i, this.blocks[i], Face.Up)
        const key = (u * PATCH + v) * KEYS
        keys[key] = look
        keys[key + 1] = ofWater ? 15 : this.sky[i]
        keys[key + 2] = (y << 16) | (look & Look.Tinted ? this.tints[i] : NO_TINT)
        rows[u] |= 1 << v
      }
    }
    const unit = (TILE_UNITS / cells) | 0
    for (let i = 0, count = mergePlane(-1); i < count; i++) {
      const u = rectangles[i] & 255
      const v = (rectangles[i] >> 8) & 255
      const key = (u * PATCH + v) * KEYS
      this.writer.add(
        Face.Up,
        (x0 + u) * unit,
        keys[key + 2] >> 16,
        (z0 + v) * unit,
        ((rectangles[i] >> 16) & 255) * unit,
        (rectangles[i] >> 24) * unit,
        keys[key],
        Math.imul(keys[key + 1] << 4, EVERY_CORNER),
        keys[key + 2] & 0xffff,
      )
    }
  }

  /** One line of walls. At the tile's side they go on downward, to close any gap to a tile of other detail. */
  private addWalls(scenery: Scenery, face: number, depth: number): void {
    const { tops, blocks, tints, waters } = this
    const { columns, stride } = scenery.grid
    const cells = columns - 2
    const unit = (TILE_UNITS / cells) | 0
    const facesX = face < Face.Up
    const along = facesX ? columns : 1
    const toFront = (face & 1 ? -1 : 1) * (facesX ? 1 : columns)
    const outer = depth === (face & 1 ? 0 : cells - 1)
    const across = (face & 1 ? depth : depth + 1) * unit
    const first = columns + 1 + depth * (facesX ? 1 : columns)
    for (let u = 0, run: number; u < cells; u += run) {
      const i = first + u * along
      const top = tops[i]
      const foot = tops[i + toFront]
      run = 1
      if (top === 0 || (foot >= top && !outer && waters[i] <= waters[i + toFront])) continue
      for (let j = i + along; u + run < cells; j += along, run++) {
        if (tops[j] !== top || tops[j + toFront] !== foot || blocks[j] !== blocks[i]) break
        if (tints[j] !== tints[i] || waters[j] !== waters[i] || waters[j + toFront] !== waters[i + toFront])
          break
      }
      const x = facesX ? across : u * unit
      const z = facesX ? u * unit : across
      // A moderate slope shows only the sides of its top blocks; steeper ones show what lies beneath.
      const skin = Math.max(foot, top - Math.max(2 * stride, blocks[i] === scenery.canopy[i] ? 8 : 0))
      if (top > skin) this.addWall(face, x, z, run * unit, skin * 16, top * 16, i, i + toFront, blocks[i])
      if (skin > foot) {
        const beneath = top - foot > 3 * stride ? scenery.rock[i] : scenery.soil[i]
        this.addWall(face, x, z, run * unit, foot * 16, skin * 16, i, i + toFront, beneath)
      }
      if (outer) {
        const hem = Math.min(foot, top)
        // The true bed, which a tile of real blocks has, may lie any distance below a dark one.
        const bottom = this.sky[i] === 0 ? 0 : Math.max(0, hem - 32 - 2 * stride)
        this.addWall(face, x, z, run * unit, bottom * 16, hem * 16 - 1, i, i, blocks[i])
      }
      const fallsTo = Math.max(waters[i + toFront], foot * 16, top * 16)
      if (waters[i] > fallsTo) {
        const look = this.appearance.look(scenery.waterTop[i], face)
        const light = Math.imul(FULL_SKY, EVERY_CORNER)
        this.writer.add(face, x, fallsTo, z, run * unit, waters[i] - fallsTo, look, light, NO_TINT)
      }
    }
  }

  /** A wall of sample `i` that faces sample `front`, between two heights in sixteenths. */
  private addWall(
    face: number,
    x: number,
    z: number,
    width: number,
    from: number,
    to: number,
    i: number,
    front: number,
    block: number,
  ): void {
    if (from >= to) return
    const drowned = this.waters[front] + WATER_DIP >= to
    let look = inPass(this.appearance.look(block, face), Pass.Opaque) | (drowned ? Look.Wet : 0)
    if (from === this.tops[front] * 16) look |= FOOT_SHADE
    const light = Math.imul((drowned ? this.sky[front] : 15) << 4, EVERY_CORNER)
    const tint = look & Look.Tinted ? this.tints[i] : NO_TINT
    for (let y = from; y < to; y += TALLEST * 16) {
      this.writer.add(face, x, y, z, width, Math.min(to - y, TALLEST * 16), look, light, tint)
    }
  }

  private lookOf(i: number, block: number, face: number): number {
    return inPass(this.appearance.look(block, face), Pass.Opaque) | (this.waters[i] > 0 ? Look.Wet : 0)
  }
}
