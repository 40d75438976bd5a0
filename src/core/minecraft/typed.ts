import { formatState, parseState } from '../blocks/state.ts'
import { GAME_VERSION, gameBlocks } from './game.ts'

/** A block of the game as a person types it, such as "Oak log[axis=x]", as a state. Throws if the game lacks it. */
export function typedGameState(text: string): string {
  const tidy = text
    .trim()
    .toLowerCase()
    .replace(/\s*([[\]=,:])\s*/g, '$1')
    .replace(/\s+/g, '_')
  if (tidy === '' || tidy.includes('{'))
    throw new Error('Name a Minecraft block, such as stone or oak_log[axis=x].')
  const state = parseState(tidy)
  const known = gameBlocks().get(state.name)
  const bare = state.name.replace('minecraft:', '')
  if (!known) throw new Error(`Minecraft ${GAME_VERSION} has no block "${bare}".`)
  for (const [key, value] of Object.entries(state.properties)) {
    if (!Object.hasOwn(known, key)) throw new Error(`The block ${bare} has no property "${key}".`)
    if (!known[key].includes(value))
      throw new Error(`The ${key} of ${bare} is one of ${known[key].join(', ')}, not "${value}".`)
  }
  return formatState(state)
}
