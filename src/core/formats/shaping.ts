/** Masks, pins, drawn lines and the spawn as files. docs/terrain-tools.md has their layout. */
import { strToU8 } from 'fflate'
import { z } from 'zod'
import { TREE_KINDS, type TreeKind } from '../document/recipe/trees.ts'
import {
  FULL_WEIGHT,
  lineLength,
  LONGEST_LINE,
  MASK_LAYERS,
  MASK_TILE,
  MOST_PAINTED_BIOMES,
  NO_SHAPING,
  NO_WATER,
  PIN_LAYERS,
  WIDEST_RIVER,
  WIDEST_ROAD,
  type Line,
  type MaskTile,
  type Pin,
  type Shaping,
} from '../document/shaping.ts'
import { modelIdSchema } from '../document/stampUse.ts'
import { SIZES, VARIANTS } from '../generate/plants/nursery.ts'
import { VARIANTS as HOUSE_VARIANTS } from '../generate/villages/buildings/design.ts'
import { BUILDING_KINDS, BUILDING_STYLES, FACINGS } from '../generate/villages/buildings/index.ts'
import { CHUNK_SIZE, chunkKey, MAX_Y, MIN_Y, WORLD_HEIGHT, WORLD_REACH } from '../voxels/coords.ts'
import { filesUnder, readJson, type Files } from './files.ts'

const FOLDER = 'shaping/'
const INDEX = `${FOLDER}index.json`
const TILE_NAME = /^shaping\/(masks|pins)\/(0|-?[1-9]\d{0,5})_(0|-?[1-9]\d{0,5})\.bin$/
const NEWLINE = 10

type Layers = Readonly<Record<string, Int16Array>>

// The camera sees, and so can shape, a little past the edge of the world's reach.
const FARTHEST = 2 * WORLD_REACH
const whole = z.int().min(-FARTHEST).max(FARTHEST)
const across = z.number().min(-FARTHEST).max(FARTHEST)
const height = z
  .int()
  .min(MIN_Y - 1)
  .max(MAX_Y)

function linesUpTo(widest: number): z.ZodType<Map<number, Line>> {
  const points = z
    .array(z.tuple([across, across]))
    .min(2)
    .max(LONGEST_LINE)
    .refine((line) => lineLength(line) <= LONGEST_LINE, `expected at most ${LONGEST_LINE} blocks`)
  return z
    .array(z.strictObject({ id: z.int().positive(), width: z.int().min(1).max(widest), points }))
    .refine((lines) => new Set(lines.map(({ id }) => id)).size === lines.length, 'expected each id once')
    .transform((lines) => new Map(lines.map(({ id, ...line }) => [id, line])))
}

const indexSchema = z.strictObject({
  biomes: z.array(z.string()).max(MOST_PAINTED_BIOMES),
  spawn: z.tuple([whole, whole]).optional(),
  due: z.array(z.tuple([whole, whole])),
  roads: linesUpTo(WIDEST_ROAD),
  rivers: linesUpTo(WIDEST_RIVER),
})

const maskSchema = z.strictObject({ layers: z.array(z.enum(MASK_LAYERS)) })

const pinSchema = z.strictObject({
  groundBasis: z.string(),
  treeBasis: z.string(),
  low: height,
  high: height,
  villages: z.array(z.string()),
  claimed: z.boolean(),
  holed: z.boolean(),
  wild: z.boolean(),
  trees: z
    .array(
      z.strictObject({
        x: whole,
        z: whole,
        kind: z.enum(Object.keys(TREE_KINDS) as TreeKind[]).or(modelIdSchema),
        model: z
          .int()
          .min(0)
          .lt(SIZES * VARIANTS),
        leaves: z.int().min(0),
        turn: z.int().min(0).max(7),
        snowy: z.boolean(),
      }),
    )
    .max(CHUNK_SIZE * CHUNK_SIZE),
  houses: z.array(
    z.strictObject({
      kind: z.enum(BUILDING_KINDS.map(({ id }) => id)).or(modelIdSchema),
      style: z.enum(BUILDING_STYLES),
      variant: z
        .int()
        .min(0)
        .lt(2 * HOUSE_VARIANTS),
      x: whole,
      y: height,
      z: whole,
      facing: z.enum(FACINGS),
    }),
  ),
  layers: z
    .array(z.enum(PIN_LAYERS))
    .refine((names) => new Set(names).size === PIN_LAYERS.length, 'expected every layer'),
})

const packed = new WeakMap<MaskTile | Pin, Uint8Array>()

/** A line of JSON, then each layer that it lists as little-endian 16-bit integers. */
function packTile(tile: MaskTile | Pin, header: object, order: readonly string[]): Uint8Array {
  const known = packed.get(tile)
  if (known) return known
  const layers: Layers = tile.layers
  const names = order.filter((name) => name in layers)
  const head = strToU8(`${JSON.stringify({ ...header, layers: names })}\n`)
  const bytes = new Uint8Array(names.reduce((sum, name) => sum + layers[name].byteLength, head.length))
  bytes.set(head)
  const view = new DataView(bytes.buffer, head.length)
  let at = 0
  for (const name of names) for (const value of layers[name]) view.setInt16(2 * at++, value, true)
  packed.set(tile, bytes)
  return bytes
}

/** By file name. A tile or a pin that has not changed gives the very same array, which must not be written to. */
export function packShaping(shaping: Shaping): Files {
  const { masks, pins, biomes, spawn, due, roads, rivers } = shaping
  const files: Record<string, Uint8Array> = {}
  if (masks.size + pins.size + biomes.length + due.length + roads.size + rivers.size === 0 && !spawn)
    return files
  const listed = (lines: Shaping['roads']): object[] =>
    [...lines].map(([id, { width, points }]) => ({ id, width, points }))
  files[INDEX] = strToU8(JSON.stringify({ biomes, spawn, due, roads: listed(roads), rivers: listed(rivers) }))
  const inOrder = <Tile>(tiles: ReadonlyMap<number, Tile>): Tile[] =>
    [...tiles].sort(([a], [b]) => a - b).map(([, tile]) => tile)
  for (const tile of inOrder(masks))
    files[`${FOLDER}masks/${tile.tileX}_${tile.tileZ}.bin`] = packTile(tile, {}, MASK_LAYERS)
  for (const pin of inOrder(pins)) {
    const { chunkX, chunkZ, layers: _, ...header } = pin
    files[`${FOLDER}pins/${chunkX}_${chunkZ}.bin`] = packTile(pin, header, PIN_LAYERS)
  }
  return files
}

function fault(name: string, what: string): Error {
  return new Error(`${name} has a fault: ${what}.`)
}

function unpackTile<Header extends { layers: string[] }>(
  name: string,
  bytes: Uint8Array,
  schema: z.ZodType<Header>,
  side: number,
  biomeCount: number,
): Omit<Header, 'layers'> & { layers: Layers } {
  const start = bytes.indexOf(NEWLINE) + 1
  if (start === 0) throw fault(name, 'it is cut short or damaged')
  const header = readJson(name, bytes.subarray(0, start), schema)
  const size = side * side
  if (bytes.length !== start + header.layers.length * size * 2)
    throw fault(name, 'it is cut short or damaged')
  const ranges: Partial<Record<string, readonly [number, number]>> = {
    weight: [0, FULL_WEIGHT],
    biome: [0, biomeCount],
    trees: [0, 101],
    noBuild: [0, 1],
    water: [NO_WATER, MAX_Y],
    carve: [-WORLD_HEIGHT * 4, WORLD_HEIGHT * 4],
    works: [-WORLD_HEIGHT, WORLD_HEIGHT],
  }
  const view = new DataView(bytes.buffer, bytes.byteOffset + start)
  const layers = header.layers.map((layer, index) => {
    const values = new Int16Array(size).map((_, i) => view.getInt16(2 * (index * size + i), true))
    const [least, most] = ranges[layer] ?? [-Infinity, Infinity]
    if (values.some((value) => value < least || value > most))
      throw fault(name, `expected its ${layer} layer to hold numbers from ${least} to ${most}`)
    return [layer, values] as const
  })
  return { ...header, layers: Object.fromEntries(layers) }
}

/** Reads the files under `shaping/`, and ignores all others. Throws an Error that says what is wrong. */
export function unpackShaping(files: Files): Shaping {
  const names = Object.keys(filesUnder(FOLDER, files))
  if (names.length === 0) return NO_SHAPING
  const { spawn, ...index } = readJson(INDEX, files[INDEX], indexSchema)
  const masks = new Map<number, MaskTile>()
  const pins = new Map<number, Pin>()
  for (const name of names) {
    if (name === INDEX) continue
    const match = TILE_NAME.exec(name)
    if (!match) throw fault(name, 'expected a name like masks/3_-2.bin or pins/3_-2.bin')
    const [x, z] = [Number(match[2]), Number(match[3])]
    const count = index.biomes.length
    if (match[1] === 'masks') {
      const { layers } = unpackTile(name, files[name], maskSchema, MASK_TILE, count)
      masks.set(chunkKey(x, z), { tileX: x, tileZ: z, layers })
    } else {
      const pin = unpackTile(name, files[name], pinSchema, CHUNK_SIZE, count)
      if (pin.trees.some((tree) => tree.x >> 4 !== x || tree.z >> 4 !== z))
        throw fault(name, 'expected its trees to stand in its chunk')
      pins.set(chunkKey(x, z), { chunkX: x, chunkZ: z, ...pin, layers: pin.layers as Pin['layers'] })
    }
  }
  return { ...index, spawn, masks, pins }
}
