/** Finds the faces of blocks that can be seen, by the viewport's rules, without its light. */
import { AIR, blockId, LAST_OPAQUE } from '../../core/blocks/registry.ts'
import { Form } from '../../core/blocks/types.ts'
import type { Area } from '../../core/math/geometry.ts'
import { Kind, type Appearance, type ShapeFace } from '../../core/mesh/appearance.ts'
import { Face } from '../../core/mesh/quads.ts'
import { PLANT_WIDTH, plantOffset } from '../../core/mesh/shapes.ts'

const STONE = blockId('stone')
const WALLS = [Face.East, Face.West, Face.South, Face.North]

/** A box of block ids, with air round it. Height is the fastest axis, then x. */
export interface Cells extends Area {
  readonly blocks: Uint16Array
  readonly height: number
  /** The layers under this one are left out. */
  readonly lowest?: number
  /** Whether the lowest layer has an underside. */
  readonly floats: boolean
}

/** Hears a face of the block at (`x`, `y`, `z`). The rest places it within that block, in sixteenths. */
export type FaceSink = (block: number, x: number, y: number, z: number, face: BlockFace) => void

export type BlockFace = Omit<ShapeFace, 'outer' | 'tiles'>

function isRock(block: number): boolean {
  return block !== AIR && block <= LAST_OPAQUE
}

/** Goes up a column past air and buried rock, which are nearly all of it, but no further than `last`. */
function skipUnseen(blocks: Uint16Array, from: number, last: number, east: number, south: number): number {
  for (let cell = from; cell < last; cell++) {
    if (blocks[cell] === AIR) continue
    const buried =
      isRock(blocks[cell - 1]) &&
      isRock(blocks[cell]) &&
      isRock(blocks[cell + 1]) &&
      isRock(blocks[cell - east]) &&
      isRock(blocks[cell + east]) &&
      isRock(blocks[cell - south]) &&
      isRock(blocks[cell + south])
    if (!buried) return cell
  }
  return last
}

/** Visits the faces of the blocks in `area`. Heights count from the bottom of the cells. */
export function forEachFace(cells: Cells, area: Area, appearance: Appearance, sink: FaceSink): void {
  const { blocks, height, lowest = 0, x0, z0, x1, z1 } = cells
  const { kind, registry } = appearance
  const { form } = registry
  const row = (x1 - x0) * height
  const steps = [height, -height, 1, -1, row, -row]
  const beneath = cells.floats ? AIR : STONE
  /** The block in hand, and its neighbours by face. */
  let [x, y, z, cell] = [0, 0, 0, 0]
  const around = new Uint16Array(6)

  function waterHeight(at: number): number {
    if (y + 1 < height && form[blocks[at + 1]] === Form.Water) return 16
    return registry.info(blocks[at]).shape.boxes[0].to[1]
  }

  function addWater(block: number): void {
    const top = waterHeight(cell)
    const holds = (other: number): boolean =>
      [Form.Opaque, Form.Clear, Form.Water].some((f) => f === form[other])
    const add = (face: number, from: number, tall: number): void => {
      const [east, south] = [face === Face.East ? 16 : 0, face === Face.South ? 16 : 0]
      const look = appearance.look(block, face)
      sink(block, x, y, z, { face, x: east, y: from, z: south, width: 16, height: tall, look })
    }
    if (form[around[Face.Up]] !== Form.Water) add(Face.Up, top, 16)
    if (!holds(around[Face.Down])) add(Face.Down, 0, 16)
    for (const face of WALLS) {
      const other = around[face]
      const from = form[other] === Form.Water ? waterHeight(cell + steps[face]) : holds(other) ? 16 : 0
      if (from < top) add(face, from, top - from)
    }
  }

  function addCross(block: number): void {
    const offset = plantOffset((x & 63) * 16, (z & 63) * 16)
    const look = appearance.look(block, Face.South)
    for (const face of [Face.CrossA, Face.CrossB])
      sink(block, x, y, z, {
        face,
        x: offset & 15,
        y: 0,
        z: offset >> 4,
        width: PLANT_WIDTH,
        height: 16,
        look,
      })
  }

  function addBoxes(block: number): void {
    // Cubes of one kind hide each other, as leaves do in a crown.
    const akin = kind[block] === Kind.Shaped ? Kind.Solid : kind[block]
    for (const face of appearance.faces(block)) {
      const other = around[face.face]
      const hidden = face.outer && (kind[other] === Kind.Solid || kind[other] === akin)
      if (!hidden && !(face.tiles && other === block)) sink(block, x, y, z, face)
    }
  }

  for (z = area.z0; z < area.z1; z++) {
    for (x = area.x0; x < area.x1; x++) {
      const base = (z - z0) * row + (x - x0) * height
      const inner = x > x0 && x + 1 < x1 && z > z0 && z + 1 < z1
      for (y = lowest; y < height; y++) {
        cell = inner && y > lowest ? skipUnseen(blocks, base + y, base + height - 1, height, row) : base + y
        y = cell - base
        const block = blocks[cell]
        if (form[block] === Form.Air) continue
        around[Face.East] = x + 1 < x1 ? blocks[cell + height] : AIR
        around[Face.West] = x > x0 ? blocks[cell - height] : AIR
        around[Face.Up] = y + 1 < height ? blocks[cell + 1] : AIR
        around[Face.Down] = y > lowest ? blocks[cell - 1] : beneath
        around[Face.South] = z + 1 < z1 ? blocks[cell + row] : AIR
        around[Face.North] = z > z0 ? blocks[cell - row] : AIR
        let kinds = kind[block]
        for (let face = 0; face < 6; face++) kinds |= kind[around[face]]
        if (kinds === Kind.Solid) continue
        if (form[block] === Form.Water) addWater(block)
        else if (form[block] === Form.Cross) addCross(block)
        else addBoxes(block)
      }
    }
  }
}
