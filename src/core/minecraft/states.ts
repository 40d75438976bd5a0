import type { OwnBlock } from '../blocks/own.ts'
import { parseState, type BlockState } from '../blocks/state.ts'
import { gameBlocks } from './game.ts'

/**
 * The state that a block is exported as: with every property that the game gives it, and none that it does not.
 * Leaves that do not say otherwise never decay. One of the project's own blocks becomes the block that it names,
 * and any other that the game lacks stays as it is.
 */
export function forGame(state: BlockState, ownBlocks: readonly OwnBlock[] = []): BlockState {
  const own = ownBlocks.find(({ name }) => name === state.name)
  if (own) return forGame(parseState(own.exportsAs))
  const known = gameBlocks().get(state.name)
  if (!known) return state
  const given: BlockState['properties'] = { persistent: 'true', ...state.properties }
  const pairs = Object.entries(known).map(([key, values]) => [
    key,
    values.includes(given[key]) ? given[key] : values[0],
  ])
  return { ...state, properties: Object.fromEntries(pairs) }
}
