import type { z } from 'zod'
import { choice, group, toggle } from '../../core/document/params.ts'

/** In the order of the game's own numbers. */
export const GAME_MODES = {
  survival: 'Survival',
  creative: 'Creative',
  adventure: 'Adventure',
  spectator: 'Spectator',
} as const

export const minecraftOptions = group(
  { label: 'Minecraft world', hint: 'How the world is played.' },
  {
    gameMode: choice({
      label: 'Game mode',
      hint: 'How a new player starts.',
      default: 'creative',
      options: GAME_MODES,
    }),
    surround: choice({
      label: 'Around it',
      hint: 'What the game makes beyond the area.',
      default: 'ocean',
      options: { ocean: 'Ocean', void: 'Void' },
    }),
    villagers: toggle({ label: 'Villagers', hint: 'One beside each bed of each village.', default: false }),
  },
)

/** One of several zips that hold the region files between them. */
export interface Shard {
  /** From 1 to `count`. */
  readonly number: number
  readonly count: number
}

export type MinecraftOptions = z.output<typeof minecraftOptions> & { readonly shard?: Shard }
