/** Sculpt and Paint. */
import type { WorldDocument } from '../../core/document/document.ts'
import { withBiome } from '../../core/document/masks.ts'
import type { MapPoint, Shaping } from '../../core/document/shaping.ts'
import {
  flatten,
  paint,
  PLATEAU,
  raise,
  restore,
  smooth,
  type Dab,
} from '../../core/generate/shaping/brushes.ts'
import { CHUNKS_AT_ONCE } from '../../core/generate/shaping/pinning.ts'
import { survey } from '../../core/generate/shaping/survey.ts'
import { clamp, lerp } from '../../core/math/scalar.ts'
import type { EditorState, EditorStore } from '../store.ts'
import type { Mark, Tone } from '../tools/sketch.ts'
import type { Aim, Tool, ToolContext } from '../tools/tool.ts'
import { circle, lineOn, spotOn } from './drape.ts'
import { generatorOf } from './generator.ts'
import { changeShaping, placeOf } from './shape.ts'
import { LARGEST_LAND_BRUSH, SMALLEST_LAND_BRUSH, type SculptMode } from './state.ts'

const GESTURE = 'terrain brush'
const TICK_MS = 70
const MOST_RESTING_DABS = 3
/** Dabs lie this share of the radius apart. */
const SPACING = 0.3
/** A longer move in one tick has crossed a skyline, and nothing between was pointed at. */
const MOST_DABS = 40

/** What a stroke does. It is settled when the button goes down. */
interface Brush {
  readonly label: string
  readonly tone: Tone
  /** The y that it flattens to. */
  readonly level?: number
  readonly apply: (document: WorldDocument, dabs: readonly Dab[]) => Shaping
}

function each(apply: (shaping: Shaping, dab: Dab) => Shaping): Brush['apply'] {
  return ({ shaping }, dabs) => dabs.reduce(apply, shaping)
}

const OPPOSITES: Readonly<Record<SculptMode, SculptMode>> = {
  raise: 'lower',
  lower: 'raise',
  smooth: 'restore',
  flatten: 'restore',
  restore: 'restore',
}

function sculptBrush(state: EditorState, { reversed, ground }: Aim): Brush {
  const level = ground?.at[1] ?? 0
  switch (reversed ? OPPOSITES[state.sculptMode] : state.sculptMode) {
    case 'raise':
      return { label: 'Raise the land', tone: 'add', apply: each((shaping, dab) => raise(shaping, dab, 1)) }
    case 'lower':
      return {
        label: 'Lower the land',
        tone: 'remove',
        apply: each((shaping, dab) => raise(shaping, dab, -1)),
      }
    case 'smooth':
      return {
        label: 'Smooth the land',
        tone: 'plain',
        apply: (document, dabs) => smooth(document, dabs, generatorOf(state)),
      }
    case 'flatten':
      return {
        label: 'Flatten the land',
        tone: 'paint',
        level,
        apply: each((shaping, dab) => flatten(shaping, dab, level)),
      }
    case 'restore':
      return { label: 'Restore the land', tone: 'select', apply: each(restore) }
  }
}

/** The name of the biome that Paint has in hand. */
export function biomeInHand({ paintBiome, history }: EditorState): string {
  const { list } = history.document.recipe.biomes
  return (list.find(({ name }) => name === paintBiome) ?? list[0]).name
}

function paintBrush(state: EditorState, { reversed }: Aim): Brush {
  const { paintLayer: layer, paintErases, paintTrees } = state
  const name = biomeInHand(state)
  if (reversed !== paintErases) {
    const label = `Erase ${{ biome: 'painted biomes', trees: 'painted trees', noBuild: 'a no-build area' }[layer]}`
    return { label, tone: 'remove', apply: each((shaping, dab) => paint(shaping, dab, layer, 0)) }
  }
  return {
    label: `Paint ${{ biome: name, trees: 'trees', noBuild: 'a no-build area' }[layer]}`,
    tone: 'paint',
    apply: each((shaping, dab) => {
      if (layer !== 'biome') return paint(shaping, dab, layer, layer === 'trees' ? paintTrees + 1 : 1)
      const named = withBiome(shaping, name)
      return paint(named, dab, layer, named.biomes.indexOf(name) + 1)
    }),
  }
}

/** Works along the pointer's path, and goes on working while it rests. */
function brushTool({ store, reader }: ToolContext, choose: (state: EditorState, aim: Aim) => Brush): Tool {
  let stroke:
    { brush: Brush; last: MapPoint; path: MapPoint[]; timer: ReturnType<typeof setInterval> } | undefined

  let tickedAt = 0

  function dab(brush: Brush, places: readonly MapPoint[]): void {
    const { landBrushSize, landBrushStrength } = store.getState()
    const dabs = places.map((at) => ({ at, radius: landBrushSize / 2, strength: landBrushStrength / 100 }))
    if (!changeShaping(store, brush.label, (_, document) => brush.apply(document, dabs), GESTURE)) cancel()
  }

  function tick(): void {
    if (!stroke) return
    const { brush, path, last } = stroke
    // A busy page skips ticks, and the brush should work no slower for that.
    const missed = clamp(Math.round((performance.now() - tickedAt) / TICK_MS), 1, MOST_RESTING_DABS)
    tickedAt = performance.now()
    dab(brush, path.length > 0 ? path.splice(0) : Array<MapPoint>(missed).fill(last))
  }

  function stop(): boolean {
    const stopped = stroke !== undefined
    clearInterval(stroke?.timer)
    stroke = undefined
    return stopped
  }

  function cancel(): boolean {
    if (!stop()) return false
    store.getState().cancelGesture(GESTURE)
    return true
  }

  return {
    preview(aim) {
      const at = placeOf(aim)
      if (!at) return []
      const { tone, level } = stroke?.brush ?? choose(store.getState(), aim)
      const radius = store.getState().landBrushSize / 2
      const marks = [
        lineOn(reader, circle(at, radius), tone),
        ...spotOn(reader, at, tone, level === undefined ? undefined : `y ${level}`),
      ]
      if (level === undefined) return marks
      const points = circle(at, radius * PLATEAU).map(([x, z]) => [x + 0.5, level + 1, z + 0.5] as const)
      return [...marks, { kind: 'face', points, tone } satisfies Mark]
    },
    press(aim) {
      const last = placeOf(aim)
      if (!last) return
      tickedAt = performance.now()
      stroke = { brush: choose(store.getState(), aim), last, path: [], timer: setInterval(tick, TICK_MS) }
      tick()
    },
    drag(aim) {
      const to = placeOf(aim)
      if (!stroke || !to) return
      const [x, z] = stroke.last
      const spacing = Math.max(1, (SPACING * store.getState().landBrushSize) / 2)
      const steps = Math.floor(Math.hypot(to[0] - x, to[1] - z) / spacing)
      if (steps === 0) return
      for (let step = steps > MOST_DABS ? steps : 1; step <= steps; step++)
        stroke.path.push([Math.round(lerp(x, to[0], step / steps)), Math.round(lerp(z, to[1], step / steps))])
      stroke.last = to
    },
    release() {
      if (!stroke) return
      const { brush, path } = stroke
      if (path.length > 0) tick()
      stop()
      const state = store.getState()
      if (state.history.gesture !== GESTURE) return
      const pinned = (_: Shaping, document: WorldDocument): Shaping =>
        survey(document, generatorOf(state), CHUNKS_AT_ONCE).shaping
      changeShaping(store, brush.label, pinned, GESTURE)
      state.endGesture(GESTURE)
    },
    cancel,
  }
}

export function hasLandBrush({ tool }: EditorState): boolean {
  return tool === 'sculpt' || tool === 'paint'
}

/** By about a sixth, up or down. */
export function resizeLandBrush(store: EditorStore, direction: number): void {
  store.setState(({ landBrushSize: size }) => ({
    landBrushSize: clamp(size + direction * Math.ceil(size / 6), SMALLEST_LAND_BRUSH, LARGEST_LAND_BRUSH),
  }))
}

export function sculptTool(context: ToolContext): Tool {
  return brushTool(context, sculptBrush)
}

export function paintTool(context: ToolContext): Tool {
  return brushTool(context, paintBrush)
}
