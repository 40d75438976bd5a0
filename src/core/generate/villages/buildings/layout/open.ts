/** Layouts with no closed rooms. */
import { modelSize } from '../data/model.ts'
import type { ModelPlan, PlotPlan } from '../data/plans.ts'
import { TROUGH } from '../data/yards.ts'
import type { Layout } from './layout.ts'
import { outline } from './rect.ts'
import { STOREY_HEIGHT, type Sketch } from './sketch.ts'

export function layOutModel(
  sketch: Sketch,
  { model, shelter, raised = false, buried, yard }: ModelPlan,
): Layout {
  const { width, depth } = modelSize(model)
  sketch.raised = raised
  sketch.fixture(model, 0, 0, 0)
  if (shelter) {
    const { margin } = shelter
    // One more row at the back where that gives the roof a middle for its ridge.
    const posts = outline(-margin, -margin, (width + 2 * margin) | 1, (depth + 2 * margin) | 1)
    const storey = sketch.storey({
      outline: posts,
      floor: 0,
      height: STOREY_HEIGHT,
      skin: sketch.skins.boards,
      slim: margin === 0,
    })
    sketch.roof(storey, sketch.dice.pick(sketch.style.roofs[shelter.roof]))
  }
  if (yard) sketch.beside(sketch.dice.pick(yard), -1)
  return { ...sketch.finish({ x: model.entrance ?? width >> 1, z: sketch.bounds.z0, floor: 0 }), buried }
}

export function layOutPlot(sketch: Sketch, { form, widths, depths }: PlotPlan): Layout {
  const rect = outline(0, 0, sketch.dice.pick(widths), sketch.dice.pick(depths))
  sketch.feature({ kind: form, rect, y: 1 })
  if (form === 'pen') {
    const posts = outline(1, rect.z1 - 3, 5, 3)
    const shelter = sketch.storey({
      outline: posts,
      floor: 0,
      height: 3,
      slim: true,
      skin: sketch.skins.boards,
    })
    sketch.roof(shelter, sketch.style.roofs.house.includes('flat') ? 'flat' : 'lowGable')
    sketch.fixture(TROUGH, 2, 0, posts.z1)
  }
  return sketch.finish({ x: rect.x1 >> 1, z: 0, floor: 0 })
}
