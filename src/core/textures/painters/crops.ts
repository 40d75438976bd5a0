import { DABS, stamp, stand, surface } from '../brushes.ts'
import type { Ink, Painter, Painters, Tile } from '../tile.ts'
import { stalks, type Stalk } from './herbs.ts'

const PUMPKIN = 0xdd8226
const MELON = 0x6ba233
const STRAW = 0xd2ae48

function stages(name: string, paint: (tile: Tile, stage: number) => void): Painters {
  return Object.fromEntries(
    [0, 1, 2, 3].map((stage): [string, Painter] => [
      `${name}_stage${stage}`,
      (tile): void => paint(tile, stage),
    ]),
  )
}

/** Ripe wheat is thick: a picture that is mostly holes fades away with distance, and the field with it. */
function wheat(tile: Tile, stage: number): void {
  const ink = [0x62a63c, 0x6fab3c, 0xa0b240, 0xd0ac50][stage]
  const list = [1, 3, 0, 2, 0, 3, 1, 2].map((drop, index): Stalk => [index * 2, 5 + stage * 3 - drop, 0])
  stalks(tile, ink, list)
  for (const [x, height] of list) {
    if (stage > 0) tile.fill(ink, [x + 1, 21 - height, 1, height - 5], -5)
    if (stage > 1) stamp(tile, '9. 87 68 74 53', x, 15 - height, { ink })
  }
}

/** Three plants in a row, whose roots show when they are ripe. They are thick, for the same reason. */
function roots(ink: Ink, crown: string, root: Ink): (tile: Tile, stage: number) => void {
  return (tile, stage) => {
    for (const x of [0, 5, 10]) {
      const top = 13 - stage * 3 + (x === 5 ? 0 : 1)
      for (let y = top + 3 * Math.floor((15 - top) / 3); y >= top; y -= 3) {
        const rows = crown.split(' ').slice(0, 16 - y)
        stamp(tile, rows.join(' '), x + (y & 1), y, { ink })
      }
      if (stage === 3) stamp(tile, 'RRr rrr', x + 1, 14, { r: root })
    }
  }
}

const BUSH =
  '...77..76... ..76657654.. .7654.65437. 76543765.654 .43.76543.3. .776543.776. 76543.376543 .43.763.43.. ...543233... .....22.....'

function berryBush(tile: Tile, stage: number): void {
  stand(tile, stage > 0 ? BUSH : '.77.76. 7654654 .43.43. ...2...', { ink: 0x3f7848 })
  if (stage < 2) return
  for (const [x, y] of [
    [4, 8],
    [10, 9],
    [7, 11],
    [3, 12],
    [11, 12],
  ])
    stamp(tile, stage === 3 ? 'Bb bb' : 'b', x, y, { b: 0xcc2c3c })
}

function ribbed(tile: Tile, ink: Ink, depth: number): void {
  surface(tile, ink, DABS.upright, 0.6, 14)
  for (let x = 0; x < 16; x += 4) {
    tile.shadeRect([x + 1, 1, 2, 12], 1.5)
    tile.shadeRect([x + 3, 0, 1, 16], -depth)
  }
  tile.shadeRect([0, 14, 16, 2], -2)
}

function gourdTop(ink: Ink): Painter {
  return (tile) => {
    surface(tile, ink, DABS.round, 0.6, 14)
    for (let i = 0; i < 16; i++) {
      for (const [x, y] of [
        [i, i],
        [15 - i, i],
        [7, i],
        [i, 7],
      ])
        tile.set(x, y, ink, -3)
    }
    stamp(tile, '.11. 1Ss1 1ss1 .11.', 6, 6, { s: 0x66702c })
  }
}

export const CROPS: Painters = {
  ...stages('wheat', wheat),
  ...stages('carrots', roots(0x57a23c, '8.8.7 67676 45554 .323.', 0xec8424)),
  ...stages('potatoes', roots(0x4e9140, '.87.. 76677 55654 .332.', 0xc8a260)),
  ...stages('beetroots', roots(0x529446, '87.87 66765 54654 .313.', 0x9c2848)),
  ...stages('sweet_berry_bush', berryBush),
  pumpkin_side: (tile) => ribbed(tile, PUMPKIN, 4),
  pumpkin_top: gourdTop(PUMPKIN),
  jack_o_lantern(tile) {
    ribbed(tile, PUMPKIN, 4)
    stamp(
      tile,
      '..d......d.. .dfd....dfd. .fFf....fFf. ............ .....ff..... d..........d fdd.dddd.ddf .fFdfFFfdFf. ..ffff.fff..',
      2,
      4,
      { f: 0xfbdc5c, d: 0x8a4414 },
    )
  },
  melon_side(tile) {
    ribbed(tile, MELON, 0)
    for (let x = 3; x < 16; x += 4)
      for (let y = 0; y < 16; y++) tile.fill(0x3f772c, [x - (((y + x) >> 1) & 1), y, 2, 1])
  },
  melon_top: gourdTop(MELON),
  hay_block(tile) {
    surface(tile, STRAW, DABS.upright, 1.75, 40)
    for (const y of [3, 11]) stamp(tile, 'rRrrrRrrrRrrrRrr 2222222222222222', 0, y, { r: 0x96502c })
  },
  hay_block_top: (tile) => surface(tile, STRAW, DABS.round, 1.75, 44),
}
