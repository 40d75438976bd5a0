import { number } from '../core/document/params.ts'
import { MAX_Y, MIN_Y } from '../core/voxels/coords.ts'

/** An option of more than one format. */
export const LOWEST_LAYER = number({
  label: 'Lowest layer',
  hint: 'What lies below this height is left out, which makes the file smaller.',
  default: MIN_Y,
  min: MIN_Y,
  max: MAX_Y,
  step: 1,
  integer: true,
})
