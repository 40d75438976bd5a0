import { WOODS, type Wood } from '../../blocks/families.ts'
import { bevel, DABS, dapple, outline, scatter, stamp, surface } from '../brushes.ts'
import type { Ink, Painter, Painters, Rect, Tile } from '../tile.ts'

interface Species {
  readonly bark: Ink
  readonly wood: Ink
  /** The openings in the upper half of its door. */
  readonly windows: readonly Rect[]
}

const FOUR_PANES: readonly Rect[] = [
  [4, 3, 3, 3],
  [9, 3, 3, 3],
  [4, 7, 3, 3],
  [9, 7, 3, 3],
]
const SLITS: readonly Rect[] = [
  [4, 3, 2, 8],
  [7, 3, 2, 8],
  [10, 3, 2, 8],
]
const PEEPHOLE: readonly Rect[] = [[6, 4, 4, 4]]

export const SPECIES: Readonly<Record<Wood, Species>> = {
  oak: { bark: 0x7e6440, wood: 0xb7935c, windows: FOUR_PANES },
  spruce: { bark: 0x614a2f, wood: 0x87643d, windows: PEEPHOLE },
  birch: { bark: 0xe2ded0, wood: 0xdbc690, windows: FOUR_PANES },
  jungle: { bark: 0x766038, wood: 0xb57f58, windows: SLITS },
  acacia: { bark: 0x73685c, wood: 0xbb6839, windows: SLITS },
  dark_oak: { bark: 0x513f28, wood: 0x604429, windows: PEEPHOLE },
  mangrove: { bark: 0x685136, wood: 0x89423a, windows: SLITS },
  cherry: { bark: 0x4a2e36, wood: 0xe2b3a8, windows: FOUR_PANES },
}

export const DARK_IRON = 0x4c4d55

const FURROWS = `
  7.1.7..17.1.7..1
  7.1.7..17.1.7..1
  ..1.7..1..17...1
  ..17...1..17..1.
  .1.7..1...1...17
  .1.7..17...1..17
  .1....17...1..17
  .17...17.7.1..1.
  .17...1..7.1..1.
  ..1.7..1.7.17..1
  ..1.7..1...17..1
  ..1.7..17.1.7..1
  7..1...17.1....1
  7..1...17.1....1
  7..17..1..1.7..1
  7.1.7..1..1.7..1`

function bark(tile: Tile, wood: Wood): void {
  if (wood === 'birch') {
    surface(tile, SPECIES.birch.bark, DABS.flat, 0.6)
    scatter(tile, 7, ['gkkkg', 'kk', '.kkk gkg.', 'gg', 'kkg'], { k: 0x4a453f, g: 0x9c968a })
    return
  }
  surface(tile, SPECIES[wood].bark, DABS.upright, 1, 14)
  stamp(tile, FURROWS, 5 * WOODS.indexOf(wood), 3 * WOODS.indexOf(wood))
  if (wood === 'jungle') scatter(tile, 5, ['mm .m', 'm m'], { m: 0x66733a })
}

function rings(tile: Tile, wood: Ink, rim: Ink): void {
  for (let y = 0; y < 16; y++) {
    for (let x = 0; x < 16; x++) {
      const across = Math.abs(x - 7.5)
      const down = Math.abs(y - 7.5)
      const ring = Math.floor(Math.max(across, down, 0.68 * (across + down)))
      tile.set(x, y, wood, ring % 3 === 0 ? -3 : ring % 3 === 1 ? 1 : 0)
    }
  }
  outline(tile, rim)
  dapple(tile, DABS.round, 10, 0.6)
}

export function planks(tile: Tile, ink: Ink): void {
  const boards = [
    { joint: 11, tone: 0.5 },
    { joint: 3, tone: -0.5 },
    { joint: 14, tone: 1 },
    { joint: 6, tone: 0 },
  ]
  boards.forEach(({ joint, tone }, row) => {
    tile.fill(ink, [0, row * 4, 16, 3], tone)
    tile.shadeRect([0, row * 4, 16, 1], 1)
    tile.fill(ink, [0, row * 4 + 3, 16, 1], -4.5)
    tile.fill(ink, [joint, row * 4, 1, 3], -3)
    stamp(tile, row & 1 ? '4444... ...44.. ' : '..44444 444....', joint + 4, row * 4 + 1)
  })
}

/** Boards that stand upright, as in a door or a barrel. */
export function staves(tile: Tile, ink: Ink): void {
  surface(tile, ink, DABS.upright, 0.75, 14)
  for (let x = 0; x < 16; x += 4) {
    tile.shadeRect([x, 0, 1, 16], 1)
    tile.shadeRect([x + 3, 0, 1, 16], -3.5)
  }
}

function opening(tile: Tile, [x, y, width, height]: Rect, ink: Ink): void {
  outline(tile, ink, [x - 1, y - 1, width + 2, height + 2], -5)
  tile.fill(undefined, [x, y, width, height])
}

/** The strap and the ring are in the middle, so one picture serves a hinge on either side. */
function door(tile: Tile, { wood, windows }: Species, half: 'top' | 'bottom'): void {
  staves(tile, wood)
  for (const x of [0, 14]) tile.fill(wood, [x, 0, 2, 16], -2)
  for (const x of [0, 15]) tile.shadeRect([x, 0, 1, 16], -4)
  tile.fill(wood, [0, half === 'top' ? 0 : 14, 16, 2], -4)
  stamp(tile, 'iIiiiiiiiiiiiiIi 3333333333333333', 0, half === 'top' ? 13 : 10, { i: DARK_IRON })
  if (half === 'top') for (const window of windows) opening(tile, window, wood)
  else stamp(tile, '.BB. b22b b..b .bb.', 6, 1, { b: 0xd0a544 })
}

/** Louvred, since trapdoors serve as shutters. */
function trapdoor(tile: Tile, ink: Ink): void {
  surface(tile, ink, DABS.flat, 0.6, 12)
  bevel(tile, 2)
  for (let y = 2; y < 14; y += 3) {
    tile.fill(ink, [2, y, 12, 1], -8)
    tile.fill(ink, [2, y + 1, 12, 1], -1)
    tile.fill(ink, [2, y + 2, 12, 1], 2)
  }
}

function timberOf(name: Wood): Painters {
  const species = SPECIES[name]
  const { wood } = species
  return {
    [`${name}_log`]: (tile) => bark(tile, name),
    [`${name}_log_top`]: (tile) => rings(tile, wood, species.bark),
    [`stripped_${name}_log`]: (tile) => surface(tile, wood, DABS.upright, 1.25, 30),
    [`stripped_${name}_log_top`]: (tile) => rings(tile, wood, wood),
    [`${name}_planks`]: (tile) => planks(tile, wood),
    [`${name}_door_top`]: (tile) => door(tile, species, 'top'),
    [`${name}_door_bottom`]: (tile) => door(tile, species, 'bottom'),
    [`${name}_trapdoor`]: (tile) => trapdoor(tile, wood),
  }
}

export const TIMBER: Painters = {
  ...Object.fromEntries(WOODS.map(timberOf).flatMap(Object.entries<Painter>)),
  // Roofs use it as thatch: two ragged layers of straw, one for each step of a stair.
  bamboo_mosaic(tile) {
    surface(tile, 0xc2a55e, DABS.upright, 1.5, 40)
    for (const y of [6, 14]) stamp(tile, '.3..3..3.3...3.. 2121212212122121 .4..4...4..4..4.', y, y)
  },
}
