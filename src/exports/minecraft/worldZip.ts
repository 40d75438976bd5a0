/** A Minecraft Java world: a zip of one folder, with level.dat, region/ and perhaps entities/. */
import { Zip, ZipDeflate } from 'fflate'
import { fileStemOf } from '../../core/formats/names.ts'
import { perObject } from '../../core/math/memo.ts'
import type { Area } from '../../core/math/geometry.ts'
import { featureSeed } from '../../core/math/hash.ts'
import { counted } from '../../core/math/words.ts'
import { GAME_VERSION } from '../../core/minecraft/game.ts'
import { writeNbt } from '../../core/minecraft/writeNbt.ts'
import { CHUNK_SIZE, chunkOf, MIN_Y } from '../../core/voxels/coords.ts'
import { columnsIn, cutUp, PIECE_SIZE, roundedOut, showArea, tooLong } from '../areas.ts'
import type { ExportFormat, Made, Order } from '../format.ts'
import { spawnIn } from '../spawn.ts'
import type { World } from '../world.ts'
import { ChunkEncoder } from './chunks.ts'
import { levelDat } from './levelDat.ts'
import { minecraftOptions, type MinecraftOptions } from './options.ts'
import { REGION_SIZE, regionFile, regionName, storeChunk, type StoredChunk } from './region.ts'
import { fillBeyondWorld, surroundOf } from './surround.ts'
import { villagersOf } from './villagers.ts'

const LONGEST_SIDE = 262_144
/** A plain zip ends at 4 GB. These are 8,192 x 8,192 blocks, and a quarter to a half of that. */
const MOST_CHUNKS = 262_144
const MOST_BYTES = 4_290_000_000
const BYTES_PER_CHUNK = 4400
/** `unzip` garbles a name that is not ASCII if the entry says that it is from DOS. */
const UNIX_FILE = { os: 3, attrs: 0o100644 << 16 }

/** Chunks by the folder that they go in. */
type Part = Record<'region' | 'entities', StoredChunk[]>

const encoderOf = perObject((world: World) => new ChunkEncoder(world))

/** The whole chunks that are written, cut into regions. */
function regionsOf({ area, options: { shard } }: Order<MinecraftOptions>): Area[] {
  const regions = cutUp(roundedOut(area), REGION_SIZE)
  return shard ? regions.filter((_, i) => i % shard.count === shard.number - 1) : regions
}

function chunksOf(order: Order<MinecraftOptions>): number {
  return regionsOf(order).reduce((sum, region) => sum + columnsIn(region), 0) / CHUNK_SIZE ** 2
}

async function make(piece: Area, { options }: Order<MinecraftOptions>, world: World): Promise<Part> {
  const { recipe } = world.document
  const surround = surroundOf(recipe, options)
  const volume = world.blocks(piece)
  const { height, biome } = world.surface(piece)
  fillBeyondWorld(volume, height, surround)
  const names = recipe.biomes.list.map(({ exportAs }) => `minecraft:${exportAs}`)
  const biomeAt = (x: number, z: number): string =>
    height[volume.column(x, z)] < MIN_Y ? surround.biome : names[biome[volume.column(x, z)]]

  const encoder = encoderOf(world)
  const part: Part = { region: [], entities: [] }
  for (const { x0, z0 } of cutUp(piece, CHUNK_SIZE)) {
    const place = [chunkOf(x0), chunkOf(z0)] as const
    const { nbt, blockEntities } = await encoder.encode(volume, ...place, biomeAt)
    part.region.push(storeChunk(...place, nbt))
    const villagers = options.villagers && villagersOf(world, volume, place, blockEntities, biomeAt)
    if (villagers) part.entities.push(storeChunk(...place, await writeNbt(villagers)))
  }
  return part
}

/** The world's files, by their paths in its folder. Only one region is held at a time. */
async function* filesOf(
  parts: AsyncIterable<Made<Part>>,
  order: Order<MinecraftOptions>,
  world: World,
): AsyncGenerator<readonly [path: string, bytes: Uint8Array]> {
  let held: Part[] = []
  function* release(): Generator<readonly [string, Uint8Array]> {
    for (const folder of ['region', 'entities'] as const) {
      const chunks = held.flatMap((part) => part[folder])
      if (chunks.length > 0) yield [`${folder}/${regionName(chunks[0])}`, regionFile(chunks)]
    }
    held = []
  }
  for await (const { part } of parts) {
    if (held.length > 0 && regionName(held[0].region[0]) !== regionName(part.region[0])) yield* release()
    held.push(part)
  }
  yield* release()
  const { recipe } = world.document
  const surround = surroundOf(recipe, order.options)
  const { at } = spawnIn(world, order.area)
  yield ['level.dat', await levelDat(order, at, surround, featureSeed(recipe.seed, 'minecraft'))]
}

export const MINECRAFT_WORLD: ExportFormat<MinecraftOptions, Part> = {
  label: 'Minecraft world',
  hint: `To play in Java Edition ${GAME_VERSION} or later`,
  extension: '.zip',
  usage: "Unzip it into the game's saves folder, and choose it under Singleplayer.",
  options: minecraftOptions,
  refusal(order) {
    const refusal = tooLong('A Minecraft world', order.area, LONGEST_SIDE)
    if (refusal || chunksOf(order) <= MOST_CHUNKS) return refusal
    const shards = Math.ceil(columnsIn(roundedOut(order.area, REGION_SIZE)) / CHUNK_SIZE ** 2 / MOST_CHUNKS)
    return `One zip holds at most 8,192 x 8,192 blocks, and this area is ${showArea(order.area)}. The command line can write it as ${shards} zips, with --shard.`
  },
  contents(order) {
    const blocks = `${showArea(roundedOut(order.area))} blocks`
    return order.options.shard ? `${counted(regionsOf(order).length, 'region file')} of ${blocks}` : blocks
  },
  estimate: (order) => chunksOf(order) * BYTES_PER_CHUNK,
  pieces: (order) => regionsOf(order).flatMap((region) => cutUp(region, PIECE_SIZE)),
  make,
  async *assemble(parts, order, world) {
    const ready: Uint8Array[] = []
    let length = 0
    const zip = new Zip((error, bytes) => {
      if (error) throw error
      if ((length += bytes.length) > MOST_BYTES) throw new Error('It is past the 4 GB that a zip holds.')
      ready.push(bytes)
    })
    for await (const [path, bytes] of filesOf(parts, order, world)) {
      // The chunks are compressed already.
      const entry = new ZipDeflate(`${fileStemOf(order.name)}/${path}`, { level: 0 })
      entry.mtime = new Date().setHours(0, 0, 0, 0)
      Object.assign(entry, UNIX_FILE)
      zip.add(entry)
      entry.push(bytes, true)
      yield* ready.splice(0)
    }
    zip.end()
    yield* ready
  },
}
