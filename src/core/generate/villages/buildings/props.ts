/** A building as a few boxes, for the far view. They come from its layout, so no blocks are made. */
import { perObject } from '../../../math/memo.ts'
import type { PropSink } from '../../samples.ts'
import { orient, resolveBlock } from './build/states.ts'
import type { FarBox } from './data/model.ts'
import { STYLES } from './data/styles.ts'
import type { Feature, Layout, Storey } from './layout/layout.ts'
import { middle, quartersOf, span, widen, type Rect } from './layout/rect.ts'
import { hasGables, peakOf, topAt, type Roof } from './layout/roof.ts'
import { plateOf } from './layout/sketch.ts'
import { ownProps } from './own.ts'
import { layoutToWorld, sinkBetween } from './placement.ts'
import type { Design, Placement, PresetDesign } from './types.ts'

const MAX_BOXES = 8

function box({ x0, z0, x1, z1 }: Rect, y0: number, y1: number, block: string): FarBox {
  return [x0, y0, z0, x1, y1, z1, block]
}

function wallBoxes({ storeys, raised }: Layout): FarBox[] {
  const topOf = (storey: Storey): Storey => {
    const above = storeys.find(({ below }) => below === storey)
    return above ? topOf(above) : storey
  }
  return storeys.flatMap((storey) => {
    const top = topOf(storey)
    if (storey.below || !storey.room) return []
    const upper = top.room ? top : storey
    const bottom = raised ? storey.floor : 0
    const whole = box(upper.outline, bottom, plateOf(top), upper.skin.fill[0])
    const narrows = upper.outline.x0 > storey.outline.x0
    return narrows ? [whole, box(storey.outline, bottom, plateOf(storey), storey.skin.fill[0])] : [whole]
  })
}

/** A roof in steps, each as high as the roof is in its middle. */
function roofBoxes(roof: Roof, steps: number): FarBox[] {
  const { form, reach, base, ridge } = roof
  if (form === 'flat') return [box(reach, base + 1, base + 1, '{roof.block}')]
  const gabled = hasGables(roof)
  const half = (gabled ? (ridge === 'x' ? reach.z1 - reach.z0 : reach.x1 - reach.x0) + 1 : span(reach)) / 2
  const [x, z] = middle(reach)
  const boxes: FarBox[] = []
  for (let step = 0, bottom = base; step < steps; step++) {
    const from = Math.floor((half * step) / steps)
    const at = Math.floor((half * (step + 0.5)) / steps)
    const top =
      step === steps - 1
        ? peakOf(roof) - 1
        : gabled && ridge === 'z'
          ? topAt(roof, reach.x0 + at, z)
          : topAt(roof, x, reach.z0 + at)
    const rect = widen(reach, gabled && ridge === 'x' ? 0 : -from, gabled && ridge === 'z' ? 0 : -from)
    if (top >= bottom) boxes.push(box(rect, bottom, top, form === 'dome' ? '{trim.block}' : '{roof.block}'))
    bottom = Math.max(bottom, top + 1)
  }
  return boxes
}

function featureBoxes({ kind, rect, y }: Feature, { style }: PresetDesign): FarBox[] {
  const [x, z] = middle(rect)
  const reach = rect.x1 - x
  switch (kind) {
    case 'sails':
      return [box(rect, y - 1, y + 1, 'white_wool'), [x - 1, y - reach, z, x + 1, y + reach, z, 'white_wool']]
    case 'deck':
      return [box(rect, 0, 0, '{wood.block}')]
    case 'field':
      return [
        box(widen(rect, -1), 1, 1, STYLES[style].crops[0] === 'wheat[age=7]' ? 'hay_block' : 'moss_block'),
      ]
    default:
      return []
  }
}

const boxesOf = perObject((design: PresetDesign): readonly (readonly number[])[] => {
  const { roofs, fixtures, features, materials, storeys } = design.layout
  const major = roofs.filter(
    (roof) => roof.form === 'dome' || storeys.some(({ outline }) => outline === roof.walls),
  )
  return [
    ...wallBoxes(design.layout),
    ...features.flatMap((feature) => featureBoxes(feature, design)),
    ...fixtures.flatMap(({ model, x, y, z }) =>
      (model.far ?? []).map((b): FarBox => [
        b[0] + x,
        b[1] + y,
        b[2] + z,
        b[3] + x,
        b[4] + y,
        b[5] + z,
        b[6],
      ]),
    ),
    ...major.flatMap((roof) => roofBoxes(roof, span(roof.reach) > 7 && roof === major[0] ? 3 : 2)),
  ]
    .slice(0, MAX_BOXES)
    .map(([x0, y0, z0, x1, y1, z1, block]) => [x0, y0, z0, x1, y1, z1, resolveBlock(block, materials)])
})

export function buildingProps(design: Design, placement: Placement, sink: PropSink): void {
  if (design.own) return ownProps(design, placement, sink)
  const quarters = quartersOf(placement.facing)
  for (const [x0, y0, z0, x1, y1, z1, block] of boxesOf(design)) {
    const from = layoutToWorld(design, placement, x0, y0, z0)
    const to = layoutToWorld(design, placement, x1, y1, z1)
    sinkBetween(from, to, orient(block, quarters, design.mirrored), sink)
  }
}
