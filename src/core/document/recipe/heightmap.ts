import type { z } from 'zod'
import { MAX_Y, MIN_Y, WORLD_REACH } from '../../voxels/coords.ts'
import { choice, group, number, text, toggle } from '../params.ts'
import { amount, blocks } from './measures.ts'

export const LONGEST_HEIGHTMAP_NAME = 120
/** The fewest and the most blocks to a pixel. */
export const SCALES = [0.01, 128] as const

function position(label: string, hint: string): z.ZodType<number> {
  return blocks(label, hint, 0, [-WORLD_REACH, WORLD_REACH], [-2000, 2000])
}

function level(label: string, hint: string, value: number): z.ZodType<number> {
  return number({ label, hint, unit: 'y', default: value, min: MIN_Y, max: MAX_Y + 1, step: 1 })
}

/** How an imported heightmap lies in the world. Its pixels are in the document, under the hash in `image`. */
export const heightmap = group(
  { label: 'Heightmap', hint: 'A picture of your own as the ground: the lighter, the higher.' },
  {
    enabled: toggle({ label: 'Heightmap', hint: 'Off shows the generated land again.', default: true }),
    image: text({
      label: 'Image',
      hint: 'The hash of its pixels, or nothing if there is no heightmap.',
      default: '',
      maxLength: 32,
      hidden: true,
    }),
    file: text({
      label: 'File',
      hint: 'The name of the file that it came from.',
      default: '',
      maxLength: LONGEST_HEIGHTMAP_NAME,
      hidden: true,
    }),
    mode: choice({
      label: 'Use it to',
      hint: 'Replacing blends from the generated ground to its own. Adding piles it on top, and black adds nothing.',
      default: 'replace',
      options: { replace: 'Replace the land', add: 'Add to the land' },
    }),
    strength: amount('Strength', 'At 1 the heightmap counts in full. Less blends the generated land in.', 1),
    low: level('Height of black', 'The ground’s surface where the picture is black.', MIN_Y),
    high: level('Height of white', 'The ground’s surface where the picture is white.', MAX_Y + 1),
    stretch: toggle({
      label: 'Stretch contrast',
      hint: 'Counts its darkest pixel as black and its lightest as white.',
      default: false,
    }),
    scale: number({
      label: 'Pixel width',
      unit: 'blocks',
      hint: 'The scale: how many blocks one pixel covers.',
      default: 1,
      min: SCALES[0],
      max: SCALES[1],
      slider: [0.25, 16],
      step: 0.05,
    }),
    x: position('Middle x', 'Moves it east and west.'),
    z: position('Middle z', 'Moves it south and north.'),
    around: choice({
      label: 'Around it',
      hint: 'What lies beyond the picture.',
      default: 'land',
      options: { land: 'Generated land', sea: 'Open sea' },
    }),
    edge: blocks('Soft edge', 'How far beyond the picture its ground fades out.', 160, [0, 2000], [0, 600]),
  },
)

export type HeightmapSettings = z.output<typeof heightmap>
