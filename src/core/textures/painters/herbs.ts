import { DABS, scatter, stamp, stand, surface } from '../brushes.ts'
import { tinted, type Ink, type Painter, type Painters, type Tile } from '../tile.ts'
import { GRASS } from './soils.ts'

const FERN = tinted(0xb4c4bc)
const CACTUS = 0x57923f

/** A stalk: where it is rooted, its height, and how far its tip leans. */
export type Stalk = readonly [x: number, height: number, lean: number]

/** Draws the rows from `skip` up of stalks that grow lighter toward their tips. Tall plants take two tiles. */
export function stalks(tile: Tile, ink: Ink, list: readonly Stalk[], skip = 0): void {
  list.forEach(([x, height, lean], index) => {
    for (let y = skip; y < Math.min(height, skip + 16); y++) {
      const along = y / (height - 1)
      tile.set(
        x + Math.round(lean * along * along),
        15 - y + skip,
        ink,
        Math.round(along * 4) - 2 + 1.5 * (index & 1),
      )
    }
  })
}

const TUFT = `
  ......8.......
  ......7...8...
  ..8...6..87...
  ..77..65.7....
  ...6.764.6..8.
  8..657546..77.
  77.556436476..
  .66454354654..
  ..554334543.7.
  ...4323343346.
  ....22222223..`

// prettier-ignore
const TALL_TUFT: readonly Stalk[] = [
  [3, 11, -3], [4, 21, -3], [6, 25, -2], [7, 14, -1], [8, 27, 1], [9, 10, 1], [11, 23, 2], [12, 15, 3],
]

const LOW_FERN = `
  .......8.......
  ......767......
  .......6.......
  .8...77577...8.
  .76....5....67.
  7667.66466.7667
  ..556..4..655..
  .6645.545.5466.
  ....44.3.44....
  ..554433344455.
  ......333......
  .......2.......`

const FERN_TIP = `
  .......8.......
  ......777......
  .......6.......
  .....87678.....
  .......5.......
  ....8765678....
  .......5.......
  .8..6655566..8.
  .76....4....67.
  7667.65456.7667
  ..556..4..655..`

const FERN_FOOT = `
  .....66466.....
  .......4.......
  7...6654566...7
  66.....4.....66
  .656.55455.656.
  76556..3..65567
  ...445.3.544...
  ..65444344456..
  .7....333....7.
  .665...3...566.
  ..545..3..545..
  .66444.3.44466.
  ....3332333....
  ..55443234455..
  ......222......
  .......2.......`

function drawn(pattern: string, ink: Ink, ground?: number): Painter {
  return (tile) => stand(tile, pattern, { ink }, ground)
}

export const HERBS: Painters = {
  short_grass: drawn(TUFT, GRASS),
  tall_grass_bottom: (tile) => stalks(tile, GRASS, TALL_TUFT),
  tall_grass_top: (tile) => stalks(tile, GRASS, TALL_TUFT, 16),
  fern: drawn(LOW_FERN, FERN),
  potted_fern: drawn('...8... ..767.. 7..6..7 6675766 .5.4.5. 6544456 ...3...', 0x56893f, 9),
  large_fern_top: drawn(FERN_TIP, FERN),
  large_fern_bottom: drawn(FERN_FOOT, FERN),
  dead_bush: drawn(
    `....8.....8..
     8...7..8.7...
     .7..6..7.6..8
     .6...6.66..7.
     ..66.5.5..6..
     7...55.5.55..
     .65..4445....
     ...55.44..66.
     .....43.45...
     ......33.....
     ......2......`,
    0x94693a,
  ),
  sugar_cane(tile) {
    const ink = 0x8fba58
    for (const [x, node] of [
      [2, 2],
      [7, 5],
      [12, 0],
    ]) {
      tile.fill(ink, [x, 0, 1, 16], 2)
      tile.fill(ink, [x + 1, 0, 1, 16], -2)
      for (const y of [node, node + 8]) stamp(tile, 'nn 11', x, y, { ink, n: 0xd0dc94 })
      stamp(tile, '.6 4. 3.', x + 2, node + 5, { ink })
      stamp(tile, '6. .4', x - 2, node + 14, { ink })
    }
  },
  cactus_side(tile) {
    surface(tile, CACTUS, DABS.upright, 0.6, 12)
    for (let x = 1; x < 16; x += 4) {
      tile.shadeRect([x, 0, 2, 16], 1.5)
      tile.shadeRect([x + 3, 0, 1, 16], -4)
      for (let y = x % 8 > 1 ? 1 : 3; y < 16; y += 4)
        stamp(tile, 's 2', x + ((y >> 2) & 1), y, { s: 0xdfdfa4 })
    }
  },
  cactus_top(tile) {
    surface(tile, CACTUS, DABS.round, 0.6, 12)
    stamp(
      tile,
      '2...22...2 .2..22..2. ..2.77.2.. ...7887... 2278ss8722 2278ss8722 ...7887... ..2.77.2.. .2..22..2. 2...22...2',
      3,
      3,
      { s: 0xdfdfa4 },
    )
  },
  potted_cactus: drawn('...74... ...63..7 7..74..6 6..63554 45574... ...63... ...73... ...52...', CACTUS, 9),
  lily_pad: drawn(
    `....666666....
     ..6677777766..
     .667756657765.
     .675665566574.
     67666566566654
     67556677665554
     67666677666654
     6766656.566654
     6665566.655543
     .56665...6654.
     .45655...5543.
     ..4444...433..
     ....3.....2...`,
    0x4a8c3c,
    13,
  ),
  vine(tile) {
    const ink = tinted(0x98b49c)
    for (const x of [2, 7, 12]) for (let y = 0; y < 16; y++) tile.set(x + (((y + x) >> 2) & 1), y, ink, -4)
    scatter(tile, 13, ['87. 654 .3.', '76 43', '.77 554'], { ink })
  },
  brown_mushroom: (tile) =>
    stand(tile, '..7887.. .777665. 65555443 ...dd... ...ss... ...ss...', {
      ink: 0xa17853,
      s: 0xdccdb0,
      d: 0xb3a283,
    }),
  red_mushroom: (tile) =>
    stand(tile, '..776.. .7w665. 66655w4 5w54443 ..ddd.. ..sss.. ..sss..', {
      ink: 0xcc3a30,
      w: 0xf6ecdc,
      s: 0xe4d8bf,
      d: 0xb3a283,
    }),
  brown_mushroom_block: (tile) => surface(tile, 0x9b7452, DABS.round, 0.9),
  red_mushroom_block(tile) {
    surface(tile, 0xc43a32, DABS.round, 0.9)
    scatter(tile, 5, ['.ww. wwww wwww .ww.', 'ww ww'], { w: 0xf1e6d6 })
  },
  mushroom_stem: (tile) => surface(tile, 0xdbd2bd, DABS.upright, 0.75),
}
