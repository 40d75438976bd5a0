/** What stands beside a house or under a shed. */
import type { Model } from './model.ts'

export const WOODPILE: Model = {
  layers: ['|| xx xx xx ||', '.. xx xx .. ..', '.. __ __ .. ..'],
  legend: { x: ['oak_log[axis=x]', 'spruce_log[axis=x]'], '|': '{wood}_fence', _: '{wood}_slab' },
}

export const KITCHEN_GARDEN: Model = {
  base: 0,
  layers: ['ddd dff d~f dff ddd', '||| |ab |.b |ab |||'],
  legend: {
    d: 'coarse_dirt',
    f: 'farmland[moisture=7]',
    '~': 'water',
    '|': '{wood}_fence',
    a: 'carrots[age=7]',
    b: 'beetroots[age=3]',
  },
}

export const CART: Model = {
  layers: ['.|. ._. w_e ._.', '... .h. .h. .b.'],
  legend: {
    '|': '{wood}_fence',
    _: '{wood}_slab[type=top]',
    w: 'dark_oak_trapdoor[facing=west,open=true]',
    e: 'dark_oak_trapdoor[facing=east,open=true]',
    h: ['hay_block[axis=z]', 'hay_block[axis=z]', 'pumpkin'],
    b: 'barrel[facing=up]',
  },
}

export const HAYSTACK: Model = {
  layers: ['.h. hhh hhh h..', '... .hh hh. ...', '... ... .h. ...'],
  legend: { h: ['hay_block', 'hay_block[axis=x]', 'hay_block[axis=z]'] },
}

export const CRATES: Model = {
  layers: ['.b bk cb', '.. .l .k'],
  legend: { b: 'barrel[facing=up]', k: 'barrel[facing=west]', c: 'composter', l: 'lantern' },
}

export const BEER_GARDEN: Model = {
  layers: ['... <|> ... <|> ...', '... .p. ... .p. ...'],
  legend: {
    '<': '{wood}_stairs[facing=west]',
    '>': '{wood}_stairs[facing=east]',
    '|': '{wood}_fence',
    p: '{wood}_pressure_plate',
  },
}

export const FORGE: Model = {
  layers: [
    'a.. ..w f#g',
    '... ... BoB',
    '... ... <B>',
    '... ... .B.',
    '... ... .B.',
    '... ... .B.',
    '... ... .B.',
    '... ... .o.',
  ],
  legend: {
    a: 'anvil[facing=east]',
    w: 'water_cauldron[level=3]',
    f: 'blast_furnace[facing=north,lit=true]',
    g: 'furnace[facing=north,lit=true]',
    '#': 'magma_block',
    B: 'bricks',
    o: 'campfire',
    '<': 'brick_stairs[facing=east]',
    '>': 'brick_stairs[facing=west]',
  },
}

export const SAWPIT: Model = {
  layers: ['..... |.s.| ..... pp.wb', '..... xx.xx ..... p_...'],
  legend: {
    '|': '{wood}_fence',
    s: 'stonecutter[facing=north]',
    x: 'stripped_oak_log[axis=x]',
    p: 'oak_planks',
    _: 'oak_slab',
    w: 'crafting_table',
    b: 'barrel[facing=up]',
  },
}

export const LOG_STACK: Model = {
  layers: [
    '.z.z. |zzz| .zzz. .zzz. .zzz. |zzz| .zz..',
    '..... |zz.| .zzz. .zzz. .zzz. |zzz| ..z..',
    '..... ..... ..z.. ..z.. ..z.. ..z.. .....',
  ],
  legend: { z: ['oak_log[axis=z]', 'spruce_log[axis=z]', 'spruce_log[axis=z]'], '|': '{wood}_fence' },
  far: [[1, 1, 0, 3, 2, 6, 'spruce_log[axis=z]']],
}

export const TROUGH: Model = {
  layers: ['wwh', '..h'],
  legend: { w: 'water_cauldron[level=3]', h: 'hay_block' },
}

export const SCARECROW: Model = {
  layers: ['.|.', '|w|', '.p.'],
  legend: { '|': '{wood}_fence', w: '{cloth}_wool', p: 'jack_o_lantern[facing=north]' },
}

export const BELL: Model = {
  layers: ['.b.', '.c.', 'xxx'],
  legend: { b: 'bell[attachment=ceiling]', c: '{wood}_fence', x: '{log}[axis=x]' },
}

export const INN_SIGN: Model = {
  layers: ['. I', '. |', '. |', 'w |', '| |', '. l'],
  legend: { I: '{stone}_wall', '|': '{wood}_fence', w: '{cloth}_wool', l: 'lantern' },
}
