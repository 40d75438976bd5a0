import { AIR, type BlockInfo } from '../../core/blocks/registry.ts'
import { Form } from '../../core/blocks/types.ts'
import { group } from '../../core/document/params.ts'
import { pngWriter } from '../../core/formats/png.ts'
import type { Area } from '../../core/math/geometry.ts'
import { MIN_Y, WORLD_HEIGHT } from '../../core/voxels/coords.ts'
import { columnsIn } from '../areas.ts'
import type { ExportFormat } from '../format.ts'
import type { World } from '../world.ts'
import {
  mapContents,
  mapPieces,
  mapRefusal,
  pictureRows,
  pictureSize,
  sampled,
  samplesOf,
  size,
  type MapOrder,
} from './rows.ts'

const PNG_BYTES_PER_SAMPLE = 0.45
/** Planks or bricks that are laid on the ground are a building. */
const EARTH = new Set(['Ground', 'Rock'])

function isSolid({ shape, type }: BlockInfo): boolean {
  return shape.form !== Form.Air && shape.form !== Form.Water && !type.passable
}

/** The upper surface of the ground in each column: lower where it is dug away, and higher under earth piled on it. */
function groundHeights(piece: Area, _order: MapOrder, world: World): Uint16Array {
  const { registry } = world
  const volume = world.bareGround(piece)
  const edited = world.editsIn(piece).length > 0
  const values = new Uint16Array(columnsIn(piece))
  for (let z = piece.z0, column = 0; z < piece.z1; z++) {
    for (let x = piece.x0; x < piece.x1; x++, column++) {
      const byHand = (y: number): number | undefined => {
        const state = edited ? world.editAt(x, y, z) : undefined
        return state === undefined ? undefined : registry.id(state)
      }
      let top = volume.ground[column]
      while (top >= MIN_Y && !isSolid(registry.info(byHand(top) ?? volume.get(x, top, z)))) top--
      while (EARTH.has(registry.info(byHand(top + 1) ?? AIR).type.category ?? '')) top++
      values[column] = Math.round(((Math.max(top + 1, MIN_Y) - MIN_Y) / WORLD_HEIGHT) * 0xffff)
    }
  }
  return values
}

function bytesOf(row: Uint16Array, littleEndian: boolean): Uint8Array {
  const view = new DataView(new ArrayBuffer(row.byteLength))
  for (let i = 0; i < row.length; i++) view.setUint16(2 * i, row[i], littleEndian)
  return new Uint8Array(view.buffer)
}

/** As in `300x200`, or nothing for a square. */
function oblongSize(order: MapOrder): string {
  const { width, height } = pictureSize(order)
  return width === height ? '' : `${width}x${height}`
}

const HEIGHTMAP = {
  options: group({ label: 'Heightmap', hint: 'The solid ground, in 16 bits.' }, { size }),
  refusal: mapRefusal,
  contents: mapContents,
  pieces: mapPieces,
  make: groundHeights,
}

export const HEIGHTMAP_PNG: ExportFormat<MapOrder['options'], Uint16Array> = {
  ...HEIGHTMAP,
  label: 'Heightmap, PNG',
  hint: 'The ground in 16 bits, for Unreal and Godot',
  extension: '.png',
  usage: 'Black is y = -64 and white y = 320, and north is up. In Unreal, set the Z scale to 75.',
  estimate: (order) => samplesOf(order) * PNG_BYTES_PER_SAMPLE,
  async *assemble(parts, order) {
    const { x0, z0, x1, z1 } = sampled(order)
    // The note lets the editor put the picture back where it came from.
    const text = { Worldwright: JSON.stringify({ area: [x0, z0, x1, z1] }) }
    const write = pngWriter({ ...pictureSize(order), kind: 'grey16', text })
    for await (const row of pictureRows(parts, order, true)) yield* write(bytesOf(row, false))
  },
}

export const HEIGHTMAP_RAW: ExportFormat<MapOrder['options'], Uint16Array> = {
  ...HEIGHTMAP,
  label: 'Heightmap, raw',
  hint: 'The ground in 16 bits, for Unity',
  extension: '.r16',
  usage: 'In Unity, import it as 16-bit, Windows byte order, with Flip Vertically and a height of 384.',
  suffix: oblongSize,
  nameWarning(order, fileName) {
    if (fileName.includes(oblongSize(order))) return undefined
    return `It is not square, and does not hold its size. To read it back, put ${oblongSize(order)} in its name.`
  },
  estimate: (order) => samplesOf(order) * 2,
  async *assemble(parts, order) {
    for await (const row of pictureRows(parts, order, true)) yield bytesOf(row, true)
  },
}
