import type { EditorStore } from './store.ts'

export const FIRST_HOTBAR: readonly string[] = [
  'cobblestone',
  'oak_planks',
  'oak_log',
  'oak_stairs',
  'oak_slab',
  'glass_pane',
  'oak_door',
  'torch',
  'sand',
].map((name) => `minecraft:${name}`)

const TOOLS_WITH_BLOCKS: readonly string[] = ['place', 'walk', 'shape', 'brush', 'fill', 'select']

/** Takes a block in hand: from its slot of the hotbar, or else into the slot in use. */
export function takeBlock(store: EditorStore, block: string): void {
  const { hotbar, block: held, tool } = store.getState()
  store.setState({
    block,
    hotbar: hotbar.includes(block) ? hotbar : hotbar.with(Math.max(hotbar.indexOf(held), 0), block),
    tool: TOOLS_WITH_BLOCKS.includes(tool) ? tool : 'place',
  })
}
