import { SWATCHES, type SwatchPattern } from '../../blocks/standIns/swatches.ts'
import { bevel, courses, DABS, lay, stand, surface } from '../brushes.ts'
import type { Painter, Painters, Tile } from '../tile.ts'
import { planks } from './timber.ts'

const TUFT = `
  ......77......
  ..7...66...7..
  ..66..56..76..
  7..6..55..6...
  66.56.45.65.77
  .6..5.45.5..6.
  .56.55.455.65.
  ..5..4544..5..
  7.45.4434.54.7
  66.44.43.44.66
  .55.443344.55.
  ..44.3333.44..
  ....332233....
  ......22......`

const PATTERNS: Readonly<Record<SwatchPattern, (tile: Tile, rgb: number) => void>> = {
  rough: (tile, rgb) => surface(tile, rgb, DABS.round, 2, 22),
  bricks: (tile, rgb) => lay(tile, courses(8, 4, [0, 4]), { inks: [rgb], depth: 5, gloss: 2 }),
  tiles: (tile, rgb) => lay(tile, courses(8, 8, [0]), { inks: [rgb], depth: 4, gloss: 2 }),
  polished(tile, rgb) {
    surface(tile, rgb, DABS.flat, 0.6, 12)
    bevel(tile, 2)
  },
  planks,
  grain: (tile, rgb) => surface(tile, rgb, DABS.upright, 2, 24),
  tuft: (tile, rgb) => stand(tile, TUFT, { ink: rgb }),
}

export const STAND_INS: Painters = Object.fromEntries(
  Object.entries(SWATCHES).flatMap(([pattern, colours]) =>
    Object.entries(colours).map(([name, rgb]): [string, Painter] => [
      name,
      (tile) => PATTERNS[pattern as SwatchPattern](tile, rgb),
    ]),
  ),
)
