import type { Area, Vec3 } from '../math/geometry.ts'
import { CHUNK_SIZE, chunkArea, chunkKey, chunkOf, localOf, MAX_Y, MIN_Y } from '../voxels/coords.ts'

export const SECTION_CELLS = CHUNK_SIZE * CHUNK_SIZE * CHUNK_SIZE

/** The hand edits in one 16 x 16 x 16 section. Never written to once made. */
export interface EditedSection {
  readonly sectionX: number
  readonly sectionY: number
  readonly sectionZ: number
  /** Block states by name. */
  readonly palette: readonly string[]
  /** By `cellIndex`: 0 where untouched, which is not the same as air, or else a palette index plus one. */
  readonly cells: Uint16Array
}

/** Blocks set by hand, at absolute positions. They lie over whatever is generated. */
export type Edits = ReadonlyMap<number, EditedSection>

export const NO_EDITS: Edits = new Map()

export interface BlockChange {
  readonly at: Vec3
  /** A block state, or undefined to hand the cell back to the generator. */
  readonly state: string | undefined
}

export function sectionKey(sectionX: number, sectionY: number, sectionZ: number): number {
  return chunkKey(sectionX, sectionZ) * 32 + sectionY - chunkOf(MIN_Y)
}

/** Height is the fastest axis, as in a `Volume`. */
export function cellIndex(x: number, y: number, z: number): number {
  return (localOf(z) << 8) | (localOf(x) << 4) | localOf(y)
}

/** The state that was set by hand at a position, if any. */
export function editAt(edits: Edits, x: number, y: number, z: number): string | undefined {
  if (y < MIN_Y || y > MAX_Y) return undefined
  const section = edits.get(sectionKey(chunkOf(x), chunkOf(y), chunkOf(z)))
  const cell = section?.cells[cellIndex(x, y, z)]
  return cell ? section.palette[cell - 1] : undefined
}

/** Copies only the sections that change. Returns the same object if nothing does. */
export function withChanges(edits: Edits, changes: Iterable<BlockChange>): Edits {
  const drafts = new Map<number, EditedSection & { palette: string[] }>()
  for (const { at, state } of changes) {
    const [x, y, z] = at
    if (y < MIN_Y || y > MAX_Y) continue
    const key = sectionKey(chunkOf(x), chunkOf(y), chunkOf(z))
    let draft = drafts.get(key)
    if (!draft) {
      if (editAt(edits, x, y, z) === state) continue
      const old = edits.get(key)
      draft = {
        sectionX: chunkOf(x),
        sectionY: chunkOf(y),
        sectionZ: chunkOf(z),
        palette: [...(old?.palette ?? [])],
        cells: old?.cells.slice() ?? new Uint16Array(SECTION_CELLS),
      }
      drafts.set(key, draft)
    }
    draft.cells[cellIndex(x, y, z)] =
      state === undefined ? 0 : draft.palette.indexOf(state) + 1 || draft.palette.push(state)
  }
  if (drafts.size === 0) return edits
  const next = new Map(edits)
  for (const [key, draft] of drafts) {
    if (draft.cells.some((cell) => cell !== 0)) next.set(key, draft)
    else next.delete(key)
  }
  return next
}

export function sectionArea({ sectionX, sectionZ }: EditedSection): Area {
  return chunkArea(sectionX, sectionZ)
}

/** Calls `visit` with the world position and palette index of every touched cell. */
export function forEachEdit(
  section: EditedSection,
  visit: (x: number, y: number, z: number, paletteIndex: number) => void,
): void {
  const { cells } = section
  const x0 = section.sectionX * CHUNK_SIZE
  const y0 = section.sectionY * CHUNK_SIZE
  const z0 = section.sectionZ * CHUNK_SIZE
  for (let i = 0; i < SECTION_CELLS; i++) {
    if (cells[i] !== 0) visit(x0 + ((i >> 4) & 15), y0 + (i & 15), z0 + (i >> 8), cells[i] - 1)
  }
}
