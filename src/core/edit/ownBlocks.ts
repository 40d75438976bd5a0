/** Changes to a project's own blocks. Each throws an Error that tells the user what is wrong. */
import { LONGEST_BLOCK_LABEL, MOST_OWN_BLOCKS, ownName, type OwnBlock } from '../blocks/own.ts'
import type { WorldDocument } from '../document/document.ts'
import type { Clip } from '../document/stamps.ts'

/** An edited section or a clip. */
type Blocks = Pick<Clip, 'palette' | 'cells'>

export function freeOwnName(blocks: readonly OwnBlock[]): string {
  const names = Array.from({ length: MOST_OWN_BLOCKS }, (_, i) => ownName(i + 1))
  const free = names.find((name) => !blocks.some((block) => block.name === name))
  if (!free) throw new Error(`A project can have at most ${MOST_OWN_BLOCKS} blocks of its own.`)
  return free
}

/** Adds a block, or replaces the one of its name. */
export function withOwnBlock(document: WorldDocument, block: OwnBlock): WorldDocument {
  const { ownBlocks } = document
  if (block.label === '' || block.label.length > LONGEST_BLOCK_LABEL)
    throw new Error(`Give the block a name of 1 to ${LONGEST_BLOCK_LABEL} characters.`)
  if (ownBlocks.some(({ name, label }) => name !== block.name && label === block.label))
    throw new Error(`You already have a block named "${block.label}".`)
  const index = ownBlocks.findIndex(({ name }) => name === block.name)
  return { ...document, ownBlocks: index < 0 ? [...ownBlocks, block] : ownBlocks.with(index, block) }
}

/** How many of a block there are, in the world and in stamps. */
export function countUses({ edits, stamps }: WorldDocument, name: string): number {
  let count = 0
  for (const { palette, cells } of [...edits.values(), ...stamps.map(({ clip }) => clip)]) {
    const wanted = palette.indexOf(name) + 1
    for (let i = 0; wanted > 0 && i < cells.length; i++) if (cells[i] === wanted) count++
  }
  return count
}

/** With the Minecraft block in place of an own one. Blocks that hold none of it come back as they are. */
export function asExported<Some extends Blocks>(blocks: Some, { name, exportsAs }: OwnBlock): Some {
  if (!blocks.palette.includes(name)) return blocks
  const states = blocks.palette.map((state) => (state === name ? exportsAs : state))
  const palette = [...new Set(states)]
  const places = [0, ...states.map((state) => palette.indexOf(state) + 1)]
  return { ...blocks, palette, cells: blocks.cells.map((cell) => places[cell]) }
}

/** Wherever the block was used, its Minecraft block takes its place. */
export function withoutOwnBlock(document: WorldDocument, block: OwnBlock): WorldDocument {
  return {
    ...document,
    ownBlocks: document.ownBlocks.filter(({ name }) => name !== block.name),
    edits: new Map([...document.edits].map(([key, section]) => [key, asExported(section, block)])),
    stamps: document.stamps.map((stamp) => {
      const clip = asExported(stamp.clip, block)
      return clip === stamp.clip ? stamp : { ...stamp, clip }
    }),
  }
}
