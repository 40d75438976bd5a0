import { ownKindOf, type OwnKind } from '../core/blocks/own.ts'
import type { WorldDocument, WorldInput } from '../core/document/document.ts'
import { sectionArea, type EditedSection, type Edits } from '../core/document/edits.ts'
import { MASK_TILE, NO_SHAPING, type MaskTile } from '../core/document/shaping.ts'
import type { Generator } from '../core/generate/generator.ts'
import { generatedFrom } from '../core/generate/input.ts'
import { activeShaping } from '../core/generate/shaping/active.ts'
import { Buckets, squaresIn } from '../core/math/buckets.ts'
import { grow, union, type Area } from '../core/math/geometry.ts'
import { LIGHT_MARGIN } from '../core/mesh/light.ts'
import { areaOf, placeOf, SMALLEST_TILE, type TileSpec } from './tiles.ts'

/** A tile to be made, with all that it is made from. */
export interface Order {
  readonly spec: TileSpec
  readonly place: string
  /** Names all of that but the place of the cut, which `isCutAs` compares. */
  readonly key: string
  /** The same without the shaping elsewhere, which seldom changes the tile. */
  readonly ownKey: string
  readonly generatedKey: string
  readonly editsKey: string
  readonly masksKey: string
  readonly snapshot: Snapshot
  readonly edits: readonly EditedSection[]
}

const ids = new WeakMap<EditedSection | MaskTile, number>()
let idCount = 0

/** Sections and mask tiles are never written to, so one's identity stands for its content. */
function idOf(part: EditedSection | MaskTile): number {
  if (!ids.has(part)) ids.set(part, ++idCount)
  return ids.get(part)!
}

/** One version of the document, as the engine needs it. */
export class Snapshot {
  readonly input: WorldInput
  /** What the main thread generates from. In a stroke it lags, or every move of the pointer would replan the land. */
  readable: WorldInput
  readonly edits: Edits
  /** The project's own blocks, without their pixels. */
  readonly ownKinds: readonly OwnKind[]
  readonly keys: ReturnType<Generator['keys']>
  readonly shapingKey: string
  /** Where there is anything to draw, if not everywhere. */
  readonly bounds: Area | undefined
  private readonly ownKey: string
  private readonly sections: Buckets<EditedSection>

  constructor(document: WorldDocument, generator: Generator, previous?: Snapshot) {
    const { edits } = document
    const parts = generatedFrom(document)
    const { shaping, key } = activeShaping(document)
    const same =
      previous?.shapingKey === key &&
      Object.entries(parts).every(([part, value]) => previous.input[part as keyof WorldInput] === value) &&
      previous.input.shaping?.spawn === shaping.spawn
    this.input = same ? previous.input : { ...parts, ...(shaping !== NO_SHAPING && { shaping }) }
    this.readable = this.input
    this.shapingKey = key
    this.edits = edits
    this.ownKinds = document.ownBlocks.map(ownKindOf)
    this.ownKey = this.ownKinds.map(({ name, cover, light }) => ` ${name} ${cover} ${light}`).join()
    this.keys = generator.keys(this.input)
    this.sections =
      previous?.edits === edits ? previous.sections : new Buckets(edits.values(), sectionArea, SMALLEST_TILE)
    const bounds = generator.bounds(this.input)
    this.bounds = bounds && [...edits.values()].map(sectionArea).reduce(union, bounds)
  }

  order(spec: TileSpec): Order {
    const area = areaOf(spec)
    const edits = this.sections.overlapping(grow(area, LIGHT_MARGIN))
    const generatedKey = spec.stride === 1 ? this.keys.near : this.keys.far
    const editsKey = edits.length > 0 || this.input.stamps?.length ? edits.map(idOf).join() + this.ownKey : ''
    const { masks } = this.input.shaping ?? NO_SHAPING
    const masksKey = squaresIn(masks, MASK_TILE, area).map(idOf).join()
    // A cut face shows the caves, even from afar.
    const depthsKey = typeof spec.cut === 'object' ? this.keys.ground : ''
    const ownKey = `${generatedKey}${depthsKey} ${spec.stride} ${spec.rough ? 'rough' : spec.caves} ${editsKey} ${masksKey}`
    const key = `${ownKey} ${this.shapingKey}`
    return {
      spec,
      place: placeOf(spec),
      key,
      ownKey,
      generatedKey,
      editsKey,
      masksKey,
      snapshot: this,
      edits,
    }
  }
}
