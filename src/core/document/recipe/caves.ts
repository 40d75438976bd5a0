import { MIN_Y } from '../../voxels/coords.ts'
import { group, number, toggle } from '../params.ts'
import { amount } from './measures.ts'

const BLOCKS = { unit: 'blocks', step: 1 } as const

const ravines = group(
  { label: 'Ravines', hint: 'Long, narrow, deep cuts that are open to the sky.' },
  {
    amount: amount('Ravine frequency', 'How often a ravine splits the land.', 0.3),
    length: number({
      label: 'Ravine length',
      hint: 'How far a large ravine runs.',
      default: 140,
      min: 40,
      max: 400,
      ...BLOCKS,
    }),
    width: number({
      label: 'Ravine width',
      hint: 'From rim to rim, at the widest.',
      default: 12,
      min: 3,
      max: 24,
      ...BLOCKS,
    }),
    depth: number({
      label: 'Ravine depth',
      hint: 'From the rim down to the floor, at the deepest.',
      default: 42,
      min: 8,
      max: 120,
      ...BLOCKS,
    }),
  },
)

const minerals = group(
  { label: 'Minerals', hint: 'What a miner finds in the rock.', folded: true },
  {
    ores: number({
      label: 'Ore richness',
      hint: 'Coal and copper lie high; gold, redstone and diamond lie deep. 1 suits survival play.',
      default: 1,
      min: 0,
      max: 4,
      step: 0.05,
    }),
    pockets: amount(
      'Rock pockets',
      'Patches of granite, diorite, andesite, tuff, dirt and gravel in the stone.',
      0.5,
    ),
  },
)

export const caves = group(
  { label: 'Caves', hint: 'Caverns, tunnels, ravines and ores.', folded: true },
  {
    enabled: toggle({
      label: 'Caves',
      hint: 'Off leaves the rock whole: no caves, ravines or ores.',
      default: true,
    }),
    caverns: amount('Caverns', 'How much of the deep rock is hollowed into halls.', 0.35),
    cavernSize: number({
      label: 'Cavern size',
      hint: 'How wide a large hall is.',
      default: 56,
      min: 24,
      max: 160,
      ...BLOCKS,
    }),
    tunnelWidth: number({
      label: 'Tunnel width',
      hint: 'How wide the winding tunnels are. 0 leaves them out.',
      default: 5,
      min: 0,
      max: 12,
      unit: 'blocks',
      step: 0.5,
    }),
    tunnelSpacing: number({
      label: 'Tunnel spacing',
      hint: 'How far apart the tunnels run.',
      default: 80,
      min: 48,
      max: 240,
      ...BLOCKS,
    }),
    entrances: amount('Entrances', 'How often a cave opens to the surface.', 0.4),
    lavaLevel: number({
      label: 'Lava level',
      hint: 'Caves are filled with lava below this height.',
      default: -54,
      min: MIN_Y,
      max: 0,
      step: 1,
      integer: true,
    }),
    ravines,
    minerals,
  },
)
