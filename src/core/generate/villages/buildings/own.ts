/** The designer's own buildings, drawn where the planner has put them. */
import { AIR, blockId } from '../../../blocks/registry.ts'
import type { ModelId } from '../../../document/stampUse.ts'
import { contains } from '../../../math/geometry.ts'
import type { Volume } from '../../../voxels/volume.ts'
import { ownBuilding } from '../../own/building.ts'
import { cellIndex } from '../../own/cells.ts'
import { clipOf } from '../../own/models.ts'
import type { PropSink } from '../../samples.ts'
import { prepareGround } from './foundation.ts'
import { quartersOf } from './layout/rect.ts'
import { sinkBetween, toWorld } from './placement.ts'
import { streetMaterials } from './street.ts'
import type { BuildingStyle, OwnDesign, Placement } from './types.ts'

export function designOwn(id: ModelId, style: BuildingStyle): OwnDesign {
  const own = ownBuilding(clipOf(id))
  const { clip, ground, entrance, door } = own
  const [width, height, depth] = clip.size
  return {
    kind: { id, label: id, role: 'home', weight: 1, smallest: 'hamlet' },
    style,
    key: id,
    own,
    mirrored: false,
    width,
    depth,
    height: height - ground,
    entrance,
    doors: [[door[0], door[1] - ground, door[2]]],
  }
}

export function drawOwn(volume: Volume, design: OwnDesign, placement: Placement): void {
  const { clip, earth, ground, path } = design.own
  const { size, cells } = clip
  const blocks = design.own.blocks[quartersOf(placement.facing)]
  const { retaining, street } = streetMaterials(design.style)
  const [footing, paving] = [retaining, street[0]].map(blockId)
  for (let row = 0; row < design.depth; row++) {
    for (let column = 0; column < design.width; column++) {
      const [x, y, z] = toWorld(design, placement, [column, 0, row])
      if (!contains(volume, x, z)) continue
      prepareGround(volume, x, y, z, footing, Infinity)
      const first = cellIndex(size, column, 0, row)
      if (path.has(row * design.width + column) && cells[first + ground + 1] === 0)
        volume.set(x, y, z, paving)
      for (let layer = 0; layer < size[1]; layer++) {
        const block = blocks[cells[first + layer]]
        if (block !== AIR || (layer <= ground && !earth[first + layer]))
          volume.set(x, y + layer - ground, z, block)
      }
    }
  }
}

export function ownProps(design: OwnDesign, placement: Placement, sink: PropSink): void {
  const { boxes, blocks, ground } = design.own
  const sunk = { ...placement, y: placement.y - ground }
  for (const { from, to, cell } of boxes) {
    const block = blocks[quartersOf(placement.facing)][cell]
    sinkBetween(toWorld(design, sunk, from), toWorld(design, sunk, to), block, sink)
  }
}
