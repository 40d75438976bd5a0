/** The stamps that the generator uses: those that are marked, and those that pins and locked villages still keep. */
import { reorient } from '../../blocks/orientation.ts'
import { AIR, sharedId } from '../../blocks/registry.ts'
import { formatState, parseState } from '../../blocks/state.ts'
import type { WorldInput } from '../../document/document.ts'
import { NO_SHAPING, type Pin, type Shaping } from '../../document/shaping.ts'
import type { Clip, Stamp } from '../../document/stamps.ts'
import { isModelId, type ModelId, type ModelKind, type TreeUse } from '../../document/stampUse.ts'
import { digest } from '../../math/hash.ts'
import { cached, perObject } from '../../math/memo.ts'
import { nameNumbers } from '../shaping/names.ts'

export interface OwnTree extends Omit<TreeUse, 'as'> {
  readonly id: ModelId
}

const NONE: readonly Stamp[] = []

/** An id names its content, so one table serves every document that this thread has met. */
const clips = new Map<ModelId, Clip>()

export const modelIdOf = perObject(
  ({ size, palette, cells }: Clip): ModelId =>
    `own:${digest(JSON.stringify([size, palette, nameNumbers(cells)]))}`,
)

/** For an id of an input that `stampsInUse` has seen. */
export function clipOf(id: ModelId): Clip {
  return clips.get(id)!
}

/** The block for each value of a cell, by twice the quarter turns, and one more if it is mirrored first. */
export const turnedBlocks = perObject(({ palette }: Clip): readonly Uint16Array[] => {
  const states = palette.map(parseState)
  return Array.from({ length: 8 }, (_, turn) => {
    const turned = states.map((state) => ({
      ...state,
      properties: reorient(state.properties, turn >> 1, (turn & 1) === 1),
    }))
    return Uint16Array.from([AIR, ...turned.map((state) => sharedId(formatState(state)))])
  })
})

export const keptOn = perObject(({ trees, houses }: Pin) =>
  [...trees, ...houses].map(({ kind }) => kind).filter(isModelId),
)

const keptByPins = perObject((pins: Shaping['pins']) => new Set([...pins.values()].flatMap(keptOn)))

function keptModels({ shaping = NO_SHAPING, villages }: WorldInput): Set<ModelId> {
  const locked = Object.values(villages).flatMap(({ lock }) => lock?.own ?? [])
  return new Set([...keptByPins(shaping.pins), ...locked.map(({ id }) => id)])
}

const selections = perObject<readonly Stamp[], Map<string, readonly Stamp[]>>(() => new Map())

/** The same array for the same choice of the same stamps. It also numbers their blocks: see `sharedId`. */
export const stampsInUse = perObject((input: WorldInput): readonly Stamp[] => {
  const { stamps = NONE } = input
  if (stamps.length === 0) return NONE
  const kept = keptModels(input)
  const used = stamps.filter(({ use, clip }) => use ?? (kept.size > 0 && kept.has(modelIdOf(clip))))
  if (used.length === 0) return NONE
  for (const { clip } of used) {
    if (clips.has(modelIdOf(clip))) continue
    turnedBlocks(clip)
    clips.set(modelIdOf(clip), clip)
  }
  const key = used.map((stamp) => stamps.indexOf(stamp)).join()
  return cached(selections(stamps), key, () => used)
})

export function ownTrees(input: WorldInput): OwnTree[] {
  return stampsInUse(input).flatMap(({ clip, use }) =>
    use?.as === 'tree' ? [{ id: modelIdOf(clip), biomes: use.biomes, share: use.share }] : [],
  )
}

export function ownBuildings(input: WorldInput): ModelKind[] {
  return stampsInUse(input).flatMap(({ name, clip, use }) =>
    use?.as === 'building' ? [{ id: modelIdOf(clip), name, role: use.role, share: use.share }] : [],
  )
}
