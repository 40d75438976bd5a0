import type { z } from 'zod'
import { choice, group, number, toggle } from '../params.ts'
import { amount } from './measures.ts'

export const villages = group(
  { label: 'Villages', hint: 'Where people settle, and how they build.' },
  {
    enabled: toggle({ label: 'Villages', hint: 'Builds villages and their roads.', default: true }),
    frequency: amount(
      'Village frequency',
      'At 1, a village is tried every 384 blocks. At 0, only those that you place or lock remain.',
      0.6,
    ),
    size: number({
      label: 'Village size',
      unit: 'blocks',
      hint: 'How far a typical village spreads from its square, where the ground allows.',
      default: 58,
      min: 28,
      max: 80,
      step: 1,
      integer: true,
    }),
    slopeTolerance: number({
      label: 'Slope tolerance',
      hint: 'The steepest ground to build on, as rise per block from the square.',
      default: 0.22,
      min: 0,
      max: 0.6,
      step: 0.01,
    }),
    density: amount('Building density', 'From scattered cottages to houses side by side.', 0.6),
    roadWidth: number({
      label: 'Road width',
      unit: 'blocks',
      hint: 'The width of streets and country roads.',
      default: 3,
      min: 1,
      max: 5,
      step: 1,
      integer: true,
    }),
    levelling: amount(
      'Levelling',
      'At 1 a village stands on one flat plane. At 0 each house has a terrace that follows the hill.',
      0.4,
    ),
    edges: choice({
      label: 'Terrace edges',
      hint: 'How levelled ground meets the land around it.',
      default: 'mixed',
      options: { mixed: 'Walls if steep', blended: 'Grassy banks', walls: 'Retaining walls' },
    }),
    farmland: amount('Fields and pens', 'How much of the edge of a village is farmed.', 0.5),
    lamps: toggle({ label: 'Street lamps', hint: 'Lights the square and the streets.', default: true }),
    countryRoads: toggle({
      label: 'Country roads',
      hint: 'Links neighbouring villages by road.',
      default: true,
    }),
  },
)

export type VillageSettings = z.output<typeof villages>
