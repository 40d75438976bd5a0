import { relief, scatter, stamp } from '../brushes.ts'
import { tinted, type Ink, type Painter, type Painters } from '../tile.ts'

// Each sprig is lit from above. A 0 is a hole: they lie in the shadows between sprigs, about one pixel in seven.

const BROAD = `
  3786300378730034
  7766533776653236
  6655426665542065
  4543204554320043
  0320373322387320
  0037876300776630
  3276655306665542
  6326554204554337
  6503432373320376
  5400203787630465
  3237832766553043
  0377663265542020
  0666554034323783
  2455432002037766
  0032237873266554
  0230077665304430`

const SMALL = `
  7630087432780028
  6542766506654276
  3206543024430654
  0783320783203430
  7665007665278003
  5437826540766527
  0276650323654076
  3065430780032654
  8302327665287032
  6507826540766507
  4276650323654026
  3065432780032783
  7803207665207665
  6652783540783543
  5406665027665020
  2024540306543203`

const NEEDLES = `
  4386430043864300
  3675632336756323
  6545456365454563
  4302034643020346
  0243864302038430
  3367563234675632
  3654545636545456
  6430203464323034
  8643004386430043
  7563233675632336
  4545636545456365
  0203464302034643
  4302038430243864
  6323467563236756
  4563654545465454
  0346432303643020`

const FRONDS = `
  8763002346678300
  5677632677554323
  3455676554320478
  0034545430036775
  3202333467876543
  7876302355677630
  4567763003455673
  0345567630034542
  2003454346782230
  3467832677654303
  6776546554320378
  5543204320036776
  3200387630255543
  7632356776304320
  6776303455673036
  4554200034542024`

function foliage(ink: Ink, pattern: string, steps = 1.25): Painter {
  return (tile) => {
    relief(tile, ink, pattern, steps)
    stamp(tile, pattern.replace(/[1-9]/g, '.').replaceAll('0', '_'))
  }
}

const azalea = foliage(0x628a38, SMALL)

export const LEAVES: Painters = {
  oak_leaves: foliage(tinted(0xb4b49c), BROAD),
  jungle_leaves: foliage(tinted(0xa8b49c), FRONDS),
  acacia_leaves: foliage(tinted(0xb4b498), SMALL),
  dark_oak_leaves: foliage(tinted(0x94988c), BROAD),
  mangrove_leaves: foliage(tinted(0xacac9c), FRONDS),
  birch_leaves: foliage(tinted(0xecd4c0), SMALL),
  spruce_leaves: foliage(tinted(0x7c98b4), NEEDLES),
  // Pale petals take half the contrast, or their shadows turn grey.
  cherry_leaves: foliage(0xedaac6, SMALL, 0.6),
  azalea_leaves: azalea,
  flowering_azalea_leaves(tile) {
    azalea(tile)
    scatter(tile, 5, ['.b. bBb .b.', 'Bb bb'], { b: 0xd877b8 })
  },
}
