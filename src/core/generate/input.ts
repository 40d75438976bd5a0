import type { WorldInput } from '../document/document.ts'
import { heightmapOf } from '../document/heightmap.ts'
import { stampsInUse } from './own/models.ts'

/** What generation reads of a document, apart from its shaping. Parts that are the same stay the same objects. */
export function generatedFrom(document: WorldInput): WorldInput {
  const { recipe, villages } = document
  return { recipe, villages, heightmap: heightmapOf(document), stamps: stampsInUse(document) }
}
