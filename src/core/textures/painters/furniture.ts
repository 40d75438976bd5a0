import { bevel, courses, DABS, lay, outline, scatter, stamp, surface, type Legend } from '../brushes.ts'
import type { Ink, Painter, Painters, Tile } from '../tile.ts'
import { DARK_IRON, planks, SPECIES, staves } from './timber.ts'

const OAK = SPECIES.oak.wood
const SPRUCE = SPECIES.spruce.wood
const DARK_OAK = SPECIES.dark_oak.wood
const CHEST = 0xb07a38
const STEEL = 0xb9bdc4
const SOOT = 0x221e20
const FIRE: Legend = { r: 0xe2561c, o: 0xf8962a, y: 0xfdd458, w: 0xfff4c0 }

function framed(tile: Tile, ink: Ink, frame: Ink): void {
  planks(tile, ink)
  outline(tile, frame)
  bevel(tile, 2)
}

function tableTop(ink: Ink, pattern: string, legend?: Legend): Painter {
  return (tile) => {
    surface(tile, ink, DABS.flat, 0.75)
    outline(tile, DARK_OAK, undefined, 2)
    stamp(tile, pattern, 3, 3, legend)
  }
}

function ovenWall(tile: Tile): void {
  lay(tile, courses(8, 4, [0, 4]), { inks: [0x84827f], depth: 5, gloss: 1.5 })
  tile.fill(0x9d9c99, [0, 0, 16, 2])
  bevel(tile, 1.5)
}

function ovens(name: string, arch: Ink): Painters {
  const cold: Painter = (tile) => {
    ovenWall(tile)
    stamp(
      tile,
      '...AAAAAA... .AAakkkkaAa. .Akkkkkkkka. Aakkkkkkkkaa Akkkkkkkkkka Akkkkkkkkkka Akkkkkkkkkka akkkkkkkkkka AAAAAAAAAAAa',
      2,
      5,
      { a: arch, k: SOOT },
    )
  }
  return {
    [`${name}_front`]: cold,
    [`${name}_front_on`](tile): void {
      cold(tile)
      stamp(tile, '...r.... ...or.r. .r.oo.o. royyooor oywwyyyo', 4, 8, FIRE)
    },
  }
}

/** Its glass lies where the lantern's box is, `lift` pixels above the floor. */
function lantern(lift: number): Painter {
  return (tile) => {
    tile.fill(DARK_IRON)
    stamp(tile, 'oyyo ywwy ywwy ywwy oyyo', 6, 10 - lift, FIRE)
    for (const x of [5, 10]) tile.fill(0xa8682c, [x, 10 - lift, 1, 5])
  }
}

function bookshelf(tile: Tile): void {
  const covers = [0xa83c34, 0x3c6498, 0xc8a044, 0x4c8048, 0x7c4c88, 0xd8ccb0, 0x8c5430]
  framed(tile, OAK, OAK)
  for (const top of [1, 9]) {
    tile.fill(0x352518, [1, top, 14, 6])
    for (let x = 1, book = top; x < 15; book++) {
      const width = Math.min(15 - x, tile.random() < 0.6 ? 2 : 1)
      const drop = Math.floor(tile.random() * 3)
      tile.fill(covers[book % covers.length], [x, top + drop, width, 6 - drop])
      tile.shadeRect([x, top + drop + 1, width, 1], 5)
      tile.shadeRect([x + 1, top + drop, width - 1, 6 - drop], -3)
      x += width
    }
  }
}

export const FURNITURE: Painters = {
  dark_iron: (tile) => surface(tile, DARK_IRON, DABS.flat, 1.5),
  chain(tile) {
    tile.fill(DARK_IRON)
    for (let y = 0; y < 16; y += 4) stamp(tile, '99 52 06 60', 7, y, { ink: DARK_IRON })
  },
  // Flames sit at rows 5 to 7 on a standing torch and 2 to 4 on a wall.
  torch_flame(tile) {
    tile.fill(FIRE.y)
    for (const y of [2, 5]) {
      tile.fill(FIRE.w, [0, y, 16, 1])
      tile.fill(FIRE.o, [0, y + 2, 16, 1])
    }
  },
  lantern: lantern(0),
  hanging_lantern: lantern(2),
  fire: (tile) =>
    stamp(
      tile,
      '...r.... ...rr... ..ror..r ..roo.rr r.royror rooyyoor royywyor oyywwyyo oywwwwyo oywwwwyo oywwwwyo royyyyor',
      4,
      2,
      FIRE,
    ),
  glowstone(tile) {
    surface(tile, 0xd49a48, DABS.round, 2.5)
    scatter(tile, 11, ['.yy. ywwy .yy.', 'wy yy'], FIRE)
  },
  sea_lantern(tile) {
    surface(tile, 0xa6d8cf, DABS.round, 1)
    tile.fill(0xe6f8f2, [3, 3, 10, 10])
    bevel(tile, 3)
    bevel(tile, -2, [2, 2, 12, 12])
  },
  workbench_side(tile) {
    tile.fill(DARK_OAK, undefined, -3)
    tile.fill(OAK, [0, 0, 16, 3], 1)
    tile.fill(OAK, [0, 3, 16, 5], -2)
    bevel(tile, -3, [3, 3, 10, 5])
    tile.fill(OAK, [0, 13, 16, 2], -2)
    for (const x of [0, 14]) tile.fill(SPRUCE, [x, 3, 2, 13], 1)
    stamp(
      tile,
      '....Ii.... .......... .......... .......... Ss........ sshhhh..S. ss.....Sss .......sss',
      3,
      5,
      { s: STEEL, h: OAK, i: DARK_IRON },
    )
  },
  crafting_table_top: tableTop(
    OAK,
    '.......... .Sss...... .sss2..m.. ..h2...m2. ..h2...M2. ..h2...m2. ..h2...M2. ..h2...m2. ...2....2.',
    { s: 0x80848c, h: DARK_OAK, m: 0xe0cc88 },
  ),
  cartography_table_top: tableTop(
    DARK_OAK,
    'pppppppppp pbbbbggbbp pbggggggbp pbggrggbbp pbbggggbbp pbbbggbbbp pbbbbbbgbp pbgbbbggbp pbbbbbbbbp pppppppppp',
    { p: 0xe8dab0, b: 0x88b4c4, g: 0x98b068, r: 0xc03830 },
  ),
  fletching_table_top: tableTop(
    SPECIES.birch.wood,
    '.......SSs ........ss .......h.s ......h... .....h.... ....h..... .ffh...... ffhf...... .hff...... h.f.......',
    { s: 0x80848c, h: DARK_OAK, f: 0xc04838 },
  ),
  smithing_table_top: tableTop(
    DARK_IRON,
    '9999999999 9........1 9........1 9...11...1 9...19...1 9........1 9........1 9........1 9........1 1111111111',
  ),
  loom_side(tile) {
    framed(tile, OAK, SPRUCE)
    for (let x = 2; x < 14; x++) tile.fill(x & 1 ? 0x4a3420 : 0xe8e0cc, [x, 2, 1, 7])
    for (let y = 9; y < 14; y++) tile.fill(y & 1 ? 0xb04038 : 0xdcb050, [2, y, 12, 1])
  },
  furnace_side: ovenWall,
  ...ovens('furnace', 0xa3a19d),
  ...ovens('smoker', SPRUCE),
  ...ovens('blast_furnace', 0x585a64),
  chest_side(tile) {
    planks(tile, CHEST)
    outline(tile, DARK_OAK, [1, 2, 14, 14])
    tile.fill(DARK_OAK, [1, 6, 14, 1], -4)
    for (const x of [3, 12]) tile.fill(DARK_IRON, [x, 2, 1, 14], 3)
  },
  chest_top(tile) {
    planks(tile, CHEST)
    outline(tile, DARK_OAK, [1, 1, 14, 14])
  },
  barrel_side(tile) {
    staves(tile, 0x94683c)
    for (const y of [2, 12]) stamp(tile, '8888888888888888 5595555955559555', 0, y, { ink: DARK_IRON })
  },
  barrel_top(tile) {
    framed(tile, 0x94683c, DARK_OAK)
    bevel(tile, -3, [1, 1, 14, 14])
    stamp(tile, 'kk kK', 10, 9, { k: 0x3c2a1a })
  },
  bookshelf,
  cauldron(tile) {
    surface(tile, DARK_IRON, DABS.round, 1)
    tile.shadeRect([0, 0, 16, 2], 5)
    tile.shadeRect([0, 2, 16, 1], -4)
    tile.fill(SOOT, [4, 13, 8, 3])
  },
  composter(tile) {
    planks(tile, 0x9a7040)
    for (const x of [0, 14]) tile.fill(SPRUCE, [x, 0, 2, 16], -2)
  },
  ladder(tile) {
    for (let y = 0; y < 16; y += 4)
      stamp(tile, '.52........52. 77777777777777 33333333333333 .52........52.', 1, y, { ink: 0xa37c48 })
  },
  rail(tile) {
    for (let y = 1; y < 16; y += 4) stamp(tile, '66666666666666 33333333333333', 1, y, { ink: SPRUCE })
    for (const x of [3, 11]) {
      tile.fill(STEEL, [x, 0, 1, 16])
      tile.fill(STEEL, [x + 1, 0, 1, 16], -7)
    }
  },
  flower_pot_top(tile) {
    tile.fill(0xb46c48)
    tile.fill(0x48321f, [6, 6, 4, 4])
  },
  cobweb(tile) {
    for (let y = 0; y < 16; y++) {
      for (let x = 0; x < 16; x++) {
        const across = Math.abs(x - 8)
        const down = Math.abs(y - 8)
        const spoke = across === 0 || down === 0 || across === down
        const ring = 2 * Math.max(across, down) + Math.min(across, down)
        if (spoke || ring === 8 || ring === 14 || ring === 15) tile.set(x, y, 0xe2e4e8, spoke ? 0 : -2)
      }
    }
  },
}
