/** Writes MagicaVoxel .vox, as tiles of up to 256 a side in one group. */
import { strToU8 } from 'fflate'
import { BlockRegistry } from '../../blocks/registry.ts'
import { formatState, parseState } from '../../blocks/state.ts'
import { Form } from '../../blocks/types.ts'
import { countCells, type Clip } from '../../document/stamps.ts'
import { forEachCell, vector } from '../../math/cuboid.ts'
import type { Vec3 } from '../../math/geometry.ts'
import { TextureSet } from '../../textures/set.ts'
import { joinBytes } from '../files.ts'
import { colourOfShape, nearestOf, spreadOver } from './colours.ts'
import type { Model } from './model.ts'

const TILE = 256
const MOST_COLOURS = 255
/** MagicaVoxel's world ends this far from its middle. */
const VOX_REACH = 1000

type Field = number | string | Readonly<Record<string, string>> | Uint8Array

function encoded(field: Field): Uint8Array {
  if (typeof field === 'number') return new Uint8Array(Int32Array.of(field).buffer)
  if (typeof field === 'string') return joinFields(strToU8(field).length, strToU8(field))
  return field instanceof Uint8Array
    ? field
    : joinFields(Object.keys(field).length, ...Object.entries(field).flat())
}

function joinFields(...fields: Field[]): Uint8Array {
  return joinBytes(fields.map(encoded))
}

function chunk(kind: string, ...fields: Field[]): Uint8Array {
  const content = joinFields(...fields)
  return joinFields(strToU8(kind), content.length, 0, content)
}

/** By cell value. Air has none. */
function coloursOf({ clip: { palette, colours }, ownBlocks }: Model): (number | undefined)[] {
  if (colours) return [undefined, ...colours]
  const registry = new BlockRegistry(ownBlocks)
  const images = new TextureSet(ownBlocks)
  const known = new Map<number, number | undefined>()
  return ['air', ...palette].map((text) => {
    const id = registry.id(formatState({ ...parseState(text), data: undefined }))
    const { shape } = registry.info(id)
    if (!known.has(id)) known.set(id, shape.form === Form.Air ? undefined : colourOfShape(shape, images))
    return known.get(id)
  })
}

/** The file's colours, and each cell value's number among them. Past the limit, the most alike share one. */
function paletteOf(model: Model): { colours: number[]; numbers: Uint8Array } {
  const wanted = coloursOf(model)
  const uses = new Map<number, number>()
  countCells(model.clip).forEach((count, value) => {
    const rgb = wanted[value]
    if (rgb !== undefined && count > 0) uses.set(rgb, (uses.get(rgb) ?? 0) + count)
  })
  if (uses.size === 0) throw new Error('There is only air in it, and a .vox file cannot be empty.')
  const colours = spreadOver(uses, MOST_COLOURS)
  const nearest = nearestOf(colours)
  return { colours, numbers: Uint8Array.from(wanted, (rgb) => (rgb === undefined ? 0 : nearest(rgb) + 1)) }
}

/** The clip's offset, if that leaves it inside MagicaVoxel's world. Or else it stands on the ground in the middle. */
function lowestCorner({ size, offset }: Clip): Vec3 {
  const fits = offset?.every((along, axis) => along >= -VOX_REACH && along + size[axis] <= VOX_REACH)
  return offset && fits ? offset : [-(size[0] >> 1), 0, -(size[2] >> 1)]
}

export function* writeVox(model: Model, name: string): Generator<Uint8Array> {
  const { colours, numbers } = paletteOf(model)
  const { clip } = model
  const { cells } = clip
  const [width, height, depth] = clip.size
  // The file's (x, y, z) is our (x, -z, y).
  const whole: Vec3 = [width, depth, height]
  const [x0, y0, z0] = lowestCorner(clip)
  const corner: Vec3 = [x0, -z0 - depth, y0]

  /** Counts a tile's voxels, and writes them too if there is somewhere to. */
  function scan(low: Vec3, size: Vec3, voxels?: Uint32Array): number {
    let count = 0
    for (let y = 0; y < size[1]; y++) {
      for (let x = 0; x < size[0]; x++) {
        const base = ((depth - 1 - low[1] - y) * width + low[0] + x) * height + low[2]
        for (let z = 0; z < size[2]; z++) {
          const colour = numbers[cells[base + z]]
          if (colour === 0) continue
          if (voxels) voxels[count] = x | (y << 8) | (z << 16) | (colour << 24)
          count++
        }
      }
    }
    return count
  }

  const tiles: { low: Vec3; size: Vec3; count: number }[] = []
  forEachCell({ low: [0, 0, 0], high: vector((axis) => Math.ceil(whole[axis] / TILE)) }, (...place) => {
    const low = vector((axis) => place[axis] * TILE)
    const size = vector((axis) => Math.min(TILE, whole[axis] - low[axis]))
    const count = scan(low, size)
    if (count > 0) tiles.push({ low, size, count })
  })

  const heads = tiles.map(({ size, count }) =>
    joinFields(chunk('SIZE', ...size), strToU8('XYZI'), 4 + count * 4, 0, count),
  )
  const rgba = new Uint8Array(256 * 4).fill(255)
  colours.forEach((rgb, i) => rgba.set([rgb >> 16, rgb >> 8, rgb], i * 4))
  const tail = joinBytes([
    chunk('nTRN', 0, {}, 1, -1, -1, 1, {}),
    chunk('nGRP', 1, {}, tiles.length, ...tiles.map((_, i) => 2 + 2 * i)),
    ...tiles.flatMap(({ low, size }, i) => {
      const middle = vector((axis) => corner[axis] + low[axis] + (size[axis] >> 1))
      const _name = tiles.length > 1 ? `${name} ${i + 1}` : name
      return [
        chunk('nTRN', 2 + 2 * i, { _name }, 3 + 2 * i, -1, 0, 1, { _t: middle.join(' ') }),
        chunk('nSHP', 3 + 2 * i, {}, 1, i, {}),
      ]
    }),
    chunk('LAYR', 0, {}, -1),
    chunk('RGBA', rgba),
  ])
  const length = tiles.reduce((sum, { count }, i) => sum + heads[i].length + count * 4, tail.length)
  yield joinFields(strToU8('VOX '), 150, strToU8('MAIN'), 0, length)
  for (const [i, { low, size, count }] of tiles.entries()) {
    const voxels = new Uint32Array(count)
    scan(low, size, voxels)
    yield heads[i]
    yield new Uint8Array(voxels.buffer)
  }
  yield tail
}
