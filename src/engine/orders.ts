import type { WorldDocument, WorldInput } from '../core/document/document.ts'
import { sectionArea, type EditedSection, type Edits } from '../core/document/edits.ts'
import type { Generator } from '../core/generate/generator.ts'
import { grow, overlaps, union, type Area } from '../core/math/geometry.ts'
import { LIGHT_MARGIN } from '../core/mesh/light.ts'
import { areaOf, placeOf, type TileSpec } from './tiles.ts'

/** A tile to be made, with all that it is made from. */
export interface Order {
  readonly spec: TileSpec
  readonly place: string
  readonly key: string
  readonly generatedKey: string
  readonly editsKey: string
  readonly snapshot: Snapshot
  readonly edits: readonly EditedSection[]
}

const sectionIds = new WeakMap<EditedSection, number>()
let sectionCount = 0

/** Sections are never written to, so one's identity stands for its content. */
function idOf(section: EditedSection): number {
  if (!sectionIds.has(section)) sectionIds.set(section, ++sectionCount)
  return sectionIds.get(section)!
}

/** One version of the document, as the engine needs it. */
export class Snapshot {
  readonly input: WorldInput
  readonly edits: Edits
  readonly keys: ReturnType<Generator['keys']>
  /** Where there is anything to draw, if not everywhere. */
  readonly bounds: Area | undefined
  private readonly sections: { section: EditedSection; area: Area }[]

  constructor({ recipe, villages, edits }: WorldDocument, generator: Generator, previous?: Snapshot) {
    const same = previous?.input.recipe === recipe && previous.input.villages === villages
    this.input = same ? previous.input : { recipe, villages }
    this.edits = edits
    this.keys = generator.keys(this.input)
    this.sections = [...edits.values()].map((section) => ({ section, area: sectionArea(section) }))
    const bounds = generator.bounds(this.input)
    this.bounds = bounds && this.sections.reduce((all, { area }) => union(all, area), bounds)
  }

  order(spec: TileSpec): Order {
    const reach = grow(areaOf(spec), LIGHT_MARGIN)
    const edits = this.sections.filter(({ area }) => overlaps(area, reach)).map(({ section }) => section)
    const generatedKey = spec.stride === 1 ? this.keys.near : this.keys.far
    const editsKey = edits.map(idOf).join()
    const key = `${generatedKey} ${spec.stride} ${spec.rough ? 'rough' : spec.caves} ${editsKey}`
    return { spec, place: placeOf(spec), key, generatedKey, editsKey, snapshot: this, edits }
  }
}
