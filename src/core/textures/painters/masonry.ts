import {
  bevel,
  courses,
  DABS,
  dapple,
  drawnLayout,
  lay,
  scatter,
  stamp,
  surface,
  type Bond,
  type Layout,
} from '../brushes.ts'
import type { Ink, Painter, Painters, Tile } from '../tile.ts'
import { ANDESITE, DEEPSLATE, DIORITE, GRANITE, RED_SANDSTONE, SANDSTONE } from './rocks.ts'

const COBBLES = drawnLayout(`
  aaaaabbbbbbkkkka
  aaaaaabbbbbbccca
  aaaaaabbbbbccccc
  aaaaaadbbbbccccc
  eaaaddddddcccccc
  eeeddddddddcccce
  eeeedddddddffffe
  eeeeddddddffffff
  eeeeggddhhffffff
  eegggggghhhfffff
  iggggggghhhhffii
  iiggggghhhhhhiii
  iiijjjjhhhhkkiii
  iijjjjjjjhkkkkii
  iijjjjjjjkkkkkki
  aaajjjjbbkkkkkka`)

const ASHLAR = courses(8, 8, [0, 4])
const BRICKWORK = courses(8, 4, [0, 4])
const SHINGLES = courses(4, 4, [0, 2])

function laid(layout: Layout, bond: Bond, wear = 0.6): Painter {
  return (tile) => {
    lay(tile, layout, bond)
    dapple(tile, DABS.flat, 12, wear)
  }
}

function mossy(paint: Painter): Painter {
  return (tile) => {
    paint(tile)
    scatter(tile, 6, ['.677. 56654 .44.3', '67. 554 .3.', '.76 655 43. 3..'], { ink: 0x6b8347 })
  }
}

function polished(ink: Ink, steps = 0.5): Painter {
  return (tile) => {
    surface(tile, ink, DABS.flat, steps, 16)
    bevel(tile, 4 * steps)
  }
}

/** A sunken panel with a sun in it. */
function chiseled(ink: Ink): Painter {
  return (tile) => {
    polished(ink)(tile)
    bevel(tile, -3, [2, 2, 12, 12])
    stamp(tile, '...77... ..7..2.. .7.22.2. 7.2007.2 7.2007.2 .2.77.2. ..2..2.. ...22...', 4, 4)
  }
}

function cut(ink: Ink): Painter {
  return (tile) => {
    surface(tile, ink, DABS.flat, 0.4, 16)
    bevel(tile, 1.5, [0, 0, 16, 8])
    bevel(tile, 1.5, [0, 8, 16, 8])
  }
}

function glass(tile: Tile, frame: Ink, body: Ink | undefined): void {
  tile.fill(frame)
  tile.fill(body, [1, 1, 14, 14])
  bevel(tile, 1)
  stamp(tile, '...g ..g. .g.. g..g ..g.', 2, 2, { g: frame })
  stamp(tile, '.g g.', 11, 11, { g: frame })
}

const cobblestone = laid(COBBLES, { inks: [0x96938e, 0x99948c, 0x91908e], depth: 5, gloss: 2 })
const stoneBricks = laid(ASHLAR, { inks: [0x92918f], depth: 6, gloss: 2 }, 0.9)

export const MASONRY: Painters = {
  cobblestone,
  mossy_cobblestone: mossy(cobblestone),
  cobbled_deepslate: laid(COBBLES, { inks: [0x595963], depth: 7, gloss: 3 }),
  stone_bricks: stoneBricks,
  mossy_stone_bricks: mossy(stoneBricks),
  cracked_stone_bricks(tile) {
    stoneBricks(tile)
    stamp(tile, '..0. ..07 .07. .0.. 07.. .0..', 2, 0)
    stamp(tile, '0.... 70... .700. ...70 ....0', 6, 9)
  },
  chiseled_stone_bricks: chiseled(0x92918f),
  smooth_stone: polished(0xa5a4a2),
  polished_andesite: polished(ANDESITE),
  polished_granite: polished(GRANITE),
  polished_diorite: polished(DIORITE),
  quartz_block: polished(0xede8df, 0.25),
  bricks: laid(BRICKWORK, { inks: [0xac5540, 0xb25f43, 0xa34e3e], mortar: 0xb39a86, depth: 2, gloss: 1.5 }),
  mud_bricks: laid(BRICKWORK, { inks: [0xa8805a], depth: 4.5, gloss: 1.5 }),
  deepslate_bricks: laid(ASHLAR, { inks: [DEEPSLATE], depth: 7, gloss: 3 }, 1),
  deepslate_tiles: laid(SHINGLES, { inks: [0x4c505f], depth: 6, gloss: 3 }),
  dark_prismarine: laid(SHINGLES, { inks: [0x3c6f62], depth: 5, gloss: 3 }),
  oxidized_cut_copper: laid(courses(8, 8, [0]), { inks: [0x5aa88d, 0x57a493], depth: 4, gloss: 2 }),
  cut_sandstone: cut(SANDSTONE),
  cut_red_sandstone: cut(RED_SANDSTONE),
  chiseled_sandstone: chiseled(SANDSTONE),
  chiseled_red_sandstone: chiseled(RED_SANDSTONE),
  glass: (tile) => glass(tile, { rgb: 0xd5ebf2, alpha: 220 }, { rgb: 0xbfe0ee, alpha: 40 }),
  glass_pane: (tile) => glass(tile, 0xc3dde8, undefined),
  glass_pane_edge: (tile) => tile.fill(0xb1cedb),
  iron_bars(tile) {
    for (let x = 1; x < 16; x += 4) {
      tile.fill(0x7c7f87, [x, 0, 1, 16], 3)
      tile.fill(0x7c7f87, [x + 1, 0, 1, 16], -4)
    }
    for (const y of [3, 12]) tile.fill(0x7c7f87, [0, y, 16, 1])
  },
}
