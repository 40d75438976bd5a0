import { mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { createDocument } from '../src/core/document/document.ts'
import { joinBytes } from '../src/core/formats/files.ts'
import type { Area } from '../src/core/math/geometry.ts'
import { CHUNK_SIZE, forEachChunk, MAX_Y, MIN_Y, WORLD_HEIGHT } from '../src/core/voxels/coords.ts'
import { Volume } from '../src/core/voxels/volume.ts'
import { MINECRAFT_WORLD } from '../src/exports/minecraft/worldZip.ts'
import { runJob } from '../src/exports/run.ts'
import { World } from '../src/exports/world.ts'
import { check } from './timing.ts'
import { aroundSpawn, DEFAULT_WORLD } from './world.ts'

const SIDE = 384
const CHUNKS = (SIDE / CHUNK_SIZE) ** 2
const ROUNDS = 6
const VERSION = '1.21.1'

const require = createRequire(import.meta.url)

/** Hands out blocks that were generated beforehand. */
class ReadyWorld extends World {
  private readonly volumes = new Map<string, Volume>()

  override blocks(area: Area): Volume {
    const key = JSON.stringify(area)
    if (!this.volumes.has(key)) {
      const volume = new Volume(area)
      this.generator.draw(this.document, volume)
      this.volumes.set(key, volume)
    }
    return this.volumes.get(key)!
  }
}

/**
 * Each side writes the same finished blocks and biomes to disk, on one thread. prismarine is handed a table of its
 * ids, skips the air, and writes no block entities, level.dat or zip.
 */
export async function measureExporting(): Promise<Record<string, number>> {
  const Chunk = require('prismarine-chunk')(VERSION)
  const Block = require('prismarine-block')(VERSION)
  const Anvil = require('prismarine-provider-anvil').Anvil(VERSION)
  const document = createDocument(DEFAULT_WORLD.recipe)
  const area = aroundSpawn(SIDE)
  const source = new ReadyWorld(document)
  const volume = source.blocks(area)
  const theirIds = new Int32Array(source.registry.size)
  for (const id of new Set(volume.blocks)) {
    const { name, properties } = source.gameState(id)
    theirIds[id] = Block.fromProperties(name.replace('minecraft:', ''), properties, 0).stateId
  }

  const { biomesByName } = require('minecraft-data')(VERSION)
  const theirBiomes = document.recipe.biomes.list.map(({ exportAs }) => biomesByName[exportAs].id)
  const { biome } = source.surface(area)

  async function ours(folder: string, world: World = source): Promise<void> {
    const order = { name: 'Bench', area, options: MINECRAFT_WORLD.options.parse({}) }
    const pieces: Uint8Array[] = []
    for await (const piece of runJob(MINECRAFT_WORLD, order, world)) pieces.push(piece)
    writeFileSync(join(folder, 'world.zip'), joinBytes(pieces))
  }

  async function theirs(folder: string): Promise<void> {
    const anvil = new Anvil(folder)
    const places: [number, number][] = []
    forEachChunk(area, (x, z) => places.push([x, z]))
    const at = { x: 0, y: 0, z: 0 }
    for (const [chunkX, chunkZ] of places) {
      const chunk = new Chunk({ minY: MIN_Y, worldHeight: WORLD_HEIGHT })
      for (at.z = 0; at.z < CHUNK_SIZE; at.z++) {
        for (at.x = 0; at.x < CHUNK_SIZE; at.x++) {
          const column = volume.column(chunkX * CHUNK_SIZE + at.x, chunkZ * CHUNK_SIZE + at.z)
          for (at.y = MIN_Y; at.y < volume.ceiling[column]; at.y++) {
            const id = volume.blocks[column * WORLD_HEIGHT + at.y - MIN_Y]
            if (id !== 0) chunk.setBlockStateId(at, theirIds[id])
          }
          if ((at.x & 3) !== 2 || (at.z & 3) !== 2) continue
          for (at.y = MIN_Y; at.y <= MAX_Y; at.y += 4) chunk.setBiome(at, theirBiomes[biome[column]])
        }
      }
      await anvil.save(chunkX, chunkZ, chunk)
    }
    await anvil.close()
  }

  const sides = { ours, theirs, whole: (folder: string) => ours(folder, new World(document)) }
  const best: Record<string, number> = {}
  for (let round = 0; round < ROUNDS; round++) {
    for (const [name, write] of Object.entries(sides)) {
      const folder = mkdtempSync(join(tmpdir(), 'worldwright-bench-'))
      const start = performance.now()
      await write(folder)
      best[name] = Math.min(best[name] ?? Infinity, performance.now() - start)
      check(readdirSync(folder).length > 0, `${name} wrote nothing`)
      rmSync(folder, { recursive: true })
    }
  }
  return {
    exportSpeedup: best.theirs / best.ours,
    exportMicrosecondsPerChunk: (best.ours * 1000) / CHUNKS,
    exportWithGeneratingMicrosecondsPerChunk: (best.whole * 1000) / CHUNKS,
    prismarineMicrosecondsPerChunk: (best.theirs * 1000) / CHUNKS,
  }
}
