import { spread, stamp } from '../brushes.ts'
import { tinted, type Ink, type Painter, type Painters, type Tile } from '../tile.ts'

/** Sprigs are lit at the top and cast a shadow on those behind. */
const BROAD = ['.87. 8765 6653 .32.', '77. 665 .42', '.76 765 53.']
const SMALL = ['87. 653 .3.', '.7 64', '76 53']
const NEEDLES = ['..7.. .656. 64.46', '.8. 646', '7...7 46.64 .353.']
const FRONDS = ['87... 6776. .4565 ..232', '...78 .6776 5654. 232..']

const GAPS = ['__ __', '__ _.', '_ _', '.__ __.', '__', '._ __']

function foliage(ink: Ink, sprigs: readonly string[], count: number, blossom?: Ink): Painter {
  return (tile: Tile) => {
    tile.fill(ink, undefined, -2)
    spread(tile, count, (x, y, index) => stamp(tile, sprigs[index % sprigs.length], x, y, { ink }))
    spread(tile, blossom ? 18 : 13, (x, y, index) => {
      if (blossom && index < 5) stamp(tile, '.b. bBb .b.', x, y, { b: blossom })
      else stamp(tile, GAPS[index % GAPS.length], x, y)
    })
  }
}

export const LEAVES: Painters = {
  oak_leaves: foliage(tinted(0xa0b4a8), BROAD, 24),
  jungle_leaves: foliage(tinted(0x8cbc98), FRONDS, 18),
  acacia_leaves: foliage(tinted(0xbcb498), SMALL, 34),
  dark_oak_leaves: foliage(tinted(0x809890), BROAD, 24),
  mangrove_leaves: foliage(tinted(0x94aca0), FRONDS, 18),
  // These two keep much of their own colour in any climate.
  birch_leaves: foliage({ rgb: 0xbcc870, tint: 130 }, SMALL, 34),
  spruce_leaves: foliage({ rgb: 0x427666, tint: 110 }, NEEDLES, 28),
  cherry_leaves: foliage(0xeeabc6, SMALL, 34, 0xf6d3e0),
  azalea_leaves: foliage(0x628a38, SMALL, 34),
  flowering_azalea_leaves: foliage(0x628a38, SMALL, 34, 0xd877b8),
}
