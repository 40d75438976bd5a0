import type { Properties } from './types.ts'

export interface BlockState {
  readonly name: string
  readonly properties: Properties
  /** Its block entity, such as a chest's items, in the game's own syntax on one line: `{Items:[]}`. */
  readonly data?: string
}

const STATE = /^(?:([a-z0-9_.-]+):)?([a-z0-9_./-]+)(?:\[((?:\w+=\w+)(?:,\w+=\w+)*)?\])?(\{[^\n]*\})?$/

export function isState(text: string): boolean {
  return STATE.test(text)
}

/** Reads `minecraft:oak_stairs[facing=east]`. The namespace and the properties may be left out, and data may follow. */
export function parseState(text: string): BlockState {
  const match = STATE.exec(text)
  if (!match)
    throw new Error(`"${text.slice(0, 120)}" is not a block. Write one like oak_stairs[facing=east].`)
  const [, namespace = 'minecraft', name, list, data] = match
  const pairs = list ? list.split(',').map((pair) => pair.split('=') as [string, string]) : []
  return { name: `${namespace}:${name}`, properties: Object.fromEntries(pairs), ...(data && { data }) }
}

/** Properties are sorted, so that one state has one text. */
export function formatState({ name, properties, data = '' }: BlockState): string {
  const pairs = Object.keys(properties)
    .sort()
    .map((key) => `${key}=${properties[key]}`)
  return (pairs.length > 0 ? `${name}[${pairs.join(',')}]` : name) + data
}
