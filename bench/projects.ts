/** Saving and opening a project of ten million edited blocks. */
import { createDocument } from '../src/core/document/document.ts'
import { SECTION_CELLS, sectionKey, type EditedSection, type Edits } from '../src/core/document/edits.ts'
import { PRESETS } from '../src/core/document/presets.ts'
import { packDocument } from '../src/core/formats/document.ts'
import { readingProject, writingProject } from '../src/core/formats/project.ts'
import { finish, type Steps } from '../src/core/formats/steps.ts'
import { createRandom } from '../src/core/math/hash.ts'
import { check, time } from './timing.ts'

const BLOCKS = 10_000_000
const SIDE_IN_SECTIONS = 25
const MIX = ['stone', 'cobblestone', 'andesite', 'mossy_cobblestone', 'gravel'].map(
  (name) => `minecraft:${name}`,
)

/** A slab 400 blocks a side in which each block is drawn from a mix, which is the worst case for runs and for zip. */
export function tenMillionEdits(): Edits {
  const random = createRandom(1)
  const edits = new Map<number, EditedSection>()
  for (let i = 0; i * SECTION_CELLS < BLOCKS; i++) {
    const cells = new Uint16Array(SECTION_CELLS).map(() => 1 + Math.floor(random() * MIX.length))
    const sectionX = i % SIDE_IN_SECTIONS
    const sectionZ = Math.floor(i / SIDE_IN_SECTIONS) % SIDE_IN_SECTIONS
    const sectionY = Math.floor(i / SIDE_IN_SECTIONS ** 2)
    edits.set(sectionKey(sectionX, sectionY, sectionZ), { sectionX, sectionY, sectionZ, palette: MIX, cells })
  }
  return edits
}

function sameBlocks(a: Edits, b: Edits): boolean {
  const same = ([key, { palette, cells }]: [number, EditedSection]): boolean => {
    const other = b.get(key)
    return !!other && cells.every((cell, i) => palette[cell - 1] === other.palette[other.cells[i] - 1])
  }
  return a.size === b.size && [...a].every(same)
}

/** The page can draw between any two steps, so the longest is the longest that it stands still. */
function timeSteps<Result>(steps: Steps<Result>): { result: Result; total: number; longest: number } {
  let step!: IteratorResult<void, Result>
  const times: number[] = []
  do times.push(time(() => (step = steps.next())))
  while (!step.done)
  return { result: step.value, total: times.reduce((sum, each) => sum + each), longest: Math.max(...times) }
}

export function measureProjects(): Record<string, number> {
  const document = { ...createDocument(PRESETS[0].recipe), edits: tenMillionEdits() }
  const saved = timeSteps(writingProject({ document }))
  const opened = timeSteps(readingProject(saved.result))
  check(sameBlocks(document.edits, opened.result.document.edits), 'the project came back with other blocks')

  const packed = finish(packDocument(document))
  const [[key, section]] = document.edits
  const edits = new Map(document.edits).set(key, { ...section, cells: section.cells.with(0, 0) })
  return {
    projectSaveMs: saved.total,
    projectOpenMs: opened.total,
    projectBytes: saved.result.length,
    projectLongestStepMs: Math.max(saved.longest, opened.longest),
    projectRepackOneEditMs: time(() => finish(packDocument({ ...document, edits }, packed))),
  }
}
