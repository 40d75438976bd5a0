import type { z } from 'zod'
import { group, number, toggle } from '../params.ts'
import { amount, blocks } from './measures.ts'

const rivers = group(
  { label: 'Rivers and lakes', hint: 'Rain runs downhill, gathers and carves valleys.', folded: true },
  {
    enabled: toggle({ label: 'Rivers', hint: 'Off removes rivers, lakes and their valleys.', default: true }),
    density: amount('River density', 'How many of the valleys carry water.', 0.5),
    width: blocks('River width', 'The width of a great river. Streams are narrower.', 32, [4, 48]),
    depth: blocks('River depth', 'The depth of a great river. Lakes are twice as deep.', 5, [1, 16]),
    meander: amount('Meanders', 'How much rivers wind.', 0.75),
    valleyWidth: blocks(
      'Valley width',
      'From the bank to the top of the slope. Small values cut gorges.',
      130,
      [16, 220],
    ),
    dryValleys: amount('Side valleys', 'How deeply branches without water furrow the hills.', 0.6),
    waterfalls: amount('Waterfalls', 'How often a steep stretch drops all at once.', 0.5),
    lakes: amount('Lakes', 'How often a river widens into a lake.', 0.2),
    lakeWidth: blocks('Lake width', 'The most that a lake measures across.', 170, [20, 190]),
  },
)

export const water = group(
  { label: 'Water', hint: 'The sea, rivers and lakes.' },
  {
    level: number({
      label: 'Water level',
      hint: 'The sea fills every open place below this height.',
      default: 63,
      min: -58,
      max: 280,
      slider: [0, 160],
      step: 1,
      integer: true,
    }),
    beachHeight: blocks('Beach height', 'How far the beach reaches above the sea.', 1, [0, 12]),
    marshes: amount('Marshes', 'Sinks wet, low coasts into pools and islets.', 0.6),
    rivers,
  },
)

export type Water = z.output<typeof water>
