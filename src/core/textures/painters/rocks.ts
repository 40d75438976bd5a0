import { ORES, type Ore } from '../../blocks/families.ts'
import { bevel, DABS, dapple, relief, scatter, stamp, surface } from '../brushes.ts'
import type { Ink, Painter, Painters, Tile } from '../tile.ts'

const STONE = 0x8f8c84
export const DEEPSLATE = 0x53535d
export const GRANITE = 0x9f7b6b
export const DIORITE = 0xbcbab5
export const ANDESITE = 0x8d908a
export const SANDSTONE = 0xd6bf8c
export const RED_SANDSTONE = 0xc2703a

const CRAGS = `
  ..666....44...6.
  .66666....4.....
  ..66..4....666..
  4....43...66666.
  34.443..4..66..4
  6..........4..43
  66..666...4433..
  ...66666........
  .4...66..4..66..
  4334.....3.6666.
  ....44.443..66..
  66...33.......46
  666......66..43.
  .6..44..6666....
  4..43....66..44.
  3.......4.....43`

function stone(tile: Tile): void {
  relief(tile, STONE, CRAGS, 1.1)
}

function deepslate(tile: Tile): void {
  surface(tile, DEEPSLATE, DABS.flat, 1.25, 22)
  scatter(tile, 7, ['77777. .22222', '777 222', '.7777 2222.'])
}

function speckled(ink: Ink, light: Ink, dark: Ink): Painter {
  return (tile) => {
    surface(tile, ink, DABS.round, 0.9)
    scatter(tile, 14, ['ll', 'd. dd', 'l l', 'dd', '.l ll', 'd'], { l: light, d: dark })
  }
}

function grained(ink: Ink, dabs: readonly string[], steps: number): Painter {
  return (tile) => {
    surface(tile, ink, dabs, steps)
    dapple(tile, dabs, 8, steps)
  }
}

/** Thin beds that wander a pixel up and down. */
function bedded(ink: Ink): Painter {
  return (tile) => {
    surface(tile, ink, DABS.flat, 0.5, 18)
    stamp(tile, '33333......33333 6666633333366666 .....666666.....', 0, 3)
    stamp(tile, '...4444444...... 4446666666444444', 0, 9)
    stamp(tile, '.........3333... 3333333336666333 666666666....666', 0, 14)
  }
}

/** Each ore's colour and its glint. */
const MINERALS: Readonly<Record<Ore, readonly [Ink, Ink]>> = {
  coal: [0x26262c, 0x44454f],
  copper: [0xcf7845, 0x62bf9f],
  iron: [0xcd9f7c, 0xefd3b8],
  gold: [0xe8b62c, 0xfdee8c],
  redstone: [0xc42222, 0xff6a55],
  lapis: [0x2a4fbb, 0x6690f0],
  emerald: [0x1fae58, 0x8cf2ac],
  diamond: [0x3fcbd0, 0xcafcf6],
}

const NUGGETS = `
  ................
  ..........gm....
  ..ggm.....mm1...
  .gmmmm.....1....
  ..mm11..........
  ...1...gg.......
  ......gmmm...gm.
  ......mmmm1..11.
  .......m11......
  ..gm............
  ..mm1......ggm..
  ...1......gmmmm.
  ......gm...mm11.
  .....gmm1...1...
  ......11........`

function ore(rock: Painter, mineral: Ore): Painter {
  return (tile) => {
    rock(tile)
    stamp(tile, NUGGETS, 0, 0, { m: MINERALS[mineral][0], g: MINERALS[mineral][1] })
  }
}

function metal(ink: Ink): Painter {
  return (tile) => {
    surface(tile, ink, DABS.flat, 0.5, 10)
    bevel(tile, 3)
    stamp(tile, '....77 ...77. ..77.. .77... 77....', 4, 5)
    for (const x of [2, 13]) for (const y of [2, 12]) stamp(tile, '8 2', x, y)
  }
}

export const ROCKS: Painters = {
  stone,
  deepslate,
  deepslate_top: grained(DEEPSLATE, DABS.round, 1.5),
  granite: speckled(GRANITE, 0xb08e7d, 0x8d6a5d),
  diorite: speckled(DIORITE, 0xcecdc7, 0xa1a09f),
  andesite: speckled(ANDESITE, 0x9b9e96, 0x7f837f),
  tuff: speckled(0x76786e, 0x86887b, 0x676a63),
  calcite: grained(0xe4e2da, DABS.round, 0.5),
  dripstone_block: grained(0x94765f, DABS.upright, 1.5),
  basalt: grained(0x55555c, DABS.upright, 2.5),
  basalt_top: grained(0x5a5a61, DABS.round, 2),
  blackstone: speckled(0x35303a, 0x48424e, 0x27232c),
  obsidian: speckled(0x1f1830, 0x3e2c5e, 0x14101f),
  amethyst_block(tile) {
    surface(tile, 0x8d66c6, DABS.round, 2)
    scatter(tile, 8, ['.l. l73 .3.', '.l 73'], { l: 0xc7a4f0 })
  },
  bedrock(tile) {
    surface(tile, 0x4b4a50, DABS.round, 4, 30)
    scatter(tile, 9, ['999. 0dd0', '99 dd'], { d: 0x242329 })
  },
  magma_block(tile) {
    surface(tile, 0x62281c, DABS.round, 3)
    scatter(tile, 9, ['e... .eYe ...e', '..e eY. .e.', 'eYe'], { e: 0xd9571a, y: 0xf08f24 })
  },
  sandstone: bedded(SANDSTONE),
  sandstone_top: (tile) => surface(tile, SANDSTONE, DABS.round, 0.4),
  red_sandstone: bedded(RED_SANDSTONE),
  red_sandstone_top: (tile) => surface(tile, RED_SANDSTONE, DABS.round, 0.5),
  ...Object.fromEntries(
    ORES.flatMap((name) => [
      [`${name}_ore`, ore(stone, name)],
      [`deepslate_${name}_ore`, ore(deepslate, name)],
    ]),
  ),
  coal_block: speckled(0x25252a, 0x393a43, 0x1a1a1e),
  copper_block: metal(0xc6764e),
  oxidized_copper: metal(0x58a78c),
  iron_block: metal(0xd3d5d8),
  gold_block: metal(0xeabf3a),
}
