import { DYES, type Dye } from '../../blocks/families.ts'
import { bevel, DABS, outline, stamp, surface } from '../brushes.ts'
import type { Painter, Painters, Tile } from '../tile.ts'
import { DARK_IRON } from './timber.ts'

/** Each dye on cloth, and fired into clay. The clays are the bands of the badlands, so they are kept close. */
const COLOURS: Readonly<Record<Dye, readonly [pure: number, fired: number]>> = {
  white: [0xebe8e0, 0xd8bb9b],
  light_gray: [0xa2a19c, 0xa4866d],
  gray: [0x53575c, 0x54423a],
  black: [0x26262c, 0x33261f],
  brown: [0x7a5233, 0x7c5335],
  red: [0xb5382f, 0xa65336],
  orange: [0xe8822a, 0xbe6833],
  yellow: [0xf0c63c, 0xd09c44],
  lime: [0x86bb38, 0x7d8642],
  green: [0x4f7a30, 0x576034],
  cyan: [0x28949c, 0x5c6a6b],
  light_blue: [0x62b0de, 0x7f7f9c],
  blue: [0x3a54a8, 0x544a6e],
  purple: [0x7c42ac, 0x7f5064],
  magenta: [0xbd52b0, 0xa16274],
  pink: [0xec9ab4, 0xb6625a],
}

function wool(tile: Tile, rgb: number): void {
  for (let y = 0; y < 16; y++) {
    for (let x = 0; x < 16; x++) {
      const knit = (y + (x & 2 ? x & 1 : 1 - (x & 1))) & 3
      tile.set(x, y, rgb, knit === 0 ? 0.75 : knit === 3 ? -1 : 0)
    }
  }
}

/** Boxes cannot be see-through, so a coloured pane is painted as a leaded light. */
function leadedLight(tile: Tile, rgb: number): void {
  for (let y = 0; y < 16; y++) {
    for (let x = 0; x < 16; x++) {
      const fromMiddle = Math.abs(x - 7.5) + Math.abs(y - 7.5)
      if (fromMiddle === 8) tile.set(x, y, DARK_IRON, 4)
      else tile.set(x, y, rgb, fromMiddle < 4 ? 9 : fromMiddle < 8 ? 5 : 0)
    }
  }
  outline(tile, DARK_IRON, undefined, 4)
}

function stainedGlass(tile: Tile, rgb: number): void {
  tile.fill({ rgb, alpha: 215 })
  tile.fill({ rgb, alpha: 125 }, [1, 1, 14, 14])
  bevel(tile, 2)
  stamp(tile, '...9 ..9. .9.. 9..9 ..9.', 2, 2, { ink: { rgb, alpha: 215 } })
}

function terracotta(rgb: number): Painter {
  return (tile) => surface(tile, rgb, DABS.flat, 0.5, 20)
}

function dyed(dye: Dye): Painters {
  const [pure, fired] = COLOURS[dye]
  return {
    [`${dye}_wool`]: (tile) => wool(tile, pure),
    [`${dye}_concrete`]: (tile) => surface(tile, pure, DABS.round, 0.25, 10),
    [`${dye}_terracotta`]: terracotta(fired),
    [`${dye}_stained_glass`]: (tile) => stainedGlass(tile, pure),
    [`${dye}_stained_glass_pane`]: (tile) => leadedLight(tile, pure),
  }
}

export const DYED: Painters = {
  terracotta: terracotta(0xb07047),
  ...Object.fromEntries(DYES.map(dyed).flatMap(Object.entries<Painter>)),
}
