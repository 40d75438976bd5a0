import type { WorldDocument } from '../../document/document.ts'
import type { Clip, Stamp } from '../../document/stamps.ts'
import { isModelId, type StampUse } from '../../document/stampUse.ts'
import { CHUNK_SIZE } from '../../voxels/coords.ts'
import { ownBuilding } from './building.ts'
import { keptOn, modelIdOf, stampsInUse } from './models.ts'
import { ownStock } from './tree.ts'

const READERS = { tree: ownStock, building: ownBuilding } satisfies Record<
  StampUse['as'],
  (clip: Clip) => unknown
>

function checkUse({ name, clip }: Stamp, as: StampUse['as']): void {
  try {
    READERS[as](clip)
  } catch (error) {
    throw new Error(`"${name}" cannot be a ${as}. ${(error as Error).message}`, { cause: error })
  }
}

/** Throws an Error if a stamp cannot be what it is marked as, or if one that is kept is not there. */
export function checkOwnModels(document: WorldDocument): void {
  for (const stamp of document.stamps) if (stamp.use) checkUse(stamp, stamp.use.as)
  const stamps = new Map(stampsInUse(document).map((stamp) => [modelIdOf(stamp.clip), stamp]))
  const checkKept = (kinds: readonly string[], as: StampUse['as'], keeper: string, remedy: string): void => {
    for (const id of kinds.filter(isModelId)) {
      const stamp = stamps.get(id)
      if (!stamp) throw new Error(`${keeper} keeps a ${as} that needs its stamp. ${remedy}`)
      checkUse(stamp, as)
    }
  }
  for (const pin of document.shaping.pins.values()) {
    if (keptOn(pin).length === 0) continue
    const keeper = `The pinned ground at ${pin.chunkX * CHUNK_SIZE}, ${pin.chunkZ * CHUNK_SIZE}`
    for (const [as, kept] of [['tree', pin.trees] as const, ['building', pin.houses] as const]) {
      const kinds = kept.map(({ kind }) => kind)
      checkKept(kinds, as, keeper, 'Release it with the Pins tool to do without the stamp.')
    }
  }
  for (const { lock, at } of Object.values(document.villages)) {
    const kinds = (lock?.own ?? []).map(({ id }) => id)
    checkKept(
      kinds,
      'building',
      `The locked village at ${at?.join(', ')}`,
      'Unlock it to do without the stamp.',
    )
  }
}
