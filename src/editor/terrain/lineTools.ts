/** Road and River. */
import { shallow } from 'zustand/shallow'
import { lineLength, LONGEST_LINE, type Line, type MapPoint } from '../../core/document/shaping.ts'
import { routeRoad, tidy, type Routed } from '../../core/generate/shaping/routing.ts'
import { smooth } from '../../core/generate/villages/way.ts'
import type { EditorStore } from '../store.ts'
import type { Sketch } from '../tools/sketch.ts'
import type { Aim, Tool, ToolContext } from '../tools/tool.ts'
import { bandOn, circle, lineOn, spotOn } from './drape.ts'
import { generatorOf } from './generator.ts'
import { changeShaping, placeOf, shapingOf } from './shape.ts'

type Kind = 'road' | 'river'

const SHORTEST_RIVER = 12
const RIVER_STEP = 4
/** The pointer finds a line within this share of its distance from the camera. */
const AIM = 0.03

function apart(a: MapPoint, b: MapPoint): number {
  return Math.hypot(a[0] - b[0], a[1] - b[1])
}

function addLine(store: EditorStore, kind: Kind, line: Line): void {
  changeShaping(store, `Draw a ${kind}`, (shaping) => {
    const lines = shaping[`${kind}s`]
    return { ...shaping, [`${kind}s`]: new Map(lines).set(Math.max(0, ...lines.keys()) + 1, line) }
  })
}

export function removeLines(store: EditorStore, kind: Kind, ids: readonly number[]): void {
  changeShaping(
    store,
    ids.length === 1 ? `Remove a ${kind}` : `Remove ${ids.length} ${kind}s`,
    (shaping) => ({
      ...shaping,
      [`${kind}s`]: new Map([...shaping[`${kind}s`]].filter(([id]) => !ids.includes(id))),
    }),
  )
}

function lineAt(store: EditorStore, kind: Kind, aim: Aim): readonly [id: number, line: Line] | undefined {
  const at = placeOf(aim)
  if (!at) return undefined
  let nearest = Math.max(3, aim.ground!.distance * AIM)
  let found: readonly [number, Line] | undefined
  for (const [id, line] of shapingOf(store)[`${kind}s`]) {
    const distance = Math.min(...line.points.map((point) => apart(point, at))) - line.width / 2
    if (distance <= nearest) [nearest, found] = [distance, [id, line]]
  }
  return found
}

/** Gives a drawing tool its opposite, which is at hand whenever nothing is under way. */
function removing({ store, reader }: ToolContext, kind: Kind, isDrawing: () => boolean, tool: Tool): Tool {
  const removes = ({ reversed }: Aim): boolean => !isDrawing() && reversed !== store.getState().linesErase
  return {
    ...tool,
    preview(aim) {
      const at = placeOf(aim)
      if (!removes(aim) || !at) return tool.preview!(aim)
      const [, line] = lineAt(store, kind, aim) ?? []
      if (!line) return spotOn(reader, at, 'plain', `Point at a drawn ${kind}`)
      return [
        ...bandOn(reader, line.points, line.width + 2, 'remove'),
        ...spotOn(reader, at, 'remove', 'Remove'),
      ]
    },
    press(aim) {
      if (!removes(aim)) return tool.press!(aim)
      const found = lineAt(store, kind, aim)
      if (found) removeLines(store, kind, [found[0]])
    },
  }
}

export function roadTool(context: ToolContext): Tool {
  const { store, reader } = context
  let start: MapPoint | undefined
  /** The button is still down from the click that set the start. */
  let starting = false
  let last: { readonly asked: readonly unknown[]; readonly routed: Routed } | undefined

  function route(from: MapPoint, to: MapPoint): Routed {
    const state = store.getState()
    const { document } = state.history
    const asked = [document, state.roadWidth, ...from, ...to]
    if (!last || !shallow(last.asked, asked))
      last = { asked, routed: routeRoad(generatorOf(state), document, from, to, state.roadWidth) }
    return last.routed
  }

  function finish(from: MapPoint, to: MapPoint): void {
    const routed = route(from, to)
    if ('refusal' in routed) return store.getState().notify('error', `${routed.refusal}.`)
    start = undefined
    addLine(store, 'road', { points: routed.points, width: store.getState().roadWidth })
  }

  return removing(context, 'road', () => start !== undefined, {
    preview(aim): Sketch {
      const at = placeOf(aim)
      const begun = start ? spotOn(reader, start, 'paint') : []
      if (!at) return begun
      if (!start) return spotOn(reader, at, 'paint', 'Start')
      if (apart(start, at) < RIVER_STEP) return begun
      const routed = route(start, at)
      if ('refusal' in routed) return [...begun, ...spotOn(reader, at, 'remove', routed.refusal)]
      const text = `${Math.round(lineLength(routed.points))} blocks`
      const band = bandOn(reader, routed.points, store.getState().roadWidth, 'paint')
      return [...band, ...begun, ...spotOn(reader, at, 'paint', text)]
    },
    press(aim) {
      const at = placeOf(aim)
      starting = !start
      if (start && at) finish(start, at)
      else start ??= at
    },
    // A drag from one end to the other is as good as two clicks.
    release(aim) {
      const at = placeOf(aim)
      if (starting && start && at && apart(start, at) > Math.max(8, aim.ground!.distance * AIM))
        finish(start, at)
      starting = false
    },
    cancel() {
      const begun = start !== undefined
      start = undefined
      return begun
    },
  })
}

export function riverTool(context: ToolContext): Tool {
  const { store, reader } = context
  let path: MapPoint[] | undefined
  let full = false

  function extend(aim: Aim): void {
    const at = placeOf(aim)
    if (!path || !at || apart(path[path.length - 1], at) < RIVER_STEP) return
    // Rounding may lengthen it a little.
    full = lineLength([...path, at]) > LONGEST_LINE * 0.98
    if (!full) path.push(at)
  }

  return removing(context, 'river', () => path !== undefined, {
    preview(aim): Sketch {
      const at = placeOf(aim)
      const { riverWidth } = store.getState()
      if (!path || path.length < 2) return at ? [lineOn(reader, circle(at, riverWidth / 2), 'water')] : []
      const ends = [path[0], path[path.length - 1]]
      const [first, last] = ends.map((end) => reader.heightAt(...end) ?? 0)
      const [spring, mouth] = first < last ? ends.toReversed() : ends
      return [
        ...bandOn(reader, path, riverWidth, 'water'),
        ...spotOn(reader, spring, 'water', 'Spring'),
        ...spotOn(reader, mouth, 'water', 'Mouth'),
        ...(full && at ? spotOn(reader, at, 'remove', `A river can be ${LONGEST_LINE} blocks long`) : []),
      ]
    },
    press(aim) {
      const at = placeOf(aim)
      path = at && [at]
      full = false
    },
    drag: extend,
    release(aim) {
      extend(aim)
      const drawn = path
      path = undefined
      if (!drawn) return
      const { riverWidth: width, notify } = store.getState()
      if (lineLength(drawn) < SHORTEST_RIVER)
        return notify('info', 'Hold the button down, and draw the river’s course.')
      addLine(store, 'river', { points: tidy(smooth(smooth(smooth(tidy(drawn))))), width })
    },
    cancel() {
      const begun = path !== undefined
      path = undefined
      return begun
    },
  })
}
