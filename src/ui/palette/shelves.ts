import { BLOCK_TYPES } from '../../core/blocks/catalogue/index.ts'
import { OWN_CATEGORY } from '../../core/blocks/own.ts'
import type { BlockType } from '../../core/blocks/types.ts'

export const COLUMNS = 5

/** Blocks under one heading of the palette. */
export interface Shelf {
  readonly heading: string
  readonly types: readonly BlockType[]
}

const OFFERED = BLOCK_TYPES.filter((type) => type.category)

export const SHELVES: readonly Shelf[] = [...new Set(OFFERED.map((type) => type.category!))].map(
  (heading) => ({
    heading,
    types: OFFERED.filter((type) => type.category === heading),
  }),
)

function plain(text: string): string {
  return text
    .toLowerCase()
    .replace('minecraft:', '')
    .replaceAll('grey', 'gray')
    .replace(/[\s_]+/g, ' ')
    .trim()
}

/** Lower is better: the very name, a name that starts so, whole words, parts of words, and last the heading. */
function rank(type: BlockType, query: string): number {
  const names = [plain(type.label), ...(type.category === OWN_CATEGORY ? [] : [plain(type.name)])]
  const words = query.split(' ')
  const text = ` ${names.join(' ')} `
  if (names.includes(query)) return 0
  if (names.some((name) => name.startsWith(query))) return 1
  if (words.every((word) => text.includes(` ${word} `))) return 2
  if (words.every((word) => text.includes(word))) return 3
  return words.every((word) => `${text}${plain(type.category!)}`.includes(word)) ? 4 : Infinity
}

/** Every shelf, or for a search one shelf of what it finds, the best first. The project's own blocks lead. */
export function shelvesFor(search: string, own: readonly BlockType[] = []): readonly Shelf[] {
  const query = plain(search)
  if (!query) return own.length > 0 ? [{ heading: OWN_CATEGORY, types: own }, ...SHELVES] : SHELVES
  const types = [...own, ...OFFERED]
    .map((type) => ({ type, rank: rank(type, query) }))
    .filter((found) => found.rank < Infinity)
    .sort((a, b) => a.rank - b.rank)
    .map((found) => found.type)
  return types.length > 0 ? [{ heading: `${types.length} found`, types }] : []
}

/** The block that a key leads to from another, as the shelves are laid out. Other keys lead nowhere. */
export function stepFrom(shelves: readonly Shelf[], from: BlockType, key: string): BlockType | undefined {
  const all = shelves.flatMap((shelf) => shelf.types)
  const rows = shelves.flatMap(({ types }) =>
    Array.from({ length: Math.ceil(types.length / COLUMNS) }, (_, row) =>
      types.slice(row * COLUMNS, (row + 1) * COLUMNS),
    ),
  )
  const row = rows.findIndex((types) => types.includes(from))
  const shelf = shelves.findIndex(({ types }) => types.includes(from))
  switch (key) {
    case 'ArrowLeft':
    case 'ArrowRight':
      return all[all.indexOf(from) + (key === 'ArrowLeft' ? -1 : 1)] ?? from
    case 'ArrowUp':
    case 'ArrowDown': {
      const next = rows[row + (key === 'ArrowUp' ? -1 : 1)] ?? rows[row]
      return next[Math.min(rows[row].indexOf(from), next.length - 1)]
    }
    case 'PageUp':
      return shelves[Math.max(0, shelf - 1)].types[0]
    case 'PageDown':
      return shelves[shelf + 1]?.types[0] ?? all.at(-1)
    case 'Home':
      return all[0]
    case 'End':
      return all.at(-1)
  }
}
