import type { BlockState } from '../blocks/state.ts'
import { gameBlocks } from './game.ts'

/**
 * The state that a block is exported as: with every property that the game gives it, and none that it does not.
 * Leaves that do not say otherwise never decay. A block that the game lacks stays as it is.
 */
export function forGame(state: BlockState): BlockState {
  const known = gameBlocks().get(state.name)
  if (!known) return state
  const given: BlockState['properties'] = { persistent: 'true', ...state.properties }
  const pairs = Object.entries(known).map(([key, values]) => [
    key,
    values.includes(given[key]) ? given[key] : values[0],
  ])
  return { ...state, properties: Object.fromEntries(pairs) }
}
