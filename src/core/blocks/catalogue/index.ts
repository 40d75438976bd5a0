import { Form, type BlockType } from '../types.ts'
import { block } from './define.ts'
import { DYED } from './dyed.ts'
import { FURNISHINGS } from './furnishings.ts'
import { GROUND } from './ground.ts'
import { MASONRY } from './masonry.ts'
import { PLANTS } from './plants.ts'
import { TIMBER } from './timber.ts'

const AIRS = ['air', 'cave_air', 'void_air'].map((name) =>
  block(name, { form: Form.Air, boxes: [] }, { passable: true, replaceable: true }),
)

/** Every built-in block, in the palette's order. Air comes first, so that its id is 0. */
export const BLOCK_TYPES: readonly BlockType[] = [
  ...AIRS,
  ...GROUND,
  ...TIMBER,
  ...MASONRY,
  ...PLANTS,
  ...FURNISHINGS,
  ...DYED,
]
