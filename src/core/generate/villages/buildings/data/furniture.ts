import type { Model } from './model.ts'

const POTS = ['potted_poppy', 'potted_fern', 'potted_dandelion', 'potted_cornflower']
const TABLE = 'dark_oak_slab[type=top]'
const BARREL = 'barrel[facing=up]'

function single(block: string): Model {
  return { layers: ['x'], legend: { x: block } }
}

/** Each piece stands with its last row against a wall. */
export const FURNITURE = {
  bed: {
    layers: ['f h'],
    legend: { f: '{cloth}_bed[facing=south,part=foot]', h: '{cloth}_bed[facing=south,part=head]' },
  },
  table: {
    layers: ['<t>', '.p.'],
    legend: { '<': 'dark_oak_stairs[facing=west]', '>': 'dark_oak_stairs[facing=east]', t: TABLE, p: POTS },
  },
  stove: { layers: ['sc'], legend: { s: 'smoker[facing=north]', c: 'water_cauldron[level=3]' } },
  nightstand: { layers: ['b', 'p'], legend: { b: BARREL, p: POTS } },
  cupboard: { layers: ['b', 'b'], legend: { b: 'barrel[facing=north]' } },
  shelves: { layers: ['bb', 'bb'], legend: { b: 'bookshelf' } },
  bookcase: { layers: ['b', 'b'], legend: { b: 'bookshelf' } },
  bar: { layers: ['btb', 'l.p'], legend: { b: BARREL, t: TABLE, l: 'lantern', p: 'flower_pot' } },
  hay: { layers: ['hh', 'h.'], legend: { h: ['hay_block', 'hay_block[axis=x]'] } },
  sacks: { layers: ['ww'], legend: { w: ['white_wool', 'brown_wool', 'hay_block'] } },
  altar: {
    layers: ['sas', 'lcl'],
    legend: { s: '{stone}_slab[type=top]', a: 'quartz_block', l: 'lantern', c: '{cloth}_carpet' },
  },
  chest: single('chest[facing=north]'),
  barrel: single(BARREL),
  workbench: single('crafting_table'),
  loom: single('loom[facing=north]'),
  lectern: single('lectern[facing=north]'),
  maps: single('cartography_table'),
  fletching: single('fletching_table'),
  smithing: single('smithing_table'),
  furnace: single('furnace[facing=north]'),
  millstone: single('grindstone[facing=north]'),
  composter: single('composter[level=5]'),
} satisfies Record<string, Model>

export interface RoomPlan {
  /** In order of importance. What does not fit is left out. */
  readonly pieces: readonly (keyof typeof FURNITURE)[]
  /** What fills the middle of the floor. */
  readonly middle?: 'rug' | 'pews' | 'tables'
}

export const ROOMS = {
  cabin: { pieces: ['bed', 'stove', 'table', 'chest', 'workbench', 'nightstand', 'cupboard'], middle: 'rug' },
  kitchen: { pieces: ['stove', 'table', 'workbench', 'cupboard', 'barrel', 'nightstand'], middle: 'rug' },
  bedroom: { pieces: ['bed', 'chest', 'nightstand', 'bed', 'bookcase', 'loom', 'cupboard'], middle: 'rug' },
  dormitory: { pieces: ['bed', 'bed', 'bed', 'chest', 'nightstand', 'bed', 'cupboard'], middle: 'rug' },
  tavern: { pieces: ['bar', 'stove', 'table', 'cupboard', 'table', 'barrel'], middle: 'tables' },
  forge: { pieces: ['bed', 'smithing', 'furnace', 'chest', 'workbench', 'barrel'] },
  weaver: { pieces: ['loom', 'sacks', 'loom', 'table', 'chest', 'workbench'], middle: 'rug' },
  library: {
    pieces: ['lectern', 'shelves', 'shelves', 'maps', 'shelves', 'bookcase', 'bookcase', 'bookcase'],
    middle: 'tables',
  },
  study: { pieces: ['bed', 'shelves', 'lectern', 'table', 'bookcase', 'chest'], middle: 'rug' },
  nave: { pieces: [], middle: 'pews' },
  store: { pieces: ['cupboard', 'chest', 'barrel', 'sacks'] },
  guardroom: { pieces: ['bed', 'chest', 'fletching', 'barrel'] },
  hayloft: { pieces: ['hay', 'hay', 'composter', 'hay', 'cupboard', 'hay', 'chest', 'hay'] },
  mill: { pieces: ['millstone', 'sacks', 'hay', 'barrel', 'chest'] },
  hall: { pieces: [] },
} satisfies Record<string, RoomPlan>

export type RoomKind = keyof typeof ROOMS
