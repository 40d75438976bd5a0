import { BLOCK_TYPES } from './catalogue/index.ts'
import { ownBlockType, ownKindOf, ownNumberOf, type OwnKind } from './own.ts'
import { formatState, parseState, type BlockState } from './state.ts'
import { defaultsOf, Form, type BlockType, type Properties, type Shape } from './types.ts'
import { unknownBlockType } from './unknown.ts'

/** Ids are 16 bits wide in memory, with room to spare for the marks that packing and editing put among them. */
export const MAX_STATES = 0x7ff0
const NO_ROOM =
  'The editor can hold 24,576 different block states, and each sign or chest with its own content is one. Reloading the page frees those that are not in the world.'

/** Everything known about one block state. */
export interface BlockInfo extends BlockState {
  /** The state's one text, with every property. */
  readonly text: string
  readonly type: BlockType
  readonly shape: Shape
}

const TYPES = new Map(BLOCK_TYPES.map((type) => [type.name, type]))

export function blockType(name: string): BlockType | undefined {
  return TYPES.get(name)
}

/** Spells each state's text while it lists them: `formatState` would add 10 ms to the start of every thread. */
function everyState(type: BlockType): BlockInfo[] {
  let states: { pairs: string; properties: Properties }[] = [{ pairs: '', properties: {} }]
  for (const key of Object.keys(type.properties).sort()) {
    const longer: typeof states = []
    for (const { pairs, properties: known } of states) {
      for (const value of type.properties[key]) {
        const properties: Record<string, string> = Object.assign({}, known)
        properties[key] = value
        longer.push({ pairs: `${pairs}${pairs && ','}${key}=${value}`, properties })
      }
    }
    states = longer
  }
  const { name } = type
  return states.map(({ pairs, properties }) => {
    return { name, properties, text: pairs ? `${name}[${pairs}]` : name, type, shape: type.shape(properties) }
  })
}

/** Fills in the default of every property that a state leaves out. */
function complete({ name, properties, ...rest }: BlockState): BlockState {
  const type = TYPES.get(name)
  return { name, properties: { ...(type && defaultsOf(type)), ...properties }, ...rest }
}

/** What a name stands for in a project with these blocks of its own. */
export function typeOf(name: string, ownBlocks: readonly OwnKind[] = []): BlockType {
  const own = ownBlocks.find((block) => block.name === name)
  return own ? ownBlockType(own) : (TYPES.get(name) ?? unknownBlockType(name))
}

function infoOf(state: BlockState, ownBlocks: readonly OwnKind[]): BlockInfo {
  const type = typeOf(state.name, ownBlocks)
  return { ...state, text: formatState(state), type, shape: type.shape(state.properties) }
}

/** Built-in states are numbered alike in every thread and every registry. Air is 0, and the opaque come next. */
const BUILT_IN: readonly BlockInfo[] = BLOCK_TYPES.flatMap(everyState).sort(
  (a, b) => a.shape.form - b.shape.form,
)
const BUILT_IN_IDS = new Map(BUILT_IN.map((info, id) => [info.text, id]))

export const AIR = 0
/** Every id from 1 to this is opaque, which lets the mesher pass through rock without looking each one up. */
export const LAST_OPAQUE = BUILT_IN.findLastIndex(({ shape }) => shape.form === Form.Opaque)

/** The id of a built-in state, such as `oak_stairs[facing=east]`. Too slow for inner loops: look it up once. */
export function blockId(text: string): number {
  const id = BUILT_IN_IDS.get(formatState(complete(parseState(text))))
  if (id === undefined) throw new Error(`There is no block "${text}".`)
  return id
}

/** The ids from this one up are for the other states in the stamps that the generator uses. */
export const FIRST_GUEST = 0x6000
/** In the order of their ids. A thread that gives these to `sharedId` before any others numbers them alike. */
export const GUESTS: BlockInfo[] = []
const GUEST_IDS = new Map<string, number>()
const registries = new Set<WeakRef<BlockRegistry>>()

/** An id for any state that holds in every registry of this thread, so that it can be generated. */
export function sharedId(text: string): number {
  const state = complete(parseState(text))
  const whole = formatState(state)
  const known = BUILT_IN_IDS.get(whole) ?? GUEST_IDS.get(whole)
  if (known !== undefined) return known
  const id = FIRST_GUEST + GUESTS.length
  if (id >= MAX_STATES)
    throw new Error(`The generator can use at most ${MAX_STATES - FIRST_GUEST} more states than its own.`)
  GUESTS.push(infoOf(state, []))
  GUEST_IDS.set(whole, id)
  for (const registry of registries) {
    if (!registry.deref()) registries.delete(registry)
    registry.deref()?.seat(id)
  }
  return id
}

/** What an id of the generator's stands for. */
export function builtInBlock(id: number): BlockInfo {
  return id < FIRST_GUEST ? BUILT_IN[id] : GUESTS[id - FIRST_GUEST]
}

/** Numbers block states for as long as a program runs: the built-in ones, then any others as they are met. */
export class BlockRegistry {
  /** Each id's `Form`. */
  readonly form = new Uint8Array(MAX_STATES)
  /** Each id's light, 0 to 15. */
  readonly glow = new Uint8Array(MAX_STATES)
  /** Every id that it knows, in the order in which they were met. */
  readonly met: number[] = []
  private readonly infos: BlockInfo[] = []
  private readonly guests: BlockInfo[] = []
  private readonly ids = new Map<string, number>()
  private ownBlocks: readonly OwnKind[] = []
  /** Changes whenever the project's own blocks do, and with them what some ids stand for. */
  ownKey = ''

  constructor(ownBlocks: readonly OwnKind[] = []) {
    for (const info of BUILT_IN) this.add(info)
    for (const id of GUEST_IDS.values()) this.seat(id)
    registries.add(new WeakRef(this))
    this.define(ownBlocks)
  }

  /** Takes in the project's own blocks. Those that it has met keep their ids. */
  define(ownBlocks: readonly OwnKind[]): void {
    const key = JSON.stringify(ownBlocks.map(ownKindOf))
    if (key === this.ownKey) return
    this.ownKey = key
    this.ownBlocks = ownBlocks
    for (const id of this.met.slice(BUILT_IN.length))
      if (ownNumberOf(this.info(id).name)) this.describe(id, infoOf(this.info(id), ownBlocks))
  }

  get size(): number {
    return this.infos.length
  }

  /** The id of any state. One that we do not know is kept as it is written, and drawn with a stand-in. */
  id(text: string): number {
    let id = this.ids.get(text)
    if (id === undefined) {
      const state = complete(parseState(text))
      id = this.ids.get(formatState(state)) ?? this.add(infoOf(state, this.ownBlocks))
      this.ids.set(text, id)
    }
    return id
  }

  /** Whether some states are sure to get an id each. */
  hasRoom(states: readonly string[]): boolean {
    return this.size + states.filter((text) => !this.ids.has(text)).length <= FIRST_GUEST
  }

  checkRoom(states: readonly string[]): void {
    if (!this.hasRoom(states)) throw new Error(NO_ROOM)
  }

  info(id: number): BlockInfo {
    return id < FIRST_GUEST ? this.infos[id] : this.guests[id - FIRST_GUEST]
  }

  /** Takes in a state that `sharedId` has numbered. */
  seat(id: number): void {
    this.meet(id, infoOf(builtInBlock(id), this.ownBlocks))
  }

  private add(info: BlockInfo): number {
    const id = this.infos.length
    if (id >= FIRST_GUEST) throw new Error(NO_ROOM)
    this.meet(id, info)
    return id
  }

  private meet(id: number, info: BlockInfo): void {
    this.met.push(id)
    this.ids.set(info.text, id)
    this.describe(id, info)
  }

  private describe(id: number, info: BlockInfo): void {
    if (id < FIRST_GUEST) this.infos[id] = info
    else this.guests[id - FIRST_GUEST] = info
    this.form[id] = info.shape.form
    this.glow[id] = info.shape.form === Form.Air ? 0 : (info.type.glow?.(info.properties) ?? 0)
  }
}
