/** Random documents, and a way to compare documents by what they mean. */
import fc from 'fast-check'
import { createDocument, type WorldDocument } from '../../../src/core/document/document.ts'
import {
  SECTION_CELLS,
  sectionKey,
  type EditedSection,
  type Edits,
} from '../../../src/core/document/edits.ts'
import { describe, type Param } from '../../../src/core/document/params.ts'
import { recipeSchema } from '../../../src/core/document/recipe/index.ts'
import { MASK_TILE, NO_SHAPING } from '../../../src/core/document/shaping.ts'
import { VILLAGE_STYLES } from '../../../src/core/document/recipe/biomeOptions.ts'
import { createRandom } from '../../../src/core/math/hash.ts'
import { chunkKey } from '../../../src/core/voxels/coords.ts'

/** JSON has one zero. */
const between = (min: number, max: number) => fc.double({ min, max, noNaN: true }).map((value) => value + 0)
const anyText = (maxLength: number) => fc.string({ unit: 'binary', maxLength: maxLength / 2 })

function anyValue(param: Param): fc.Arbitrary<unknown> {
  switch (param.kind) {
    case 'number':
      return param.integer ? fc.integer({ min: param.min, max: param.max }) : between(param.min, param.max)
    case 'toggle':
      return fc.boolean()
    case 'text':
      return anyText(param.maxLength)
    case 'choice':
      return fc.constantFrom(...Object.keys(param.options))
    case 'curve': {
      const point = fc.tuple(
        between(param.input.min, param.input.max),
        between(param.output.min, param.output.max),
      )
      return fc
        .uniqueArray(point, { minLength: 2, maxLength: 6, selector: ([input]) => input })
        .map((points) => points.sort((a, b) => a[0] - b[0]))
    }
    case 'list':
      return fc.array(anyValue(param.item), { minLength: param.minItems, maxLength: param.minItems + 2 })
    case 'group':
      return fc.record(
        Object.fromEntries(Object.entries(param.fields).map(([key, field]) => [key, anyValue(field)])),
      )
  }
}

export const anyRecipe = anyValue(describe(recipeSchema))
  .map((values) => recipeSchema.safeParse(values).data)
  .filter((recipe) => recipe !== undefined)

const STATES = ['minecraft:air', 'minecraft:stone', 'minecraft:oak_log[axis=x]', 'somemod:engine[speed=3]']

/** Runs of about `run` cells, from a palette with entries that go unused. */
export function sectionOf(
  [sectionX, sectionY, sectionZ]: readonly number[],
  seed: number,
  blocks = 4,
  run = 9,
) {
  const random = createRandom(seed)
  const palette = Array.from({ length: blocks }, (_, i) => STATES[i] ?? `mod:block_${seed & 3}_${i}`)
  const cells = new Uint16Array(SECTION_CELLS)
  for (let at = 0; at < SECTION_CELLS;) {
    const end = at + Math.ceil(random() * run)
    cells.fill(Math.floor(random() * (blocks + 1)), at, end)
    at = end
  }
  cells[seed & 4095] ||= 1
  return { sectionX, sectionY, sectionZ, palette, cells }
}

export function editsOf(sections: readonly EditedSection[]): Edits {
  return new Map(sections.map((s) => [sectionKey(s.sectionX, s.sectionY, s.sectionZ), s]))
}

const across = fc.oneof(
  { weight: 4, arbitrary: fc.integer({ min: -5, max: 4 }) },
  fc.integer({ min: -62_500, max: 62_500 }),
)
export const anySection = fc
  .tuple(
    fc.tuple(across, fc.integer({ min: -4, max: 19 }), across),
    fc.nat(),
    fc.constantFrom(1, 4, 70, 300, 4096),
    fc.constantFrom(1, 9, 300, 50_000),
  )
  .map((parts) => sectionOf(...parts))

const coordinate = fc.integer({ min: -1_000_000, max: 1_000_000 })
const anyVillages = fc.dictionary(
  fc.constantFrom('0,0', '-3,12', 'added-1', 'added-70'),
  fc.record(
    {
      at: fc.tuple(coordinate, coordinate),
      deleted: fc.constant(true as const),
      roll: fc.nat(),
      style: fc.constantFrom(...(Object.keys(VILLAGE_STYLES) as (keyof typeof VILLAGE_STYLES)[])),
      lock: anyRecipe.map(({ seed, villages }) => ({ seed, settings: villages })),
    },
    { requiredKeys: [] },
  ),
)

const anyMask = fc
  .tuple(across, across, fc.integer({ min: -9000, max: 9000 }))
  .map(([tileX, tileZ, step]) => {
    const offset = new Int16Array(MASK_TILE * MASK_TILE).map((_, i) => 1 + (i % 3) * step)
    return [chunkKey(tileX, tileZ), { tileX, tileZ, layers: { offset } }] as const
  })
const nearby = fc.tuple(between(-200, 200), between(-200, 200))
const anyLines = fc
  .array(
    fc.record({
      width: fc.integer({ min: 1, max: 9 }),
      points: fc.array(nearby, { minLength: 2, maxLength: 4 }),
    }),
    { maxLength: 2 },
  )
  .map((lines) => new Map(lines.map((line, i) => [i + 1, line])))
const anyShaping = fc
  .record({
    masks: fc.array(anyMask, { maxLength: 2 }).map((tiles) => new Map(tiles)),
    roads: anyLines,
    rivers: anyLines,
    spawn: fc.option(fc.tuple(coordinate, coordinate), { nil: undefined }),
  })
  .map((parts) => ({ ...NO_SHAPING, ...parts }))

const anyStamp = fc.tuple(anyText(60), anySection).map(([name, { palette, cells }]) => ({
  name,
  clip: { size: [8, 32, 16] as const, palette, cells },
}))

export const anyDocument: fc.Arbitrary<WorldDocument> = fc
  .record({
    recipe: anyRecipe,
    villages: anyVillages,
    shaping: anyShaping,
    stamps: fc.array(anyStamp, { maxLength: 1 }),
    edits: fc.array(anySection, { maxLength: 6 }).map(editsOf),
  })
  .map((parts) => ({ ...createDocument(parts.recipe), ...parts }))

const place = fc.tuple(between(-1e6, 1e6), between(-128, 4000), between(-1e6, 1e6))
export const anyCover = fc.record(
  { name: anyText(80), viewpoint: fc.record({ position: place, target: place }), thumbnail: fc.uint8Array() },
  { requiredKeys: [] },
)

/** The order of a section's palette means nothing, so each cell is given by its block's name. */
export function meaningOf(document: WorldDocument) {
  const blocks = ({ palette, cells, ...place }: EditedSection) => ({
    ...place,
    blocks: Array.from(cells, (cell) => palette[cell - 1]).join(' '),
  })
  return {
    ...document,
    edits: Object.fromEntries([...document.edits].map(([key, section]) => [key, blocks(section)])),
  }
}
