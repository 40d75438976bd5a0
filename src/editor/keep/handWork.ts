import type { WorldDocument } from '../../core/document/document.ts'
import type { Edits } from '../../core/document/edits.ts'

/** Whether anything was done to the land by hand. Stamps lie outside it. */
export function hasHandWork({ edits, villages }: WorldDocument): boolean {
  return edits.size > 0 || Object.keys(villages).length > 0
}

function countBlocks(edits: Edits): number {
  let count = 0
  for (const { cells } of edits.values()) for (let i = 0; i < cells.length; i++) if (cells[i] !== 0) count++
  return count
}

function counted(count: number, one: string, many = `${one}s`): string[] {
  return count > 0 ? [`${count.toLocaleString('en')} ${count === 1 ? one : many}`] : []
}

/** All that a document holds besides its recipe, in words. */
export function describeHandWork({ edits, villages }: WorldDocument): string[] {
  return [
    ...counted(countBlocks(edits), 'edited block'),
    ...counted(Object.keys(villages).length, 'changed village'),
  ]
}

/** What a recipe or a link of the document lacks, as a sentence. */
export function leftOut(document: WorldDocument): string | undefined {
  const parts = describeHandWork(document)
  return parts.length > 0 ? `Left out: ${new Intl.ListFormat('en-GB').format(parts)}.` : undefined
}
