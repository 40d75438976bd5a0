import { ownNumberOf } from '../core/blocks/own.ts'
import { MAX_STATES } from '../core/blocks/registry.ts'
import { formatState } from '../core/blocks/state.ts'
import { contains, type Area } from '../core/math/geometry.ts'
import { CHUNK_COLUMNS, CHUNK_SIZE, MIN_Y, WORLD_HEIGHT } from '../core/voxels/coords.ts'
import type { World } from '../exports/world.ts'
import type { Chunk } from './types.ts'

export function chunkIn(world: World, area: Area): Chunk {
  const volume = world.blocks(area)
  const palette = ['minecraft:air']
  const places = new Int16Array(MAX_STATES).fill(-1)
  function meet(id: number): number {
    const state = world.registry.info(id)
    const { name, properties } = ownNumberOf(state.name) ? state : world.gameState(id)
    const text = formatState({ name, properties })
    return (places[id] = (palette.indexOf(text) + 1 || palette.push(text)) - 1)
  }

  const blocks = new Uint16Array(CHUNK_COLUMNS * WORLD_HEIGHT)
  for (let column = 0; column < CHUNK_COLUMNS; column++) {
    for (let level = volume.ceiling[column] - MIN_Y - 1; level >= 0; level--) {
      const id = volume.blocks[column * WORLD_HEIGHT + level]
      blocks[level * CHUNK_COLUMNS + column] = places[id] < 0 ? meet(id) : places[id]
    }
  }
  const { list } = world.document.recipe.biomes
  const chunk: Chunk = {
    area,
    palette,
    blocks,
    biomes: Array.from(world.surface(area).biome, (row) => list[row].name),
    blockAt(...at) {
      const [x, y, z] = at.map(Math.floor)
      if (!contains(area, x, z)) throw new RangeError(`The column at x ${x}, z ${z} is in another chunk.`)
      return palette[blocks[(y - MIN_Y) * CHUNK_COLUMNS + (z - area.z0) * CHUNK_SIZE + x - area.x0] ?? 0]
    },
  }
  // So that a worker can post the chunk: a function cannot be copied.
  return Object.defineProperty(chunk, 'blockAt', { enumerable: false })
}
