/** The works of the trades that are not houses. */
import type { Model } from './model.ts'

/** A hull is whole blocks at the waterline, y = -1, so that it leaves no hole in the water. */
const HARBOUR = {
  P: '{log}',
  '=': '{wood.block}',
  '|': '{wood}_fence',
  l: 'lantern',
  b: 'barrel[facing=up]',
  c: 'chest[facing=east]',
  H: 'dark_oak_planks',
  '-': 'dark_oak_slab',
  n: 'dark_oak_stairs[facing=south,half=top]',
  s: 'dark_oak_stairs[facing=north,half=top]',
  w: 'dark_oak_stairs[facing=east,half=top]',
  e: 'dark_oak_stairs[facing=west,half=top]',
  _: 'oak_slab',
  '!': 'dark_oak_fence',
  W: 'white_wool',
  C: '{cloth}_wool',
}

export const DOCK: Model = {
  base: -1,
  entrance: 2,
  layers: [
    '......... ......... ......... ......... ......... ......... .......H. ......HHH ......HHH ......HHH ......HHH .......H. .........',
    'P===P.... =====.... =====.... P===P.... .===..... .===...n. .===..wHe P===P.H_H .===..-_- .===..-H- .===..H_H P===P.w_e .......s.',
    'P...P.... b........ bc....... P...P.... ......... .......-. .......b. P...P.... ......... .......!. ......... P..bP.... .......-.',
    '|...|.... ......... b........ ......... ......... .......l. ......... ......... ......... .......!. ......... |...|.... .........',
    'l...l.... ......... ......... ......... ......... ......... .......W. .......W. .......W. .......!. .......W. l...l..W. .........',
    '......... ......... ......... ......... ......... ......... .......C. .......C. .......C. .......!. .......W. ......... .........',
    '......... ......... ......... ......... ......... ......... ......... .......W. .......W. .......!. .......W. ......... .........',
    '......... ......... ......... ......... ......... ......... ......... ......... .......W. .......!. ......... ......... .........',
    '......... ......... ......... ......... ......... ......... ......... ......... ......... .......!. ......... ......... .........',
  ],
  legend: HARBOUR,
  far: [
    [0, 0, 0, 4, 0, 11, '{wood.block}'],
    [6, -1, 5, 8, 0, 12, 'dark_oak_planks'],
    [7, 3, 6, 7, 5, 10, 'white_wool'],
  ],
}

export const ROWING_BOAT: Model = {
  base: -1,
  layers: ['.H. HHH HHH HHH .H.', '.n. -.- -b- -.- .-.'],
  legend: HARBOUR,
}

export const MINE_HEAD: Model = {
  base: 0,
  layers: [
    '....ddd.... ...ddddd... ..ddddddd.. ....ddd.... ....ddd.... ....ddd.... ....ddd.... ....ddd.... ....ddd.... ...........',
    '........... .oo..r..b.. .o#..r..cb. ..#P.r.P#.. .###.r.###. ####.r.#### ###P.r.P### ####.r.#### .###ooo###. ..#######..',
    '........... ........... .........l. ...P...P... ..##...###. .###...#### .##P...P##. .###...###. .####o####. ...#####...',
    '........... ........... ...h...h... ...P<.>P... ...#...##.. ..##...###. .##P.h.P##. .###...##.. ..#######.. ....###....',
    '........... ........... ...|...|... ..xxxxxxx.. ...#####... ..#######.. ..#xxxxx#.. ..#######.. ...#####... ...........',
    '........... ........... ...nnnnn... ...=====... ....###.... ...#####... ...#####... ...####.... ....##..... ...........',
    '........... ........... ........... ..._____... ........... ....##..... ....###.... .....#..... ........... ...........',
  ],
  legend: {
    d: ['coarse_dirt', 'andesite', 'cobblestone'],
    '#': ['stone', 'stone', 'stone', 'andesite', 'andesite', 'tuff', 'cobblestone'],
    o: ['coal_ore', 'iron_ore', 'copper_ore'],
    r: 'rail',
    P: '{log}',
    x: '{log}[axis=x]',
    '<': '{wood}_stairs[facing=west,half=top]',
    '>': '{wood}_stairs[facing=east,half=top]',
    n: '{wood}_stairs[facing=south]',
    '=': '{wood.block}',
    _: '{wood}_slab',
    '|': '{wood}_fence',
    b: 'barrel[facing=up]',
    c: 'chest[facing=north]',
    l: 'lantern',
    h: 'lantern[hanging=true]',
  },
  far: [
    [0, 1, 4, 10, 2, 9, 'stone'],
    [2, 3, 4, 8, 5, 8, 'stone'],
    [3, 1, 3, 7, 5, 3, '{log}'],
  ],
}
