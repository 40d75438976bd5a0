import { Int32, type CompoundTag } from 'nbtify'
import { MAX_STATES } from '../../core/blocks/registry.ts'
import { formatState } from '../../core/blocks/state.ts'
import { SECTION_CELLS } from '../../core/document/edits.ts'
import { entityData } from '../../core/minecraft/entities.ts'
import { DATA_VERSION, entityIdOf } from '../../core/minecraft/game.ts'
import { writeNbt } from '../../core/minecraft/writeNbt.ts'
import { CHUNK_COLUMNS, CHUNK_SIZE, chunkOf, MIN_Y, WORLD_HEIGHT } from '../../core/voxels/coords.ts'
import type { Volume } from '../../core/voxels/volume.ts'
import type { World } from '../world.ts'
import { biomeEntry, blockEntry, SectionWriter, type Container } from './sections.ts'

const SECTIONS = WORLD_HEIGHT / CHUNK_SIZE
/** Biomes are stored for cells of this many blocks a side. */
const BIOME_CELL = 4
const AIR_ONLY: Container = {
  palette: [blockEntry({ name: 'minecraft:air', properties: {} })],
  cells: new Uint16Array(),
}

export type BiomeAt = (x: number, z: number) => string

/** What the game's files hold for one of our block ids. */
interface Entry {
  /** Ids that are the same state in the game share this, since a palette may list a state only once. */
  readonly state: Uint8Array
  readonly entity: CompoundTag | undefined
}

export interface EncodedChunk {
  /** It lasts until the next chunk is encoded. */
  readonly nbt: Uint8Array
  readonly blockEntities: readonly CompoundTag[]
}

function biomesOf(x0: number, z0: number, biomeAt: BiomeAt): Container {
  const names: string[] = []
  const cells = new Uint16Array(BIOME_CELL ** 3)
  for (let i = 0; i < 16; i++) {
    const biome = biomeAt(x0 + (i & 3) * BIOME_CELL + 2, z0 + (i >> 2) * BIOME_CELL + 2)
    cells[i] = (names.indexOf(biome) + 1 || names.push(biome)) - 1
  }
  for (let layer = 1; layer < BIOME_CELL; layer++) cells.copyWithin(layer * 16, 0, 16)
  return { palette: names.map(biomeEntry), cells }
}

/** Turns a world's blocks into the game's chunks. */
export class ChunkEncoder {
  private readonly world: World
  private readonly writer = new SectionWriter()
  private readonly entries = new Map<number, Entry>()
  private readonly states = new Map<string, Uint8Array>()
  private readonly cells = Array.from({ length: SECTIONS }, () => new Uint16Array(SECTION_CELLS))
  private blockEntities: CompoundTag[] = []
  /** For the section in hand: its palette, the ids met, and each one's place in the palette, or -1. */
  private palette: Uint8Array[] = []
  private readonly met: number[] = []
  private readonly places = new Int16Array(MAX_STATES).fill(-1)

  constructor(world: World) {
    this.world = world
  }

  /** It is complete, so the game generates nothing more in it, and unlit, so the game lights it. */
  async encode(volume: Volume, chunkX: number, chunkZ: number, biomeAt: BiomeAt): Promise<EncodedChunk> {
    const [x0, z0] = [chunkX * CHUNK_SIZE, chunkZ * CHUNK_SIZE]
    let ceiling = MIN_Y
    for (let i = 0; i < CHUNK_COLUMNS; i++)
      ceiling = Math.max(ceiling, volume.ceiling[volume.column(x0 + (i & 15), z0 + (i >> 4))])
    const blockEntities: CompoundTag[] = (this.blockEntities = [])
    const sections = this.cells.map((cells, i) => {
      const y0 = MIN_Y + i * CHUNK_SIZE
      return y0 < ceiling ? this.section(volume, x0, y0, z0, cells) : AIR_ONLY
    })
    const head = await writeNbt({
      DataVersion: new Int32(DATA_VERSION),
      xPos: new Int32(chunkX),
      zPos: new Int32(chunkZ),
      yPos: new Int32(chunkOf(MIN_Y)),
      Status: 'minecraft:full',
      LastUpdate: 0n,
      InhabitedTime: 0n,
      isLightOn: false,
      block_entities: blockEntities,
    })
    const biomes = biomesOf(x0, z0, biomeAt)
    this.writer.begin(head, SECTIONS)
    for (const [i, blocks] of sections.entries()) this.writer.add(chunkOf(MIN_Y) + i, blocks, biomes)
    return { nbt: this.writer.finish(), blockEntities }
  }

  private section(volume: Volume, x0: number, y0: number, z0: number, cells: Uint16Array): Container {
    const { places, met } = this
    const pairs = new Int32Array(volume.blocks.buffer, 0, volume.blocks.length >> 1)
    const first = (volume.column(x0, z0) * WORLD_HEIGHT + y0 - MIN_Y) >> 1
    const { width } = volume
    this.palette = []
    for (let column = 0; column < CHUNK_COLUMNS; column++) {
      const base = first + ((column >> 4) * width + (column & 15)) * (WORLD_HEIGHT >> 1)
      for (let i = 0; i < CHUNK_SIZE / 2; i++) {
        const pair = pairs[base + i]
        const cell = (i << 9) | column
        const lower = places[pair & 0xffff]
        const upper = places[pair >>> 16]
        if ((lower | upper) >= 0) {
          cells[cell] = lower
          cells[cell + CHUNK_COLUMNS] = upper
        } else {
          const [x, y, z] = [x0 + (column & 15), y0 + 2 * i, z0 + (column >> 4)]
          cells[cell] = this.meet(pair & 0xffff, x, y, z)
          cells[cell + CHUNK_COLUMNS] = this.meet(pair >>> 16, x, y + 1, z)
        }
      }
    }
    for (const id of met.splice(0)) places[id] = -1
    return { palette: this.palette, cells }
  }

  /** A block's place in the palette. One with an entity is never marked as met, so that each comes this way. */
  private meet(id: number, x: number, y: number, z: number): number {
    const { state, entity } = this.entryOf(id)
    const place = (this.palette.indexOf(state) + 1 || this.palette.push(state)) - 1
    if (entity) {
      this.blockEntities.push({ ...entity, x: new Int32(x), y: new Int32(y), z: new Int32(z) })
    } else {
      this.met.push(id)
      this.places[id] = place
    }
    return place
  }

  private entryOf(id: number): Entry {
    let entry = this.entries.get(id)
    if (!entry) {
      const block = this.world.gameState(id)
      const text = formatState({ name: block.name, properties: block.properties })
      if (!this.states.has(text)) this.states.set(text, blockEntry(block))
      const entity = { id: entityIdOf(block.name), ...entityData(block) }
      this.entries.set(
        id,
        (entry = { state: this.states.get(text)!, entity: entity.id ? entity : undefined }),
      )
    }
    return entry
  }
}
