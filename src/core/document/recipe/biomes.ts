import type { z } from 'zod'
import { group, list } from '../params.ts'
import { biome } from './biome.ts'
import { DEFAULT_BIOMES } from './defaultBiomes.ts'
import { amount, blocks } from './measures.ts'

export type { Biome } from './biome.ts'

/** Each set of thresholds is sorted before use, so one dragged past its neighbour only trades places with it. */
const thresholds = group(
  { label: 'Thresholds', hint: 'Where one band of climate ends and the next begins.' },
  {
    cold: amount('Frozen below', 'Below this temperature snow lies and water freezes.', 0.2),
    mild: amount('Mild from', 'The temperature at which taiga gives way to broadleaf country.', 0.38),
    warm: amount('Warm from', 'The temperature at which savanna begins.', 0.64),
    hot: amount('Hot from', 'The temperature at which desert and jungle begin.', 0.75),
    dry: amount('Arid below', 'Below this humidity lie open plains and badlands.', 0.32),
    moist: amount('Moist from', 'The humidity at which thick forest begins.', 0.48),
    wet: amount('Wet from', 'The humidity at which swamps and dark forest begin.', 0.7),
  },
)

const climate = group(
  { label: 'Climate', hint: 'Temperature and humidity, each from 0 to 1.', folded: true },
  {
    temperature: amount('Temperature', 'The average at the water level.', 0.58),
    humidity: amount('Humidity', 'The average over the whole world.', 0.5),
    variety: amount('Variety', 'How far the climate strays from its averages.', 0.62),
    size: blocks('Biome width', 'How far one climate stretches.', 1500, [60, 12000], [100, 5000]),
    cooling: amount('Cooling with height', 'How much colder it is 100 blocks up.', 0.3),
    raggedness: amount('Ragged borders', 'How much neighbouring biomes interlock.', 0.5),
    lowlandHeight: blocks('Lowland up to', 'Its height above the water level.', 5, [0, 60]),
    uplandHeight: blocks('Upland from', 'Its height above the water level.', 52, [0, 250]),
    peakHeight: blocks('Peaks from', 'Their height above the water level.', 105, [0, 250]),
  },
)

export const biomes = group(
  { label: 'Biomes', hint: 'Climate, and the kinds of country that it makes.' },
  {
    thresholds,
    climate,
    list: list(
      {
        label: 'Biome list',
        hint: 'Where two claim the same climate the later wins. A gap goes to the nearest.',
        folded: true,
        minItems: 1,
        maxItems: 64,
        default: DEFAULT_BIOMES,
      },
      biome,
    ),
  },
)

export type Biomes = z.output<typeof biomes>
