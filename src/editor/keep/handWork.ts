import type { WorldDocument } from '../../core/document/document.ts'
import type { Edits } from '../../core/document/edits.ts'
import { heightmapOf } from '../../core/document/heightmap.ts'
import { counted } from '../../core/math/words.ts'

function countBlocks(edits: Edits): number {
  let count = 0
  for (const { cells } of edits.values()) for (let i = 0; i < cells.length; i++) if (cells[i] !== 0) count++
  return count
}

function ifAny(count: number, thing: string): string[] {
  return count > 0 ? [counted(count, thing)] : []
}

function describeLandWork(document: WorldDocument): string[] {
  const { villages, shaping } = document
  const layers = [...shaping.masks.values()].map((tile) => tile.layers)
  return [
    ...(heightmapOf(document) ? ['the heightmap’s pixels'] : []),
    ...(layers.some(({ offset, weight }) => offset ?? weight) ? ['sculpted ground'] : []),
    ...(layers.some(({ biome, trees, noBuild }) => biome ?? trees ?? noBuild) ? ['painted areas'] : []),
    ...ifAny(shaping.pins.size, 'pinned chunk'),
    ...ifAny(shaping.roads.size, 'drawn road'),
    ...ifAny(shaping.rivers.size, 'drawn river'),
    ...ifAny(Object.keys(villages).length, 'changed village'),
    ...(shaping.spawn ? ['your spawn'] : []),
  ]
}

/** Whether anything was done to the world by hand. Stamps lie outside it. */
export function hasHandWork(document: WorldDocument): boolean {
  return document.edits.size > 0 || describeLandWork(document).length > 0
}

/** All that a document holds besides its recipe, in words. */
function describeHandWork(document: WorldDocument): string[] {
  return [
    ...ifAny(countBlocks(document.edits), 'edited block'),
    ...describeLandWork(document),
    ...ifAny(document.stamps.length, 'stamp'),
    ...ifAny(document.ownBlocks.length, 'own block'),
    ...ifAny(document.snapshots.length, 'snapshot'),
  ]
}

/** What a recipe or a link of the document lacks, as a sentence. */
export function leftOut(document: WorldDocument): string | undefined {
  const parts = describeHandWork(document)
  return parts.length > 0 ? `Left out: ${new Intl.ListFormat('en-GB').format(parts)}.` : undefined
}
