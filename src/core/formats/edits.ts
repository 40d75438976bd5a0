/** Block edits as files, one for each region of 4 x 4 chunks. docs/projects.md gives the layout. */
import { strFromU8, strToU8 } from 'fflate'
import { parseState } from '../blocks/state.ts'
import { NO_EDITS, SECTION_CELLS, sectionKey, type EditedSection, type Edits } from '../document/edits.ts'
import { CHUNK_SIZE, chunkOf, MIN_Y, WORLD_HEIGHT, WORLD_REACH } from '../voxels/coords.ts'
import { filesUnder, type Files } from './files.ts'
import type { Steps } from './steps.ts'

const EDITS_FOLDER = 'edits/'

const NAME = /^edits\/(0|-?[1-9]\d*)\.(0|-?[1-9]\d*)\.bin$/
const SIDE = 4
const LEVELS = WORLD_HEIGHT / CHUNK_SIZE
const PLACES = SIDE * SIDE * LEVELS
// The camera sees, and so can edit, a little past the edge of the world's reach.
const FARTHEST_REGION = (2 * WORLD_REACH) / (SIDE * CHUNK_SIZE)
const LONGEST_VARINT = 4

function nameOf({ sectionX, sectionZ }: EditedSection): string {
  return `${EDITS_FOLDER}${Math.floor(sectionX / SIDE)}.${Math.floor(sectionZ / SIDE)}.bin`
}

function placeOf({ sectionX, sectionY, sectionZ }: EditedSection): number {
  return ((sectionZ & (SIDE - 1)) * SIDE + (sectionX & (SIDE - 1))) * LEVELS + sectionY - chunkOf(MIN_Y)
}

/** Returns where the next one goes. */
function putVarint(bytes: Uint8Array, at: number, number: number): number {
  for (; number > 127; number >>= 7) bytes[at++] = number | 128
  bytes[at] = number
  return at + 1
}

/** Blocks are numbered as they are met, so the same blocks give the same file however they were reached. */
function encodeRegion(sections: EditedSection[]): Uint8Array {
  const values = new Map<string, number>()
  const body = new Uint8Array(sections.length * (SECTION_CELLS + 1) * LONGEST_VARINT)
  let at = 0
  for (const section of sections.sort((a, b) => placeOf(a) - placeOf(b))) {
    const { cells, palette } = section
    const valueOf = new Int32Array(palette.length + 1)
    at = putVarint(body, at, placeOf(section))
    for (let start = 0, end = 0; start < SECTION_CELLS; start = end) {
      const cell = cells[start]
      while (end < SECTION_CELLS && cells[end] === cell) end++
      if (cell !== 0 && valueOf[cell] === 0) {
        const state = palette[cell - 1]
        if (!values.has(state)) values.set(state, values.size + 1)
        valueOf[cell] = values.get(state)!
      }
      const repeats = end - start > 1
      at = putVarint(body, at, valueOf[cell] * 2 + Number(repeats))
      if (repeats) at = putVarint(body, at, end - start)
    }
  }
  const names = strToU8([...values.keys()].join('\n'))
  const file = new Uint8Array(6 + names.length + at)
  const header = new DataView(file.buffer)
  header.setUint16(0, sections.length, true)
  header.setUint32(2, names.length, true)
  file.set(names, 6)
  file.set(body.subarray(0, at), 6 + names.length)
  return file
}

function sectionsIn(file: Uint8Array): number {
  return file[0] | (file[1] << 8)
}

function decodeRegion(name: string, file: Uint8Array): EditedSection[] {
  const [regionX, regionZ] = (NAME.exec(name) ?? []).slice(1).map(Number)
  if (!(Math.max(Math.abs(regionX), Math.abs(regionZ)) <= FARTHEST_REGION))
    throw new Error('Its name is not that of a region inside the world.')
  if (file.length < 6) throw new Error('It is cut short.')
  let at = 6 + new DataView(file.buffer, file.byteOffset).getUint32(2, true)
  if (at > file.length) throw new Error('It is cut short.')
  const states = at > 6 ? strFromU8(file.subarray(6, at)).split('\n') : []
  states.forEach(parseState)

  function varint(): number {
    for (let number = 0, shift = 0; shift < 7 * LONGEST_VARINT; shift += 7) {
      if (at === file.length) throw new Error('It is cut short.')
      const byte = file[at++]
      number |= (byte & 127) << shift
      if (byte < 128) return number
    }
    throw new Error('A number in it is too large.')
  }

  const sections: EditedSection[] = []
  for (let count = sectionsIn(file), last = -1; count > 0; count--) {
    const place = varint()
    if (place <= last || place >= PLACES)
      throw new Error('Its sections are out of order or outside the world.')
    last = place
    const palette: string[] = []
    const cellOf = new Uint16Array(states.length + 1)
    const cells = new Uint16Array(SECTION_CELLS)
    for (let start = 0; start < SECTION_CELLS;) {
      const run = varint()
      const value = run >> 1
      const end = start + (run & 1 ? varint() : 1)
      if (value > states.length) throw new Error('It uses a block that it does not name.')
      if (end === start || end > SECTION_CELLS) throw new Error('A run does not fit its section.')
      const cell = value && (cellOf[value] ||= palette.push(states[value - 1]))
      while (start < end) cells[start++] = cell
    }
    if (palette.length === 0) continue
    const column = Math.floor(place / LEVELS)
    sections.push({
      sectionX: regionX * SIDE + (column % SIDE),
      sectionY: (place % LEVELS) + chunkOf(MIN_Y),
      sectionZ: regionZ * SIDE + Math.floor(column / SIDE),
      palette,
      cells,
    })
  }
  if (at < file.length) throw new Error('It goes on after its last section.')
  return sections
}

/** Given earlier edits and their files, it encodes only the regions that differ, and keeps the other files. */
export function* packEdits(edits: Edits, earlier = NO_EDITS, earlierFiles: Files = {}): Steps<Files> {
  const files = { ...filesUnder(EDITS_FOLDER, earlierFiles) }
  if (edits === earlier) return files
  const changed = new Map<string, EditedSection[]>()
  for (const [key, section] of edits) if (earlier.get(key) !== section) changed.set(nameOf(section), [])
  for (const [key, section] of earlier) if (!edits.has(key)) changed.set(nameOf(section), [])
  yield
  for (const section of edits.values()) changed.get(nameOf(section))?.push(section)
  for (const [name, sections] of changed) {
    yield
    if (sections.length > 0) files[name] = encodeRegion(sections)
    else delete files[name]
  }
  return files
}

/** Without decoding them. */
export function countSections(files: Files): number {
  return Object.values(filesUnder(EDITS_FOLDER, files)).reduce((sum, file) => sum + sectionsIn(file), 0)
}

export function* unpackEdits(files: Files): Steps<Edits> {
  const edits = new Map<number, EditedSection>()
  for (const [name, file] of Object.entries(filesUnder(EDITS_FOLDER, files))) {
    try {
      for (const section of decodeRegion(name, file))
        edits.set(sectionKey(section.sectionX, section.sectionY, section.sectionZ), section)
    } catch (error) {
      throw new Error(`${name} has a fault. ${(error as Error).message}`, { cause: error })
    }
    yield
  }
  return edits
}
