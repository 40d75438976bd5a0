/** What stands on a square. */
import type { Model } from './model.ts'

const STONE = {
  '#': '{stone.block}',
  _: '{stone}_slab',
  I: '{stone}_wall',
  n: '{stone}_stairs[facing=south]',
  s: '{stone}_stairs[facing=north]',
  w: '{stone}_stairs[facing=east]',
  e: '{stone}_stairs[facing=west]',
  N: '{stone}_stairs[facing=south,half=top]',
  S: '{stone}_stairs[facing=north,half=top]',
  W: '{stone}_stairs[facing=east,half=top]',
  E: '{stone}_stairs[facing=west,half=top]',
  '~': 'water',
  '|': '{wood}_fence',
  l: 'lantern',
  h: 'lantern[hanging=true]',
}

export const WELL: Model = {
  base: 0,
  layers: [
    '##### #~~~# #~~~# #~~~# #####',
    'I###I #~~~# #~~~# #~~~# I###I',
    '..... ..... ..... ..... .....',
    '..... ..... ..c.. ..... .....',
    '..... ..... .xxx. ..... .....',
  ],
  legend: { ...STONE, c: 'chain', x: '{log}[axis=x]' },
  far: [[0, 1, 0, 4, 1, 4, '{stone.block}']],
}

export const FOUNTAIN: Model = {
  layers: [
    '..nnnnn.. .#######. w#~~~~~#e w#~~~~~#e w#~~#~~#e w#~~~~~#e w#~~~~~#e .#######. ..sssss..',
    '......... .I.....I. ......... ......... ....#.... ......... ......... .I.....I. .........',
    '......... .l.....l. ......... ....N.... ...W#E... ....S.... ......... .l.....l. .........',
    '......... ......... ......... ...NaN... ...a~a... ...SaS... ......... ......... .........',
    '......... ......... ......... ..._._... ....I.... ..._._... ......... ......... .........',
    '......... ......... ......... ......... ....l.... ......... ......... ......... .........',
  ],
  legend: { ...STONE, a: '{stone.block}' },
  far: [
    [1, 1, 1, 7, 1, 7, '{stone.block}'],
    [4, 2, 4, 4, 3, 4, '{stone.block}'],
    [3, 4, 3, 5, 4, 5, '{stone.block}'],
  ],
}

export const MARKET_CROSS: Model = {
  layers: [
    'g.nnn.g .w###e. w#####e w#####e w#####e .w###e. g.sss.g',
    '....... ....... ..nnn.. ..w#e.. ..sss.. ....... .......',
    '....... ....... ....... ...a... ....... ....... .......',
    '....... ....... ....... ...#... ....... ....... .......',
    '....... ....... ...h... ..hIh.. ...h... ....... .......',
    '....... ....... ...N... ..W#E.. ...S... ....... .......',
    '....... ....... ....... ...I... ....... ....... .......',
    '....... ....... ....... ...|... ....... ....... .......',
  ],
  legend: { ...STONE, a: '{accent}', g: 'flowering_azalea_leaves' },
  far: [
    [1, 1, 1, 5, 1, 5, '{stone.block}'],
    [3, 2, 3, 3, 7, 3, '{stone.block}'],
    [2, 6, 2, 4, 6, 4, '{stone.block}'],
  ],
}

export const STALL: Model = {
  layers: [
    '|ttt| b.... b.... |cbg|',
    '|g.p| ..... g.... |.g.|',
    '|...| ..... ..... |...|',
    'CWCWC ..... h...h CWCWC',
    'ioioi CWCWC CWCWC ioioi',
  ],
  legend: {
    '|': '{wood}_fence',
    t: '{wood}_stairs[facing=south,half=top]',
    b: 'barrel[facing=up]',
    c: 'chest[facing=north]',
    g: ['melon', 'pumpkin', 'hay_block'],
    p: ['potted_poppy', 'potted_cornflower', 'flower_pot'],
    h: 'lantern[hanging=true]',
    C: '{cloth}_wool',
    W: 'white_wool',
    i: '{cloth}_carpet',
    o: 'white_carpet',
  },
  far: [
    [0, 1, 0, 4, 1, 3, '{wood.block}'],
    [0, 4, 0, 4, 4, 3, '{cloth}_wool'],
    [0, 5, 1, 4, 5, 2, 'white_wool'],
  ],
}
