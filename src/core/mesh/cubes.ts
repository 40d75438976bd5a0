import { blockId } from '../blocks/registry.ts'
import { Form } from '../blocks/types.ts'
import { WORLD_HEIGHT } from '../voxels/coords.ts'
import { Kind, type Appearance } from './appearance.ts'
import { OCCLUSION, smoothLight } from './corners.ts'
import { holds, lowestBit, PADDED, PADDED_COLUMNS, PATCH, type Slab } from './occupancy.ts'
import type { Patch } from './patch.ts'
import { KEYS, keys, mergePlane, rectangles, rows } from './plane.ts'
import { EVERY_CORNER, Face, FULL_SKY, Look, NO_TINT, packTint, type QuadWriter } from './quads.ts'

const STONE = blockId('stone')
/** How far still water lies below the top of its block, in sixteenths. */
export const WATER_DIP = 2
const DAYLIGHT = Math.imul(FULL_SKY, EVERY_CORNER)
const FIRST_COLUMN = PADDED + 1

/** For the slab in hand: the cells being meshed, those that hide their faces, and those that shade them. */
const own = new Int32Array(PADDED_COLUMNS)
const hiding = new Int32Array(PADDED_COLUMNS)
const shading = new Int32Array(PADDED_COLUMNS)
/** Its open faces, by face. Walls: a word of levels at `depth * PATCH + u`. The rest: one of z at `level * PATCH + x`. */
const open = new Int32Array(6 * PATCH * PATCH)
/** By face and plane: a bit for each of those words that is in use. */
const inUse = new Int32Array(6 * PATCH)

function gatherSolidAnd(into: Int32Array, slab: Slab, ...kinds: number[]): void {
  into.set(slab.masks[Kind.Solid])
  for (const kind of kinds) {
    if (kind === Kind.Solid || !holds(slab, kind)) continue
    for (let i = 0, mask = slab.masks[kind]; i < PADDED_COLUMNS; i++) into[i] |= mask[i]
  }
}

/** Meshes full cubes and the surface of still water: finds their open faces by bit masks, and merges them. */
export class CubeMesher {
  private mayBeWet = false
  private kind: number = Kind.Solid
  /** The height of the slab's bit 0. */
  private bottom = 0
  private readonly appearance: Appearance
  private readonly writer: QuadWriter

  constructor(appearance: Appearance, writer: QuadWriter) {
    this.appearance = appearance
    this.writer = writer
  }

  meshSlab(patch: Patch, slab: Slab): void {
    this.bottom = slab.bottom
    gatherSolidAnd(shading, slab, Kind.Leaves)
    const wet = holds(slab, Kind.StillWater) || holds(slab, Kind.Shaped)
    for (let kind: number = Kind.Solid; kind <= Kind.Clear; kind++) {
      if (!holds(slab, kind)) continue
      this.kind = kind
      this.mayBeWet = wet && kind <= Kind.Leaves
      own.set(slab.masks[kind])
      if (kind <= Kind.Leaves) gatherSolidAnd(hiding, slab, kind)
      else gatherSolidAnd(hiding, slab, Kind.StillWater, Kind.Clear)
      this.findFaces(slab.inner)
      for (let plane = 0; plane < inUse.length; plane++) {
        const used = inUse[plane]
        if (used === 0) continue
        const face = plane >> 5
        if (face >> 1 === 1) this.meshLevel(patch, face, plane & 31, used)
        else this.meshWall(patch, face, plane & 31, used)
        inUse[plane] = 0
      }
    }
  }

  private findFaces(inner: number): void {
    const onlyTops = this.kind === Kind.StillWater
    for (let z = 0; z < PATCH; z++) {
      for (let x = 0, at = FIRST_COLUMN + z * PADDED; x < PATCH; x++, at++) {
        const cells = own[at] & inner
        if (cells === 0) continue
        const east = cells & ~hiding[at + 1]
        const west = cells & ~hiding[at - 1]
        const south = cells & ~hiding[at + PADDED]
        const north = cells & ~hiding[at - PADDED]
        const up = cells & ~(hiding[at] >> 1)
        const down = cells & ~(hiding[at] << 1)
        if ((east | west | south | north | up | down) === 0) continue
        this.noteLevels(Face.Up, up, x, z)
        if (onlyTops) continue
        this.noteLevels(Face.Down, down, x, z)
        open[(Face.East * PATCH + x) * PATCH + z] = east
        open[(Face.West * PATCH + x) * PATCH + z] = west
        open[(Face.South * PATCH + z) * PATCH + x] = south
        open[(Face.North * PATCH + z) * PATCH + x] = north
        inUse[Face.East * PATCH + x] |= ((0 - east) >>> 31) << z
        inUse[Face.West * PATCH + x] |= ((0 - west) >>> 31) << z
        inUse[Face.South * PATCH + z] |= ((0 - south) >>> 31) << x
        inUse[Face.North * PATCH + z] |= ((0 - north) >>> 31) << x
      }
    }
  }

  private noteLevels(face: number, levels: number, x: number, z: number): void {
    for (; levels !== 0; levels &= levels - 1) {
      const plane = face * PATCH + lowestBit(levels)
      open[plane * PATCH + x] |= 1 << z
      inUse[plane] |= 1 << x
    }
  }

  private meshWall(patch: Patch, face: number, depth: number, used: number): void {
    const { bottom } = this
    const { width } = patch.volume
    const facesX = face < Face.Up
    const sign = face & 1 ? -1 : 1
    const across = facesX ? 1 : PADDED
    const along = facesX ? PADDED : 1
    const columnAcross = facesX ? 1 : width
    const columnAlong = facesX ? width : 1
    const toFront = sign * columnAcross * WORLD_HEIGHT
    for (let left = used; left !== 0; left &= left - 1) {
      const u = lowestBit(left)
      const front = FIRST_COLUMN + (depth + sign) * across + u * along
      let bits = (rows[u] = open[(face * PATCH + depth) * PATCH + u])
      const column = patch.origin + depth * columnAcross + u * columnAlong
      const shaded = patch.daylit[front] - bottom
      const before = shading[front - along]
      const middle = shading[front]
      const after = shading[front + along]
      const base = (Math.imul(column, WORLD_HEIGHT) + bottom) | 0
      for (; bits !== 0; bits &= bits - 1) {
        const v = lowestBit(bits)
        const ring =
          ((before >> (v - 1)) & 7) | (((middle >> (v - 1)) & 7) << 3) | (((after >> (v - 1)) & 7) << 6)
        const cell = (base + v) | 0
        const light =
          v > shaded
            ? DAYLIGHT
            : smoothLight(patch.light, cell + toFront, columnAlong * WORLD_HEIGHT, 1, ring)
        this.describe(patch, u * PATCH + v, face, column, cell, cell + toFront, ring, light)
      }
    }
    this.emit(patch, face, face & 1 ? depth : depth + 1, used)
  }

  private meshLevel(patch: Patch, face: number, level: number, used: number): void {
    const { blocks, width } = patch.volume
    const { form } = this.appearance.registry
    const water = this.kind === Kind.StillWater
    // The underside of a crown is in shade anyway, and merges far better without occlusion.
    const unshaded = water || (this.kind === Kind.Leaves && face === Face.Down)
    const sign = face === Face.Up ? 1 : -1
    const y = this.bottom + level
    const front = level + sign
    const underSky = y + sign === WORLD_HEIGHT
    for (let left = used; left !== 0; left &= left - 1) {
      const x = lowestBit(left)
      let row = open[(face * PATCH + level) * PATCH + x]
      open[(face * PATCH + level) * PATCH + x] = 0
      for (let bits = row; bits !== 0; bits &= bits - 1) {
        const z = lowestBit(bits)
        const column = patch.origin + z * width + x
        const cell = column * WORLD_HEIGHT + y
        if (underSky) {
          this.describe(patch, x * PATCH + z, face, column, cell, cell, 0, DAYLIGHT)
        } else if (water && form[blocks[cell + 1]] === Form.Water) {
          row &= ~(1 << z)
        } else {
          const at = z * PADDED + x
          const ring =
            ((shading[at] >>> front) & 1) |
            (((shading[at + PADDED] >>> front) & 1) << 1) |
            (((shading[at + 2 * PADDED] >>> front) & 1) << 2) |
            (((shading[at + 1] >>> front) & 1) << 3) |
            (((shading[at + 2 * PADDED + 1] >>> front) & 1) << 5) |
            (((shading[at + 2] >>> front) & 1) << 6) |
            (((shading[at + PADDED + 2] >>> front) & 1) << 7) |
            (((shading[at + 2 * PADDED + 2] >>> front) & 1) << 8)
          const light =
            y + sign >= patch.daylit[at + FIRST_COLUMN]
              ? DAYLIGHT
              : smoothLight(patch.light, cell + sign, WORLD_HEIGHT, width * WORLD_HEIGHT, ring)
          this.describe(patch, x * PATCH + z, face, column, cell, cell + sign, unshaded ? 0 : ring, light)
        }
      }
      rows[x] = row
    }
    this.emit(patch, face, sign > 0 ? y + 1 : y, used)
  }

  /** Writes a face's keys: its look, its light and its tint. */
  private describe(
    { volume }: Patch,
    index: number,
    face: number,
    column: number,
    cell: number,
    front: number,
    ring: number,
    light: number,
  ): void {
    const { appearance, kind } = this
    // The rest of a cave that is left unmeshed is walled off with stone.
    const block = volume.blocks[cell]
    let look = appearance.look(appearance.kind[block] === kind ? block : STONE, face)
    if (this.mayBeWet && appearance.registry.form[volume.blocks[front]] === Form.Water) look |= Look.Wet
    const glows = (look & Look.Glows) !== 0
    const key = Math.imul(index, KEYS)
    keys[key] = glows ? look : look | (OCCLUSION[ring] << Look.OcclusionShift)
    keys[(key + 1) | 0] = glows ? light | Math.imul(15, EVERY_CORNER) : light
    keys[(key + 2) | 0] = look & Look.Tinted ? packTint(volume.tint[column]) : NO_TINT
  }

  /** Merges the plane's faces and writes them. `at` is the plane's place on the axis that it faces. */
  private emit(patch: Patch, face: number, at: number, used: number): void {
    const { writer, bottom } = this
    const axis = face >> 1
    const dip = this.kind === Kind.StillWater ? WATER_DIP : 0
    for (let i = 0, count = mergePlane(used); i < count; i++) {
      const rectangle = rectangles[i]
      const u = rectangle & 255
      const v = (rectangle >> 8) & 255
      const key = (u * PATCH + v) * KEYS
      const x = patch.x + (axis === 0 ? at : u)
      const y = axis === 1 ? at : bottom + v
      const z = patch.z + (axis === 0 ? u : axis === 1 ? v : at)
      const width = ((rectangle >> 16) & 255) * 16
      const height = (rectangle >> 24) * 16
      writer.add(face, x * 16, y * 16 - dip, z * 16, width, height, keys[key], keys[key + 1], keys[key + 2])
    }
  }
}
