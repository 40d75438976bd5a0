/** What the readers of Minecraft's formats share: a box of cells, and a palette that is brought up to date. */
import type { CompoundTag } from 'nbtify'
import { formatState, isState, parseState, type BlockState } from '../../blocks/state.ts'
import type { Clip } from '../../document/stamps.ts'
import type { Vec3 } from '../../math/geometry.ts'
import { counted } from '../../math/words.ts'
import { dataText } from '../../minecraft/entities.ts'
import { DATA_VERSION, entityIdOf, gameBlocks } from '../../minecraft/game.ts'
import { flattened, isLegacyState } from '../../minecraft/legacy.ts'
import { renamed, Since } from '../../minecraft/renames.ts'
import { compoundOf, stringOf } from '../../minecraft/tags.ts'
import { absorbEntity, mendNeighbours } from './mending.ts'
import {
  cellsFor,
  damaged,
  MOST_MODEL_STATES,
  required,
  someOf,
  tooManyStates,
  type ReadModel,
} from './model.ts'

/** Common blocks that came with today's stone slab, or after it. */
const LATER =
  /:(smooth_stone_slab|stone_stairs|oak_(wall_)?sign|barrel|lantern|campfire)|blackstone|deepslate|copper/
/** The last is what FastAsyncWorldEdit writes for a cell outside its selection. */
const EMPTY = /^minecraft:(air|cave_air|void_air|structure_void|__reserved__)$/

/** Scripts and old mods write capitals and spaces, which the game's own names never have. */
export function stateFrom(text: string): BlockState {
  const tidy = text.toLowerCase().replaceAll(' ', '')
  if (isState(tidy) && !tidy.includes('{')) return parseState(tidy)
  throw damaged(`${JSON.stringify(text.slice(0, 80))} is not the name of a block`)
}

/**
 * A list of `{Name, Properties}`. From Minecraft 26.3 an entry is `{id, properties}` or a bare name, which a list that has
 * both wraps as `{"": name}`.
 */
export function statesOf(list: unknown): BlockState[] {
  const entries: unknown[] = Array.isArray(list) ? list : []
  if (entries.length > MOST_MODEL_STATES) throw tooManyStates()
  return entries.map((entry) => {
    const tags = compoundOf(entry) ?? {}
    const name = stringOf(tags.Name ?? tags.id ?? tags[''] ?? entry)
    const pairs = Object.entries(compoundOf(tags.Properties ?? tags.properties) ?? {}).map(([key, value]) => [
      key,
      stringOf(value) ?? '',
    ])
    return stateFrom(
      formatState({ name: required(name, "a block's name"), properties: Object.fromEntries(pairs) }),
    )
  })
}

export function shortName(name: string): string {
  return name.replace(/^minecraft:/, '')
}

export class ModelBuilder {
  readonly size: Vec3
  /** As in a `Clip`. */
  readonly cells: Uint16Array
  /** By cell value. Air has none. */
  readonly states: (BlockState | undefined)[] = [undefined]
  readonly notes: string[] = []
  /** It is from before 1.13, when blocks took their shapes from their neighbours and their block entities. */
  legacy = false
  private readonly dataVersion: number | undefined
  private readonly values = new Map<string, number>()
  private readonly entities = new Map<number, CompoundTag>()
  private readonly renames = new Set<string>()

  constructor(size: Vec3, dataVersion?: number) {
    this.size = size
    this.cells = cellsFor(size)
    // A writer that does not know the version may put 0 or -1.
    this.dataVersion = dataVersion !== undefined && dataVersion > 0 ? dataVersion : undefined
  }

  /** -1 outside the box. */
  indexOf([x, y, z]: Vec3): number {
    const [width, height, depth] = this.size
    return x < 0 || y < 0 || z < 0 || x >= width || y >= height || z >= depth
      ? -1
      : (z * width + x) * height + y
  }

  valueFor(state: BlockState): number {
    if (EMPTY.test(state.name)) return 0
    const text = formatState(state)
    let value = this.values.get(text)
    if (value === undefined) {
      if (this.states.length > MOST_MODEL_STATES) throw tooManyStates()
      this.values.set(text, (value = this.states.push(state) - 1))
    }
    return value
  }

  /** The cell values for a file's palette. Where the file has no data version, its names tell its age, or else `undated` does. */
  valuesFor(palette: readonly BlockState[], undated = DATA_VERSION): number[] {
    const { dataVersion } = this
    this.legacy ||= dataVersion === undefined ? palette.some(isLegacyState) : dataVersion < Since.Flattening
    if (this.legacy) return palette.map((state) => this.valueFor(flattened(state)))
    const oldSlabs =
      (dataVersion ?? undated) < Since.SmoothStoneSlab && !palette.some(({ name }) => LATER.test(name))
    return palette.map((old) => {
      const state = renamed(old, oldSlabs)
      if (state.name !== old.name) this.renames.add(`${shortName(old.name)} to ${shortName(state.name)}`)
      return this.valueFor(state)
    })
  }

  /** Fills a part of the box from the order of the files: x fastest, then z, then y. Air leaves a cell as it is. */
  fill(next: () => number, [x0, y0, z0]: Vec3 = [0, 0, 0], [width, height, depth] = this.size): void {
    const { cells } = this
    const step = this.size[1]
    for (let y = 0; y < height; y++) {
      for (let z = 0; z < depth; z++) {
        for (let x = 0, at = ((z0 + z) * this.size[0] + x0) * step + y0 + y; x < width; x++, at += step) {
          const value = next()
          if (value !== 0) cells[at] = value
        }
      }
    }
  }

  /** One that lies outside the box is stale, as is one on a block that has none. Both are dropped. */
  addEntity(at: Vec3 | undefined, entity: CompoundTag): void {
    const index = at ? this.indexOf(at) : -1
    if (index >= 0) this.entities.set(index, entity)
  }

  /** `mobs` are the entities that are not blocks. */
  finish(
    { format, corner, offset = [0, 0, 0] }: Pick<ReadModel, 'format' | 'corner'> & Pick<Clip, 'offset'>,
    mobs: number,
  ): ReadModel {
    const { cells, states, notes, legacy } = this
    if (legacy) {
      for (const [index, entity] of this.entities) {
        const state = states[cells[index]]
        if (state) cells[index] = this.valueFor(absorbEntity(state, entity))
      }
      mendNeighbours(this)
      notes.unshift('It is from before Minecraft 1.13, so its blocks were brought up to date.')
    }
    for (const [index, entity] of this.entities) this.attach(index, entity)
    if (this.renames.size > 0) notes.push(`Renamed ${someOf([...this.renames], 4)}.`)
    if (mobs > 0)
      notes.push(`Left out ${counted(mobs, 'entity', 'entities')} (mobs, item frames and the like).`)
    const clip = { size: this.size, palette: this.usedPalette(), cells, offset }
    return { format, clip, corner, dataVersion: legacy ? undefined : this.dataVersion, notes }
  }

  private attach(index: number, { id, x, y, z, ...tags }: CompoundTag): void {
    const state = this.states[this.cells[index]]
    if (!state) return
    const ofTheGame = gameBlocks().has(state.name)
    if (ofTheGame && !entityIdOf(state.name)) return
    this.cells[index] = this.valueFor({ ...state, data: dataText(ofTheGame ? tags : { id, ...tags }) })
  }

  /** Renumbers the cells, so that the palette has only what they use. */
  private usedPalette(): string[] {
    const { cells, states } = this
    const palette: string[] = []
    const places = new Uint16Array(states.length)
    for (let i = 0; i < cells.length; i++) {
      const value = cells[i]
      if (value !== 0) cells[i] = places[value] ||= palette.push(formatState(states[value]!))
    }
    return palette
  }
}
