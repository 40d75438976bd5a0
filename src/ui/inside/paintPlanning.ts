/** Draws a village's planning as it stands at one moment. */
import type { Beat, Street } from '../../core/inside/recording.ts'
import { offset } from '../../core/math/cuboid.ts'
import type { Area, Vec3 } from '../../core/math/geometry.ts'
import { clamp } from '../../core/math/scalar.ts'
import type { Playhead } from '../../editor/inside/state.ts'
import { COLOURS } from './colours.ts'

/** Where a point of the world is drawn, unless it is behind the camera. */
export type Projection = (at: Vec3) => readonly [x: number, y: number] | undefined

const INK = '#101318'
/** The share of a beat that its work takes. The rest shows the result. */
const WORKING = 0.75
/** The newest cells of a flood or a search are drawn bright: this share of them, and at least one. */
const FRONT = 0.05
/** Earth that moves by this many blocks has the strongest colour, of so many. */
const MOST_MOVED = 4
/** Buildings are drawn at this share of their height, to hide less of the streets. */
const SQUAT = 0.4

function cornersOf({ x0, z0, x1, z1 }: Area, y: number): Vec3[] {
  return [
    [x0, y, z0],
    [x1, y, z0],
    [x1, y, z1],
    [x0, y, z1],
  ]
}

class Easel {
  private readonly context: CanvasRenderingContext2D
  private readonly project: Projection

  constructor(context: CanvasRenderingContext2D, project: Projection) {
    this.context = context
    this.project = project
    context.lineJoin = context.lineCap = 'round'
  }

  fill(shapes: readonly (readonly Vec3[])[], colour: string, alpha: number, outlined = false): void {
    const { context } = this
    this.trace(shapes, true)
    context.globalAlpha = alpha
    context.fillStyle = colour
    context.fill()
    if (outlined) this.stroke(INK, 1)
  }

  /** A square on each top block, a little smaller than the lattice's step. */
  cells(places: readonly Vec3[], stride: number, colour: string, alpha: number): void {
    const half = stride / 2 - 0.25
    const squares = places.map(([x, y, z]) =>
      cornersOf({ x0: x + 0.5 - half, z0: z + 0.5 - half, x1: x + 0.5 + half, z1: z + 0.5 + half }, y + 1),
    )
    this.fill(squares, colour, alpha)
  }

  streets(streets: readonly Street[]): void {
    for (const edge of [2.5, 0]) {
      for (const { points, width } of streets) {
        this.trace([points.map((point) => offset(point, [0.5, 1, 0.5]))], false)
        this.stroke(edge > 0 ? INK : COLOURS.street, 1 + width * 1.5 + edge)
      }
    }
  }

  /** A label on a pole. */
  flag(at: Vec3, text: string): void {
    const { context } = this
    const [x, y] = this.project(offset(at, [0.5, 1, 0.5])) ?? [NaN, NaN]
    context.beginPath()
    context.moveTo(x, y)
    context.lineTo(x, y - 20)
    this.stroke(INK, 4)
    this.stroke(COLOURS.street, 1.5)
    context.font = '600 12.5px Inter, system-ui, sans-serif'
    context.textAlign = 'center'
    context.strokeStyle = INK
    context.lineWidth = 4
    context.strokeText(text, x, y - 26)
    context.fillStyle = COLOURS.street
    context.fillText(text, x, y - 26)
  }

  private trace(shapes: readonly (readonly Vec3[])[], closed: boolean): void {
    const { context } = this
    context.beginPath()
    for (const shape of shapes) {
      const points = shape.map(this.project)
      if (points.length === 0 || points.includes(undefined)) continue
      context.moveTo(...points[0]!)
      for (const point of points.slice(1)) context.lineTo(...point!)
      if (closed) context.lineTo(...points[0]!)
    }
  }

  private stroke(colour: string, width: number): void {
    const { context } = this
    context.globalAlpha = 1
    context.strokeStyle = colour
    context.lineWidth = width
    context.stroke()
  }
}

type Of<Kind> = Extract<Beat, { kind: Kind }>

/** The first share of a list, and the newest of those. */
function soFar<Item>(items: readonly Item[], share: number): [all: Item[], newest: Item[]] {
  const all = items.slice(0, Math.max(Math.ceil(items.length * share), 1))
  return [all, share < 1 ? all.slice(-Math.ceil(items.length * FRONT)) : []]
}

function paintFlood(easel: Easel, { cells, stride }: Of<'flood'>, share: number, alpha: number): void {
  const [all, newest] = soFar(cells, share)
  const placesOf = (some: typeof cells): Vec3[] => some.map(({ at }) => at)
  easel.cells(placesOf(all.filter(({ good }) => good)), stride, COLOURS.buildable, alpha)
  easel.cells(placesOf(all.filter(({ good }) => !good)), stride, COLOURS.lowered, alpha)
  easel.cells(placesOf(newest), stride, COLOURS.street, 0.9)
}

function paintGrade(easel: Easel, { cells, stride }: Of<'level'>, share: number, tinted: boolean): void {
  const placesOf = (some: typeof cells): Vec3[] =>
    some.map(({ at, rise }) => offset(at, [0, rise * share, 0]))
  easel.cells(placesOf(cells), stride, INK, 0.5)
  if (!tinted) return
  for (let moved = -MOST_MOVED; moved <= MOST_MOVED; moved++) {
    const some = cells.filter(
      ({ rise }) => clamp(Math.round(rise * share), -MOST_MOVED, MOST_MOVED) === moved,
    )
    const alpha = moved === 0 ? 0 : 0.3 + (0.7 * Math.abs(moved)) / MOST_MOVED
    easel.cells(placesOf(some), stride, moved > 0 ? COLOURS.raised : COLOURS.lowered, alpha)
  }
}

function paintPlot(easel: Easel, { footprint, y, height }: Of<'plot'>, share: number): void {
  const floor = cornersOf(footprint, y + 1)
  const top = cornersOf(footprint, y + 1 + height * SQUAT * share)
  for (let i = 0; i < 4; i++)
    easel.fill([[floor[i], floor[(i + 1) % 4], top[(i + 1) % 4], top[i]]], '#9a6a00', 0.9)
  easel.fill([top], share < 1 ? COLOURS.street : COLOURS.plot, 1, true)
}

export function paintPlanning(
  context: CanvasRenderingContext2D,
  playhead: Playhead,
  project: Projection,
): void {
  const { beats, source, square } = playhead.recording
  const easel = new Easel(context, project)
  const now = beats[playhead.beat]
  const done = beats.slice(0, playhead.beat)
  const share = Math.min(playhead.progress / WORKING, 1)
  if (now.kind === 'flood') {
    for (const earlier of done) if (earlier.kind === 'flood') paintFlood(easel, earlier, 1, 0.2 * (1 - share))
    paintFlood(easel, now, share, 0.6)
    return easel.flag(source, 'Source')
  }
  if (now.kind === 'level') {
    paintGrade(easel, now, share, true)
    return easel.flag(source, 'Square')
  }

  let streets: Street[] = []
  for (const beat of [...done, now]) {
    if (beat.kind === 'level') paintGrade(easel, beat, 1, false)
    if (beat.kind === 'search' && beat !== now) streets.push(beat.street)
    if (beat.kind === 'prune' && (beat !== now || playhead.progress > 1 - WORKING))
      streets = [...beat.streets]
  }
  easel.fill([cornersOf(square, source[1] + 1)], COLOURS.street, 0.75, true)
  if (now.kind === 'search') {
    const [all, newest] = soFar(now.tried, share)
    easel.cells(all, now.stride, COLOURS.tried, 0.9)
    easel.cells(newest, now.stride, COLOURS.buildable, 1)
    if (share === 1) streets.push(now.street)
  }
  easel.streets(streets)
  const plots = [...done, now].filter((beat) => beat.kind === 'plot')
  const lowness = ({ footprint, y }: Of<'plot'>): number => project([footprint.x0, y, footprint.z0])?.[1] ?? 0
  for (const plot of plots.sort((a, b) => lowness(a) - lowness(b)))
    paintPlot(easel, plot, plot === now ? share : 1)
  if (now.kind === 'search') {
    easel.flag(now.goal, 'Goal')
    easel.flag(now.tried[0], 'Start')
  }
  if (now.kind === 'plot') {
    const { x0, z0, x1, z1 } = now.footprint
    easel.flag([(x0 + x1) / 2, now.y + now.height * SQUAT, (z0 + z1) / 2], now.label)
  }
}
