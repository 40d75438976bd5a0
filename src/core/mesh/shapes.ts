import { Form } from '../blocks/types.ts'
import { hash2 } from '../math/hash.ts'
import { WORLD_HEIGHT } from '../voxels/coords.ts'
import { Kind, Passage, type Appearance } from './appearance.ts'
import { holds, lowestBit, PADDED, PATCH, type Slab } from './occupancy.ts'
import type { Patch } from './patch.ts'
import {
  EVERY_CORNER,
  Face,
  FOOT_SHADE,
  FULL_SKY,
  inPass,
  Look,
  Pass,
  passOf,
  NO_TINT,
  packTint,
  type QuadWriter,
} from './quads.ts'

const WALLS = [Face.East, Face.West, Face.South, Face.North]

/** Faces with less sky light than this, or no more square sixteenths than that, are not missed from afar. */
const INDOORS = 10
const SLIVER = 24

/** Along x and along z, in sixteenths. */
export const PLANT_WIDTH = 11

/** Plants stand a little off centre, so that a meadow shows no rows. Gives x in the low four bits and z above. */
export function plantOffset(x: number, z: number): number {
  const nudge = hash2(0, x, z)
  return 0x11 + (nudge & 3) + ((nudge & 12) << 2)
}

function brighter(a: number, b: number): number {
  return Math.max(a & 0xf0, b & 0xf0) | Math.max(a & 15, b & 15)
}

/** Meshes what is not merged, a block at a time: boxes, plants, flowing water and the open sides of water. */
export class ShapeMesher {
  /** The block in hand: its cell, its column's tint, and its corner in sixteenths. */
  private cell = 0
  private tint = 0
  private x = 0
  private y = 0
  private z = 0
  /** From a cell to its neighbour, by face. */
  private readonly steps = new Int32Array(6)
  private readonly appearance: Appearance
  private readonly writer: QuadWriter

  constructor(appearance: Appearance, writer: QuadWriter) {
    this.appearance = appearance
    this.writer = writer
  }

  meshSlab(patch: Patch, slab: Slab): void {
    if (!holds(slab, Kind.Shaped) && !holds(slab, Kind.StillWater)) return
    const { volume } = patch
    const row = volume.width * WORLD_HEIGHT
    this.steps.set([WORLD_HEIGHT, -WORLD_HEIGHT, 1, -1, row, -row])
    const [solid, , water, , shaped] = slab.masks
    const held = (at: number): number => solid[at] | water[at]
    for (let z = 0; z < PATCH; z++) {
      for (let x = 0, at = (z + 1) * PADDED + 1; x < PATCH; x++, at++) {
        let bits = water[at]
        if (bits !== 0) {
          bits &= ~(held(at - 1) & held(at + 1) & held(at - PADDED) & held(at + PADDED) & (held(at) << 1))
        }
        for (bits = (bits | shaped[at]) & slab.inner; bits !== 0; bits &= bits - 1) {
          const column = patch.origin + z * volume.width + x
          const y = slab.bottom + lowestBit(bits)
          this.cell = column * WORLD_HEIGHT + y
          this.tint = packTint(volume.tint[column])
          this.x = (patch.x + x) * 16
          this.y = y * 16
          this.z = (patch.z + z) * 16
          const block = volume.blocks[this.cell]
          const form = this.appearance.registry.form[block]
          if (form === Form.Cross) this.addCross(patch, block)
          else if (form === Form.Water) this.addWater(patch, block)
          else this.addBoxes(patch, block)
        }
      }
    }
  }

  private addCross(patch: Patch, block: number): void {
    const own = this.appearance.look(block, Face.South) | FOOT_SHADE
    // Grass is not missed from afar, but crops and flowers are.
    const look = own & Look.Tinted ? inPass(own, Pass.Detail) : own
    const offset = plantOffset(this.x, this.z)
    const x = offset & 15
    const z = offset >> 4
    this.add(Face.CrossA, x, 0, z, PLANT_WIDTH, 16, look, patch.light[this.cell])
    this.add(Face.CrossB, x, 0, z, PLANT_WIDTH, 16, look, patch.light[this.cell])
  }

  private addBoxes(patch: Patch, block: number): void {
    const { kind, passage, registry } = this.appearance
    const own = registry.glow[block] > 0 ? patch.light[this.cell] | 15 : patch.light[this.cell]
    for (const { face, x, y, z, width, height, look, outer, tiles } of this.appearance.faces(block)) {
      const neighbour = this.neighbour(patch, face)
      if ((outer && kind[neighbour] === Kind.Solid) || (tiles && neighbour === block)) continue
      // A roof's own cell has both the sky above and the lamp below, so each face takes the light of its side.
      const side = passage[neighbour] < Passage.Stops || face === Face.Down ? face : Face.Up
      const sided = passage[block] === Passage.Stops && passage[this.neighbour(patch, side)] < Passage.Stops
      const beyond = this.lightBeyond(patch, sided ? side : face)
      const light = sided && registry.glow[block] === 0 ? beyond : brighter(own, beyond)
      const seeThrough = passOf(look) === Pass.Translucent
      const touched = outer ? neighbour : this.neighbour(patch, Face.Up)
      const wet = !seeThrough && registry.form[touched] === Form.Water ? Look.Wet : 0
      const slight =
        !seeThrough && (light >> 4 < INDOORS || width * height <= SLIVER) && registry.glow[block] === 0
      this.add(face, x, y, z, width, height, (slight ? inPass(look, Pass.Detail) : look) | wet, light)
    }
  }

  private addWater(patch: Patch, block: number): void {
    const { appearance } = this
    const { form } = appearance.registry
    const light = brighter(patch.light[this.cell], this.lightBeyond(patch, Face.Up))
    const open = (other: number): boolean =>
      form[other] !== Form.Opaque && form[other] !== Form.Clear && form[other] !== Form.Water
    const top = this.waterHeight(patch, this.cell)
    if (appearance.kind[block] !== Kind.StillWater && form[this.neighbour(patch, Face.Up)] !== Form.Water) {
      this.add(Face.Up, 0, top, 0, 16, 16, appearance.look(block, Face.Up), light)
    }
    if (open(this.neighbour(patch, Face.Down))) {
      this.add(Face.Down, 0, 0, 0, 16, 16, appearance.look(block, Face.Down), light)
    }
    for (const face of WALLS) {
      const other = this.neighbour(patch, face)
      const from = form[other] === Form.Water ? this.waterHeight(patch, this.cell + this.steps[face]) : 0
      if (from >= top || (from === 0 && !open(other))) continue
      const x = face === Face.East ? 16 : 0
      const z = face === Face.South ? 16 : 0
      const lit = brighter(light, this.lightBeyond(patch, face))
      this.add(face, x, from, z, 16, top - from, appearance.look(block, face), lit)
    }
  }

  private waterHeight({ volume }: Patch, cell: number): number {
    const { registry } = this.appearance
    if (registry.form[volume.blocks[cell + 1]] === Form.Water) return 16
    return registry.info(volume.blocks[cell]).shape.boxes[0].to[1]
  }

  private leavesWorld(face: number): boolean {
    return face === Face.Up ? this.y === (WORLD_HEIGHT - 1) * 16 : face === Face.Down && this.y === 0
  }

  private neighbour({ volume }: Patch, face: number): number {
    return this.leavesWorld(face) ? 0 : volume.blocks[this.cell + this.steps[face]]
  }

  private lightBeyond({ light }: Patch, face: number): number {
    return this.leavesWorld(face) ? FULL_SKY : light[this.cell + this.steps[face]]
  }

  private add(
    face: number,
    x: number,
    y: number,
    z: number,
    width: number,
    height: number,
    look: number,
    light: number,
  ): void {
    const tint = look & Look.Tinted ? this.tint : NO_TINT
    const corners = Math.imul(light, EVERY_CORNER)
    this.writer.add(face, this.x + x, this.y + y, this.z + z, width, height, look, corners, tint)
  }
}
