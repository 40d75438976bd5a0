/** Opens an exported world with readers that are not ours: prismarine for blocks, and deepslate for tags. */
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'
import { NbtFile, NbtRegion } from 'deepslate/nbt'
import { unzipSync } from 'fflate'
import type { Area, Vec3 } from '../../../src/core/math/geometry.ts'

const require = createRequire(import.meta.url)
export const game = require('minecraft-data')('1.21.1')
const Block = require('prismarine-block')('1.21.1')
const Anvil = require('prismarine-provider-anvil').Anvil('1.21.1')

const texts = new Map<number, string>()

/** With the namespace, and the properties in order. */
export function gameText(stateId: number) {
  if (!texts.has(stateId)) {
    const block = Block.fromStateId(stateId, 0)
    const pairs = Object.entries(block.getProperties()).map(([key, value]) => `${key}=${value}`)
    texts.set(stateId, `minecraft:${block.name}${pairs.length > 0 ? `[${pairs.sort().join()}]` : ''}`)
  }
  return texts.get(stateId)!
}

export function openSave(zip: Uint8Array) {
  const entries = Object.entries(unzipSync(zip))
  const files = Object.fromEntries(entries.map(([path, bytes]) => [path.replace(/^[^/]+\//, ''), bytes]))
  return {
    paths: entries.map(([path]) => path),
    files,
    level: () => NbtFile.read(files['level.dat']).root.getCompound('Data').toSimplifiedJson(),
    /** The tags of every chunk in a folder. */
    tags: (folder: string) =>
      Object.keys(files)
        .filter((path) => path.startsWith(`${folder}/`))
        .flatMap((path) => {
          const region = NbtRegion.read(files[path])
          return region
            .getChunkPositions()
            .map(([x, z]) => region.findChunk(x, z)!.getRoot().toSimplifiedJson())
        }),
    /** Loads the chunks of an area. */
    async load({ x0, z0, x1, z1 }: Area) {
      const folder = mkdtempSync(join(tmpdir(), 'worldwright-save-'))
      const chunks = new Map()
      for (const [path, bytes] of Object.entries(files)) {
        mkdirSync(dirname(join(folder, path)), { recursive: true })
        writeFileSync(join(folder, path), bytes)
      }
      const anvil = new Anvil(join(folder, 'region'))
      for (let z = z0 >> 4; z << 4 < z1; z++)
        for (let x = x0 >> 4; x << 4 < x1; x++) chunks.set(x * 1e6 + z, await anvil.load(x, z))
      await anvil.close()
      rmSync(folder, { recursive: true })
      const ask = (method: string, ...[x, y, z]: Vec3) =>
        chunks.get((x >> 4) * 1e6 + (z >> 4))[method]({ x: x & 15, y, z: z & 15 })
      return {
        blockAt: (...at: Vec3) => gameText(ask('getBlockStateId', ...at)),
        biomeAt: (...at: Vec3) => game.biomes[ask('getBiome', ...at)].name,
      }
    },
  }
}
