/** Writes Sponge .schem of version 2, which every WorldEdit since 1.13 reads. */
import { Gzip, strToU8 } from 'fflate'
import { Int16, Int32, TAG, type CompoundTag } from 'nbtify'
import { formatState, parseState } from '../../blocks/state.ts'
import { countCells } from '../../document/stamps.ts'
import { entityData } from '../../minecraft/entities.ts'
import { DATA_VERSION, entityIdOf } from '../../minecraft/game.ts'
import { forGame } from '../../minecraft/states.ts'
import { writeNbt } from '../../minecraft/writeNbt.ts'
import type { Model } from './model.ts'
import { versioned } from './versions.ts'

const BLOCKS_TAG = strToU8('BlockData')

function varintLength(index: number): number {
  return index < 1 << 7 ? 1 : index < 1 << 14 ? 2 : 3
}

/** The start of the root compound, up to where its blocks begin. They are streamed, and so come last. */
async function headOf(tags: CompoundTag, blockBytes: number): Promise<Uint8Array[]> {
  const root = await writeNbt(tags, 'Schematic')
  const length = new DataView(new ArrayBuffer(4))
  length.setInt32(0, blockBytes)
  const name = Uint8Array.of(TAG.BYTE_ARRAY, 0, BLOCKS_TAG.length, ...BLOCKS_TAG)
  return [root.subarray(0, -1), name, new Uint8Array(length.buffer)]
}

export async function* writeSchem(source: Model, name: string): AsyncGenerator<Uint8Array> {
  const { clip, corner, dataVersion } = versioned(source)
  const { size, cells, offset = [0, 0, 0] } = clip
  const [width, height, depth] = size
  // Our table of properties is of one version only.
  const states = ['air', ...clip.palette]
    .map(parseState)
    .map((state) => (dataVersion === DATA_VERSION ? forGame(state, source.ownBlocks) : state))

  // The commonest blocks get the numbers that take one byte.
  const counts = countCells(clip)
  const palette = new Map<string, number>([['minecraft:air', 0]])
  const indexes = new Uint16Array(states.length)
  for (const value of [...states.keys()]
    .filter((value) => counts[value] > 0)
    .sort((a, b) => counts[b] - counts[a])) {
    const text = formatState({ ...states[value], data: undefined })
    if (!palette.has(text)) palette.set(text, palette.size)
    indexes[value] = palette.get(text)!
  }

  const entities = states.map((state): CompoundTag | undefined => {
    const { id = entityIdOf(state.name), ...tags } = entityData(state) ?? {}
    return id === undefined && !state.data ? undefined : { ...tags, Id: id ?? state.name }
  })
  const placed: CompoundTag[] = []
  for (let i = 0; i < cells.length; i++) {
    const entity = entities[cells[i]]
    const column = entity ? Math.floor(i / height) : 0
    if (entity) placed.push({ ...entity, Pos: Int32Array.of(column % width, i % height, column / width) })
  }

  const [WEOffsetX, WEOffsetY, WEOffsetZ] = offset.map((along) => new Int32(along))
  const tags = {
    Version: new Int32(2),
    DataVersion: new Int32(dataVersion),
    Metadata: { Name: name, WEOffsetX, WEOffsetY, WEOffsetZ },
    Width: new Int16(width),
    Height: new Int16(height),
    Length: new Int16(depth),
    Offset: Int32Array.from(corner ?? offset),
    PaletteMax: new Int32(palette.size),
    Palette: Object.fromEntries([...palette].map(([text, index]) => [text, new Int32(index)])),
    BlockEntities: placed,
  }
  const packed: Uint8Array[] = []
  const gzip = new Gzip({ level: 4, mtime: 0 }, (piece) => packed.push(piece))
  const blockBytes = counts.reduce((sum, count, value) => sum + count * varintLength(indexes[value]), 0)
  for (const piece of await headOf(tags, blockBytes)) gzip.push(piece)
  const layer = new Uint8Array(width * depth * 3)
  for (let y = 0; y < height; y++) {
    let at = 0
    for (let i = y; i < cells.length; i += height) {
      let index = indexes[cells[i]]
      for (; index > 127; index >>= 7) layer[at++] = index | 128
      layer[at++] = index
    }
    gzip.push(layer.slice(0, at))
    yield* packed.splice(0)
  }
  gzip.push(Uint8Array.of(TAG.END), true)
  yield* packed
}
