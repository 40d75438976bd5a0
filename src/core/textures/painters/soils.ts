import { DABS, dapple, drawnLayout, lay, relief, scatter, stamp, surface } from '../brushes.ts'
import { tinted, type Ink, type Painter, type Painters, type Tile } from '../tile.ts'

const DIRT = 0x917148
export const GRASS = tinted(0xdcd0cc)
const SNOW = 0xe4eff9
const PODZOL = 0x72552f
const PATH = 0xb99a62
const MYCELIUM = 0x84738a
const MOSS = 0x62873a

const CLODS = `
  .66..44...677...
  6776..3..6666.4.
  .66.4.....44.34.
  4.433.66..33..6.
  .....6776....676
  .66..666.4.....6
  6776..4433.66.33
  666.4.....6776..
  .4433.66...66.4.
  ......676..4433.
  .67....443......
  6666.4......66..
  .44.33.67..6776.
  .33...6666..66.4
  4..66..44.4.4433
  3...43.33.......`

const TURF = `
  ..6...44..6.6...
  .676...4..666..4
  .464..6....44.44
  ..4..6.7........
  6....666..44..6.
  66.4..44...4.676
  44.44...6.....44
  .......676......
  ..7.6..464..6...
  ..666...4..6.7..
  4..44......666.4
  44....6.44..44..
  ...4.676.4......
  .6...464...6..44
  6.7...4...676..4
  .44.......44....`

const RIPPLES = `
  ..666.......44..
  .6444.4...66...6
  .4......66446...
  ....6...44..44..
  66.......6....66
  4466..4.......44
  ..446....666....
  6...44..64446...
  ...6....4...44.6
  .4...666........
  ...66444..6..4..
  ...44..........6
  6.......4..666..
  466..6...66444..
  .444.....44....4
  ......4......6..`

function dirt(tile: Tile, ink = DIRT): void {
  relief(tile, ink, CLODS)
  scatter(tile, 3, ['pp 33', 'p 3'], { p: 0x9a8469 })
}

/** How far a cover hangs down each column of a block's side. Grass and snow hang low, or every step of a hill is a brown line. */
const OVERGROWN = [11, 12, 10, 9, 11, 13, 12, 10, 11, 12, 9, 11, 13, 12, 10, 9]
const DRIFTED = [11, 11, 12, 12, 12, 11, 10, 10, 11, 11, 12, 13, 13, 12, 11, 11]
const TUFTED = [4, 5, 4, 3, 4, 6, 5, 4, 4, 5, 3, 4, 6, 5, 4, 3]
const WORN = [3, 3, 4, 4, 3, 3, 3, 4, 4, 4, 3, 3, 4, 4, 3, 3]

/** A long tuft lies in front of its neighbours, so it is lighter for part of its length. */
function covered(cover: Ink, fringe: readonly number[], steps = 1): Painter {
  return (tile) => {
    dirt(tile)
    const longest = Math.max(...fringe)
    fringe.forEach((depth, x) => {
      const upper = Math.max(1, fringe[(x * 5 + 3) & 15] - 7)
      tile.fill(cover, [x, 0, 1, depth], depth >= longest - 1 ? 0 : -steps)
      tile.fill(cover, [x, 0, 1, upper], steps)
      tile.shade(x, upper, -steps)
      tile.shade(x, depth - 1, -1.5 * steps)
      tile.set(x, depth, DIRT, -3)
    })
  }
}

function sand(ink: Ink): Painter {
  return (tile) => relief(tile, ink, RIPPLES, 0.75)
}

function farmland(ink: Ink): Painter {
  return (tile) => {
    surface(tile, ink, DABS.flat, 1)
    for (let y = 0; y < 16; y += 4) {
      tile.shadeRect([0, y, 16, 1], 2)
      tile.shadeRect([0, y + 3, 16, 1], -4)
    }
  }
}

const PEBBLES = drawnLayout(`
  aaabbbbcccddddaa
  aaabbbbccccdddaa
  aaeebbfccccgggaa
  heeeefffcciggggh
  heeeeffffiiigghh
  hheejffffiiiihhh
  kkjjjjflliiimmhk
  kkjjjjllllnmmmmk
  kkkjjollllnnmmmk
  pkkoooollnnnnmpp
  ppqoooorrnnnsspp
  pqqqoorrrrtssssp
  qqqqqurrrtttsssv
  vqqquuurwttttsvv
  vvxuuuuwwwttddvv
  avxxbbwwwcddddva`)

export const SOILS: Painters = {
  dirt,
  coarse_dirt(tile) {
    dirt(tile, 0x80603f)
    scatter(tile, 8, ['Pp 22', 'p 2', 'pp .2'], { p: 0x8b7c68 })
  },
  rooted_dirt(tile) {
    dirt(tile, 0x936c4c)
    scatter(tile, 5, ['r.. .rr ..r', '.r r. r.'], { r: 0xbb9870 })
  },
  grass_block_top: (tile) => relief(tile, GRASS, TURF, 1.3),
  grass_block_side: covered(GRASS, OVERGROWN),
  grass_block_snow: covered(SNOW, DRIFTED, 0.4),
  podzol_top(tile) {
    surface(tile, PODZOL, DABS.round, 1.5)
    scatter(tile, 12, ['n. .n', 'nn', '.g g.', '.n n.'], { n: 0x916835, g: 0x67672f })
  },
  podzol_side: covered(PODZOL, TUFTED),
  mycelium_top(tile) {
    surface(tile, MYCELIUM, DABS.round, 1)
    scatter(tile, 9, ['9', '8 4'])
  },
  mycelium_side: covered(MYCELIUM, TUFTED),
  dirt_path_top(tile) {
    surface(tile, PATH, DABS.round, 0.75)
    scatter(tile, 6, ['77 44', '3', '7 3'])
  },
  dirt_path_side: covered(PATH, WORN),
  farmland: farmland(0x8a623f),
  farmland_moist: farmland(0x5f402a),
  mud(tile) {
    surface(tile, 0x51443b, DABS.flat, 1.5)
    scatter(tile, 5, ['88. .33'])
  },
  packed_mud(tile) {
    surface(tile, 0xa47c58, DABS.round, 0.75)
    scatter(tile, 7, ['ss', 's. .s', '33'], { s: 0xbc9a68 })
  },
  clay: (tile) => surface(tile, 0xa2a8b4, DABS.flat, 0.75),
  moss_block: (tile) => relief(tile, MOSS, CLODS, 1.1),
  sand: sand(0xd9c48f),
  red_sand: sand(0xc27843),
  gravel: (tile) =>
    lay(tile, PEBBLES, { inks: [0x9a958e, 0x9d958b, 0x96938f, 0x9a958e], depth: 2.5, gloss: 1.5 }),
  snow: (tile) => surface(tile, SNOW, DABS.flat, 0.5, 20),

  water: (tile) => surface(tile, { rgb: 0x3585c2, alpha: 180 }, DABS.flat, 0.75, 18),
  still_water: (tile) => surface(tile, 0x3f83bd, DABS.flat, 2),
  lava(tile) {
    surface(tile, 0xf0701a, DABS.round, 1.5)
    scatter(tile, 7, ['.yyy. yyWWy .yyy.', '.cc. cddc .cc.', 'yy.. .yWy ..yy'], {
      y: 0xfba127,
      w: 0xf5c53c,
      c: 0xd44e14,
      d: 0xb53a12,
    })
  },
  ice(tile) {
    surface(tile, { rgb: 0xaed6f2, alpha: 228 }, DABS.flat, 0.5, 14)
    stamp(tile, '...7 ..7. .7.. 7...', 2, 2)
    stamp(tile, '..7 .7. 7..', 10, 10)
  },
  packed_ice: solidIce(0xa6c9ee),
  blue_ice: solidIce(0x7cb0ec),
}

function solidIce(ink: Ink): Painter {
  return (tile) => {
    tile.fill(ink)
    dapple(tile, DABS.round, 18, 0.6)
    scatter(tile, 4, ['..7 .74 74.', '.7 74'])
  }
}
