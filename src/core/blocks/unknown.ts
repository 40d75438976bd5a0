import { labelOf } from './catalogue/define.ts'
import { cube } from './shapes/boxes.ts'
import type { BlockType } from './types.ts'

const STAND_IN = cube('unknown')

/** Stands in for a block that the catalogue lacks. It keeps the name, so the block is saved as it came. */
export function unknownBlockType(name: string): BlockType {
  return { name, label: labelOf(name), properties: {}, shape: () => STAND_IN }
}
