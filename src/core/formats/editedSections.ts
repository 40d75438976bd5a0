/**
 * Hand edits as plain data. Each touched 16 x 16 x 16 section is
 *
 *   { "section": [x, y, z], "palette": ["minecraft:stone", ...], "runs": [count, value, count, value, ...] }
 *
 * The runs cover the section's 4,096 cells with y fastest, then x, then z. A value of 0 is an untouched cell;
 * any other is a position in the palette, counted from 1.
 */
import { z } from 'zod'
import { parseState } from '../blocks/state.ts'
import { SECTION_CELLS, sectionKey, type EditedSection, type Edits } from '../document/edits.ts'
import { chunkOf, MAX_Y, MIN_Y, WORLD_REACH } from '../voxels/coords.ts'

interface SectionData {
  readonly section: readonly [x: number, y: number, z: number]
  readonly palette: readonly string[]
  readonly runs: readonly number[]
}

/** Sections never change, so saving again only encodes the new ones. */
const encoded = new WeakMap<EditedSection, SectionData>()

function encodeSection({ sectionX, sectionY, sectionZ, palette, cells }: EditedSection): SectionData {
  const used: string[] = []
  const runs: number[] = []
  for (let start = 0, end = 0; start < SECTION_CELLS; start = end) {
    while (end < SECTION_CELLS && cells[end] === cells[start]) end++
    const state = palette[cells[start] - 1]
    runs.push(end - start, cells[start] === 0 ? 0 : used.indexOf(state) + 1 || used.push(state))
  }
  return { section: [sectionX, sectionY, sectionZ], palette: used, runs }
}

/** In order of position, so that the same edits give the same file. */
export function encodeEdits(edits: Edits): SectionData[] {
  return [...edits]
    .sort(([a], [b]) => a - b)
    .map(([, section]) => {
      const data = encoded.get(section) ?? encodeSection(section)
      encoded.set(section, data)
      return data
    })
}

function decodeSection({
  section: [sectionX, sectionY, sectionZ],
  palette,
  runs,
}: SectionData): EditedSection {
  const cells = new Uint16Array(SECTION_CELLS)
  for (let i = 0, start = 0; i < runs.length; start += runs[i], i += 2)
    cells.fill(runs[i + 1], start, start + runs[i])
  return { sectionX, sectionY, sectionZ, palette, cells }
}

function runsFit({ palette, runs }: SectionData): boolean {
  const covered = runs.reduce((sum, number, i) => (i % 2 === 0 ? sum + number : sum), 0)
  const inPalette = runs.every((number, i) => i % 2 === 0 || number <= palette.length)
  return runs.length % 2 === 0 && covered === SECTION_CELLS && inPalette
}

const blockState = z.string().superRefine((text, context) => {
  try {
    parseState(text)
  } catch (error) {
    context.addIssue({ code: 'custom', message: (error as Error).message })
  }
})

function sectionWithin(min: number, max: number): z.ZodInt {
  const error = 'expected a section inside the world'
  return z.int({ error }).min(chunkOf(min), { error }).max(chunkOf(max), { error })
}

// The camera sees, and so can edit, a little past the edge of the world's reach.
const across = sectionWithin(-2 * WORLD_REACH, 2 * WORLD_REACH)

const sectionSchema = z
  .strictObject({
    section: z.tuple([across, sectionWithin(MIN_Y, MAX_Y), across]),
    palette: z.array(blockState).max(SECTION_CELLS),
    runs: z.array(z.int().nonnegative()),
  })
  .refine(runsFit, `expected runs that cover ${SECTION_CELLS} cells with blocks of the palette`)

export const editsSchema: z.ZodType<Edits> = z
  .array(sectionSchema)
  .refine((list) => new Set(list.map(({ section }) => sectionKey(...section))).size === list.length, {
    error: 'expected each section once',
  })
  .transform((list) => new Map(list.map((data) => [sectionKey(...data.section), decodeSection(data)])))
