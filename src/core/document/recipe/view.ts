import { group, number, toggle } from '../params.ts'
import { amount } from './measures.ts'

export const view = group(
  { label: 'View', hint: 'How the world is shown. None of it changes a block.' },
  {
    timeOfDay: number({
      label: 'Time of day',
      unit: 'hours',
      hint: 'Moves the sun. It rises at 6 and sets at 18.',
      default: 15.3,
      min: 0,
      max: 24,
      step: 0.1,
    }),
    haze: amount('Haze', 'How quickly distant land fades into the sky.', 0.35),
    shadows: toggle({ label: 'Shadows', hint: 'Hills, trees and houses cast shadows.', default: true }),
    flatColours: toggle({
      label: 'Flat colours',
      hint: 'Shows each block in one colour, without its texture.',
      default: false,
    }),
  },
)
