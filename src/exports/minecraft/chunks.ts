import { Int32, Int8, type CompoundTag } from 'nbtify'
import { MAX_STATES } from '../../core/blocks/registry.ts'
import { formatState } from '../../core/blocks/state.ts'
import { SECTION_CELLS } from '../../core/document/edits.ts'
import { entityData } from '../../core/minecraft/entities.ts'
import { DATA_VERSION, entityIdOf } from '../../core/minecraft/game.ts'
import { CHUNK_SIZE, chunkOf, MAX_Y, MIN_Y, WORLD_HEIGHT } from '../../core/voxels/coords.ts'
import type { Volume } from '../../core/voxels/volume.ts'
import type { World } from '../world.ts'

const LEAST_BLOCK_BITS = 4
/** Biomes are stored for cells of this many blocks a side. */
const BIOME_CELL = 4
const AIR_ONLY = { palette: [{ Name: 'minecraft:air' }] }

/** Entries of so many bits in longs, the low bits first. None spans two longs. */
function packLongs(entries: Uint16Array, bits: number): BigInt64Array {
  const perLong = Math.floor(64 / bits)
  const halves = new Int32Array(2 * Math.ceil(entries.length / perLong))
  for (let i = 0, at = 0; i < entries.length; at += 2) {
    const end = Math.min(i + perLong, entries.length)
    let low = 0
    let high = 0
    let shift = 0
    for (; i < end && shift < 32; shift += bits) low |= entries[i++] << shift
    if (shift > 32) high = entries[i - 1] >> (32 + bits - shift)
    for (shift -= 32; i < end; shift += bits) high |= entries[i++] << shift
    halves[at] = low
    halves[at + 1] = high
  }
  return new BigInt64Array(halves.buffer)
}

function container(palette: CompoundTag[] | string[], entries: Uint16Array, leastBits: number): CompoundTag {
  if (palette.length === 1) return { palette }
  return { palette, data: packLongs(entries, Math.max(leastBits, 32 - Math.clz32(palette.length - 1))) }
}

/** What the game's files hold for one of our block ids. */
interface Entry {
  /** Ids that are the same state in the game share this, since a palette may list a state only once. */
  readonly state: CompoundTag
  readonly entity: CompoundTag | undefined
}

/** Turns a world's blocks into the game's chunks. */
export class ChunkEncoder {
  private readonly world: World
  private readonly entries: Entry[] = []
  private readonly states = new Map<string, CompoundTag>()
  /** For the section in hand: each id's place in the palette, plus one. */
  private readonly places = new Uint16Array(MAX_STATES)
  private readonly cells = new Uint16Array(SECTION_CELLS)

  constructor(world: World) {
    this.world = world
  }

  /** It is complete, so the game generates nothing more in it, and unlit, so the game lights it. */
  encode(
    volume: Volume,
    chunkX: number,
    chunkZ: number,
    biomeAt: (x: number, z: number) => string,
  ): CompoundTag {
    const [x0, z0] = [chunkX * CHUNK_SIZE, chunkZ * CHUNK_SIZE]
    let ceiling = MIN_Y
    for (let i = 0; i < 256; i++)
      ceiling = Math.max(ceiling, volume.ceiling[volume.column(x0 + (i & 15), z0 + (i >> 4))])
    const biomes = this.biomes(x0, z0, biomeAt)
    const entities: CompoundTag[] = []
    const sections: CompoundTag[] = []
    for (let y0 = MIN_Y; y0 <= MAX_Y; y0 += CHUNK_SIZE) {
      const states = y0 < ceiling ? this.section(volume, x0, y0, z0, entities) : AIR_ONLY
      sections.push({ Y: new Int8(chunkOf(y0)), block_states: states, biomes })
    }
    return {
      DataVersion: new Int32(DATA_VERSION),
      xPos: new Int32(chunkX),
      zPos: new Int32(chunkZ),
      yPos: new Int32(chunkOf(MIN_Y)),
      Status: 'minecraft:full',
      LastUpdate: 0n,
      InhabitedTime: 0n,
      isLightOn: false,
      block_entities: entities,
      sections,
    }
  }

  private biomes(x0: number, z0: number, biomeAt: (x: number, z: number) => string): CompoundTag {
    const palette: string[] = []
    const cells = new Uint16Array(BIOME_CELL ** 3)
    for (let i = 0; i < 16; i++) {
      const biome = biomeAt(x0 + (i & 3) * BIOME_CELL + 2, z0 + (i >> 2) * BIOME_CELL + 2)
      cells[i] = (palette.indexOf(biome) + 1 || palette.push(biome)) - 1
    }
    for (let layer = 1; layer < BIOME_CELL; layer++) cells.copyWithin(layer * 16, 0, 16)
    return container(palette, cells, 1)
  }

  private section(volume: Volume, x0: number, y0: number, z0: number, entities: CompoundTag[]): CompoundTag {
    const { places, cells } = this
    const { blocks } = volume
    const palette: CompoundTag[] = []
    const met: number[] = []
    for (let column = 0; column < 256; column++) {
      const x = x0 + (column & 15)
      const z = z0 + (column >> 4)
      const base = volume.column(x, z) * WORLD_HEIGHT + y0 - MIN_Y
      for (let y = 0; y < CHUNK_SIZE; y++) {
        const id = blocks[base + y]
        let place = places[id]
        if (place === 0) {
          const { state, entity } = this.entryOf(id)
          place = palette.indexOf(state) + 1 || palette.push(state)
          // A block with an entity is never marked as met, so that each one comes this way.
          if (entity) {
            entities.push({ ...entity, x: new Int32(x), y: new Int32(y0 + y), z: new Int32(z) })
          } else {
            met.push(id)
            places[id] = place
          }
        }
        cells[(y << 8) | column] = place - 1
      }
    }
    for (const id of met) places[id] = 0
    return container(palette, cells, LEAST_BLOCK_BITS)
  }

  private entryOf(id: number): Entry {
    if (this.entries[id]) return this.entries[id]
    const block = this.world.gameState(id)
    const { name, properties } = block
    const text = formatState({ name, properties })
    if (!this.states.has(text))
      this.states.set(text, text === name ? { Name: name } : { Name: name, Properties: { ...properties } })
    const entity = { id: entityIdOf(name), ...entityData(block) }
    return (this.entries[id] = { state: this.states.get(text)!, entity: entity.id ? entity : undefined })
  }
}
