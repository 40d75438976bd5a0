import type { z } from 'zod'
import { choice, curve, group, list, number, toggle } from '../params.ts'
import { heightmap } from './heightmap.ts'
import { amount, blocks } from './measures.ts'

const octave = group(
  { label: 'Octave', hint: 'One layer of simplex noise.' },
  {
    enabled: toggle({ label: 'On', hint: 'Adds this layer to the ground.', default: true }),
    scale: blocks('Bump width', 'How wide its bumps are: one over the frequency.', 40, [2, 4000], [4, 400]),
    amplitude: number({
      label: 'Bump height',
      unit: 'blocks',
      hint: 'How far it lifts and lowers the ground: the amplitude.',
      default: 3,
      min: 0,
      max: 128,
      slider: [0, 40],
      step: 0.1,
    }),
  },
)

const continents = group(
  { label: 'Continents', hint: 'Where the land and the sea are.', folded: true },
  {
    enabled: toggle({
      label: 'Continents',
      hint: 'Off leaves a level plain at the ground level.',
      default: true,
    }),
    size: blocks('Continent width', 'Small values make islands.', 4400, [300, 20000], [400, 8000]),
    landShare: amount('Land', 'More land and less sea.', 0.62),
    coastRoughness: amount('Bays and capes', 'How ragged the coast is.', 0.5),
    warp: amount('Warp', 'Bends and swirls coasts, ranges and regions.', 0.5),
    profile: curve({
      label: 'Sea floor to heartland',
      hint: 'The height of deep sea, shelf, coast and interior. Rivers run down this slope.',
      input: { label: 'Distance inland', min: -1, max: 1 },
      output: { label: 'Blocks above ground level', min: -100, max: 120 },
      default: [
        [-1, -46],
        [-0.4, -32],
        [-0.2, -14],
        [-0.04, -7],
        [0.02, 3],
        [0.35, 12],
        [1, 40],
      ],
    }),
  },
)

const mountains = group(
  { label: 'Mountains', hint: 'Long ridged ranges.', folded: true },
  {
    height: blocks('Peak height', 'How far the highest peaks rise above the land around.', 220, [0, 250]),
    coverage: amount('Range width', 'How much of the land the ranges take.', 0.36),
    spacing: blocks(
      'Range spacing',
      'The distance from one range to the next.',
      3000,
      [400, 12000],
      [600, 6000],
    ),
    peakWidth: blocks('Peak width', 'The distance from one ridge to the next.', 560, [120, 2000]),
    erosion: amount('Gullies', 'How deeply rain has furrowed mountains and deep valleys.', 0.6),
    profile: curve({
      label: 'Foot to summit',
      hint: 'The shape of a mountain. A sagging curve gives sharp peaks, a bulging one domes.',
      input: { label: 'Foot to summit', min: 0, max: 1 },
      output: { label: 'Share of peak height', min: 0, max: 1 },
      default: [
        [0, 0],
        [0.25, 0.14],
        [0.6, 0.5],
        [1, 1],
      ],
    }),
  },
)

const hills = group(
  { label: 'Plains and hills', hint: 'The land between the ranges.', folded: true },
  {
    height: blocks('Hill height', 'How far hills rise above their valleys.', 52, [0, 150]),
    width: blocks('Hill width', 'The distance from one hill to the next.', 340, [60, 2000], [80, 1000]),
    regionSize: blocks('Region width', 'How far plains, hills and plateaus stretch.', 1500, [200, 8000]),
    profile: curve({
      label: 'Plains to hills',
      hint: 'Where the curve is low the land is a plain, and where it is high, hill country.',
      input: { label: 'Region', min: -1, max: 1 },
      output: { label: 'Share of hill height', min: 0, max: 1 },
      default: [
        [-1, 0.06],
        [-0.2, 0.14],
        [0.35, 0.8],
        [1, 1],
      ],
    }),
  },
)

const plateaus = group(
  { label: 'Plateaus and cliffs', hint: 'Flat-topped uplands, which rivers cut into canyons.', folded: true },
  {
    height: blocks('Plateau height', 'How far a plateau stands above the land around.', 42, [0, 160]),
    coverage: amount('Plateau share', 'How much of the land the plateaus take.', 0.27),
    profile: curve({
      label: 'Foot to rim',
      hint: 'The shape of the edge. Steep parts of the curve are cliffs.',
      input: { label: 'Foot to rim', min: 0, max: 1 },
      output: { label: 'Share of plateau height', min: 0, max: 1 },
      default: [
        [0, 0],
        [0.35, 0.08],
        [0.6, 0.3],
        [0.7, 0.9],
        [1, 1],
      ],
    }),
    terraces: amount('Terraces', 'Cuts plateaus and high mountains into ledges and cliffs.', 0.7),
    terraceHeight: blocks('Terrace height', 'The rise from one ledge to the next.', 18, [3, 60]),
    overhangs: amount('Overhangs', 'How much of each cliff is undercut.', 0.6),
  },
)

const slopes = group(
  { label: 'Slopes', hint: 'What steep ground is covered with.', folded: true },
  {
    rockSlope: number({
      label: 'Bare rock from',
      unit: 'rise per block',
      hint: 'Steeper ground loses its soil.',
      default: 1.15,
      min: 0.2,
      max: 20,
      slider: [0.3, 4],
      step: 0.05,
    }),
    scree: amount('Scree', 'Loose stone on slopes that are nearly steep enough to be bare.', 0.5),
    soilDepth: blocks('Soil depth', 'The layer between the top block and the rock.', 3, [1, 12]),
  },
)

const bounds = group(
  { label: 'Bounds', hint: 'Where the world ends.', folded: true },
  {
    shape: choice({
      label: 'World shape',
      hint: 'An island has open sea all round it. A square has nothing beyond its edge.',
      default: 'endless',
      options: { endless: 'Endless', island: 'Island', square: 'Square' },
    }),
    size: blocks(
      'World width',
      'The size of the island or the square, from side to side.',
      2000,
      [16, 20000],
      [16, 4096],
    ),
  },
)

export const terrain = group(
  { label: 'Terrain', hint: 'The shape of the land.' },
  {
    heightmap,
    groundLevel: blocks(
      'Ground level',
      'The height from which all else rises and falls.',
      63,
      [-40, 200],
      [0, 128],
    ),
    octaves: list(
      {
        label: 'Octaves',
        hint: 'Layers of noise, summed and laid over the landforms.',
        minItems: 0,
        maxItems: 8,
        following: ({ scale, amplitude }: z.output<typeof octave>) => ({
          scale: Math.max(Math.round(scale / 2), 2),
          amplitude: Math.round(amplitude * 5) / 10,
        }),
        default: [
          { scale: 150, amplitude: 4 },
          { scale: 56, amplitude: 1.8 },
          { scale: 19, amplitude: 0.6 },
        ],
      },
      octave,
    ),
    smoothing: amount(
      'Calm lowlands',
      'Fades the octaves on coasts and plains, and boosts them on peaks.',
      0.8,
    ),
    continents,
    mountains,
    hills,
    plateaus,
    slopes,
    bounds,
  },
)

export type Terrain = z.output<typeof terrain>
