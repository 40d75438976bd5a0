/** Choosing the area to export, and showing it on the land. */
import type { MapPoint } from '../../core/document/shaping.ts'
import { worldBounds } from '../../core/generate/land/settings.ts'
import { resample } from '../../core/generate/shaping/lines.ts'
import { intersection, union, type Area } from '../../core/math/geometry.ts'
import { clamp } from '../../core/math/scalar.ts'
import { CHUNK_SIZE, chunkArea, chunkOf, WORLD_REACH } from '../../core/voxels/coords.ts'
import { depthOf, showArea, widthOf } from '../../exports/areas.ts'
import type { EditorState } from '../store.ts'
import { drape, spotOn, type Ground } from '../terrain/drape.ts'
import type { Mark } from '../tools/sketch.ts'
import type { Aim, Tool, ToolContext } from '../tools/tool.ts'

const USUAL_SIDE = 512
const POINTS_PER_SIDE = 64
export const EVERYWHERE: Area = { x0: -WORLD_REACH, z0: -WORLD_REACH, x1: WORLD_REACH, z1: WORLD_REACH }

/** A square of whole chunks round what the camera looks at. */
export function aroundView({ viewpoint }: EditorState, side: number): Area {
  const [x, , z] = viewpoint?.target ?? [0, 0, 0]
  const [x0, z0] = [x, z].map((middle) => Math.round((middle - side / 2) / CHUNK_SIZE) * CHUNK_SIZE + 0)
  return intersection(EVERYWHERE, { x0, z0, x1: x0 + side, z1: z0 + side })
}

export function wholeWorld({ history }: EditorState): Area | undefined {
  return worldBounds(history.document.recipe.terrain.bounds)
}

export function firstArea(state: EditorState): Area {
  return wholeWorld(state) ?? aroundView(state, USUAL_SIDE)
}

export function areaMarks(land: Ground, area: Area): Mark[] {
  // The outline runs between columns, and a square world has none beyond its edge.
  const ground: Ground = {
    heightAt: (x, z) =>
      land.heightAt(clamp(x, area.x0 + 0.5, area.x1 - 0.5), clamp(z, area.z0 + 0.5, area.z1 - 0.5)),
  }
  const [west, north, east, south] = [area.x0, area.z0, area.x1, area.z1].map((edge) => edge - 0.5)
  const corners: MapPoint[] = [
    [west, north],
    [east, north],
    [east, south],
    [west, south],
    [west, north],
  ]
  const step = Math.max(widthOf(area), depthOf(area), POINTS_PER_SIDE) / POINTS_PER_SIDE
  const points = drape(ground, resample(corners, step))
  if (points.length === 0) return []
  return [
    { kind: 'line', points, tone: 'select' },
    ...corners
      .slice(1)
      .flatMap((corner, i) => spotOn(ground, corner, 'select', i === 0 ? showArea(area) : '')),
  ]
}

/** Drags out whole chunks, and then puts itself down. */
export function areaTool({ store, reader }: ToolContext): Tool {
  let drag: { readonly from: Area; readonly before: Area | undefined } | undefined
  const chunkAt = ({ ground }: Aim): Area | undefined =>
    ground && chunkArea(chunkOf(ground.at[0]), chunkOf(ground.at[2]))
  function stretch(aim: Aim): void {
    const to = chunkAt(aim)
    if (drag && to) store.setState({ exportArea: union(drag.from, to) })
  }
  return {
    preview: ({ ground }) => (ground && !drag ? spotOn(reader, [ground.at[0], ground.at[2]], 'select') : []),
    press(aim) {
      const from = chunkAt(aim)
      drag = from && { from, before: store.getState().exportArea }
      stretch(aim)
    },
    drag: stretch,
    release() {
      if (drag) store.setState({ tool: 'look' })
      drag = undefined
    },
    cancel() {
      if (!drag) return false
      store.setState({ exportArea: drag.before })
      drag = undefined
      return true
    },
  }
}
