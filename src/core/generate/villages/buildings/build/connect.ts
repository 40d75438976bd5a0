import { fitted, isJointed } from '../../../../blocks/joints.ts'
import { builtInBlock, type BlockInfo } from '../../../../blocks/registry.ts'
import { eachCell, STEP } from '../layout/rect.ts'
import type { Facing } from '../types.ts'
import { LOWEST, type Canvas } from './canvas.ts'
import { withProperties } from './states.ts'

/** Joins fences, panes and walls to their neighbours, and bends stairs round corners. */
export function connectBlocks(canvas: Canvas): void {
  const { blocks, columnHeight } = canvas
  let index = 0
  eachCell(canvas.layout.bounds, (x, z) => {
    for (let y = LOWEST; y < LOWEST + columnHeight; y++, index++) {
      const id = blocks[index]
      if (id === 0 || !isJointed(builtInBlock(id))) continue
      const beside = (side: string): BlockInfo => {
        const [dx, dz] = side === 'up' ? [0, 0] : STEP[side as Facing]
        return builtInBlock(canvas.get(x + dx, y + Number(side === 'up'), z + dz))
      }
      const properties = fitted(builtInBlock(id), beside)
      // A bend that a roof was given stays.
      if (properties.shape !== 'straight') blocks[index] = withProperties(id, properties)
    }
  })
}
