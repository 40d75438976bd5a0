/** Puts the map's sheets and marks on a canvas. */
import { scaleLinear } from 'd3-scale'
import { sectionArea, type Edits } from '../../../core/document/edits.ts'
import { gridArea } from '../../../core/generate/grid.ts'
import { perObject } from '../../../core/math/memo.ts'
import type { Point } from '../../../core/generate/plane.ts'
import { NO_WORLD, type Landmarks } from '../../../core/instruments/map.ts'
import type { Sheet } from '../../../core/instruments/paint.ts'
import { cssColour } from '../../../core/math/colour.ts'
import { grow, overlaps, type Area, type Vec3 } from '../../../core/math/geometry.ts'
import { chunkKey } from '../../../core/voxels/coords.ts'
import { footprintOf } from '../../../editor/instruments/footprint.ts'
import type { EditorState, Viewpoint } from '../../../editor/store.ts'
import { headingOf } from '../../../editor/viewpoint.ts'
import { canvasOf } from '../sheetCanvas.ts'
import { inMetres } from '../words.ts'
import { areaShown, type MapView, type Size } from './mapView.ts'

export const INKS = {
  dark: '#141922',
  light: '#ffffff',
  road: '#f6dfae',
  edits: '#ff5fd2',
  spawn: '#ffd23f',
} as const
/** For a key to the map: each mark as an SVG path in a square of 14 pixels, and its ink. */
export const MARKS = {
  Camera: ['M7 1l4.5 12L7 10.5 2.5 13z', INKS.light],
  Spawn: ['M3 13V1l9 3.5L4.5 8v5z', INKS.spawn],
  Village: ['M3.5 7a3.5 3.5 0 1 0 7 0 3.5 3.5 0 1 0-7 0z', INKS.light],
  Road: ['M1 6h12v2H1z', INKS.road],
  Edits: ['M2 2h10v10H2zm2 2v6h6V4z', INKS.edits],
} as const

/** Nearer than this, in blocks per pixel, roads are wide enough to show in the land's own colours. */
const ROADS_FROM = 2
/** The radius of a village's dot. */
const DOTS = { hamlet: 2.5, village: 3.25, town: 4.25 } as const
/** Farther out, dots shrink and names keep wider apart. */
const CROWDED_FROM = 9
/** Clockwise from the north. */
const SIDES = [
  [0, -1],
  [1, 0],
  [0, 1],
  [-1, 0],
]

export interface MapContents extends Pick<EditorState, 'camera' | 'exportArea'> {
  readonly sheets: readonly Sheet[]
  readonly landmarks: readonly Landmarks[]
  readonly edits: Edits
  readonly spawn: Vec3 | undefined
}

type Context = CanvasRenderingContext2D | OffscreenCanvasRenderingContext2D

/** One section of each edited chunk, by `chunkKey`. */
const editedChunks = perObject(
  (edits: Edits) =>
    new Map([...edits.values()].map((section) => [chunkKey(section.sectionX, section.sectionZ), section])),
)

export function mapFont(): string {
  return `600 11px ${getComputedStyle(document.body).fontFamily}`
}

/** Draws one map. The context's units are the pixels of `size`. */
export class MapDrawing {
  private readonly context: Context
  private readonly view: MapView
  private readonly size: Size
  private readonly area: Area
  /** Where there is already something to read. */
  private readonly taken: Area[] = []

  constructor(context: Context, view: MapView, size: Size) {
    this.context = context
    this.view = view
    this.size = size
    this.area = areaShown(view, size)
    context.setTransform(context.canvas.width / size.width, 0, 0, context.canvas.height / size.height, 0, 0)
    context.lineJoin = context.lineCap = 'round'
    context.textBaseline = 'middle'
    context.font = mapFont()
  }

  draw({ sheets, landmarks, edits, spawn, camera, exportArea }: MapContents): void {
    this.drawSheets(sheets)
    if (this.view.scale >= ROADS_FROM) this.drawRoads(landmarks.flatMap(({ roads }) => roads))
    this.drawEdits(edits)
    if (camera) this.drawCone(camera)
    if (exportArea) this.drawExportArea(exportArea)
    this.drawScaleBar()
    if (spawn) this.drawSpawn(spawn)
    this.drawVillages(landmarks.flatMap(({ villages }) => villages))
    if (camera) this.drawCamera(camera)
  }

  private at(x: number, z: number): [number, number] {
    return [(x - this.area.x0) / this.view.scale, (z - this.area.z0) / this.view.scale]
  }

  /** On whole pixels, so that no seam shows between neighbours. */
  private box({ x0, z0, x1, z1 }: Area): [number, number, number, number] {
    const [left, top, right, bottom] = [...this.at(x0, z0), ...this.at(x1, z1)].map(Math.round)
    return [left, top, right - left, bottom - top]
  }

  private line(points: readonly Point[], path = new Path2D()): Path2D {
    points.forEach((point, i) => path[i === 0 ? 'moveTo' : 'lineTo'](...this.at(...point)))
    return path
  }

  /** With a dark edge, so that it shows on snow and on deep water. */
  private stroke(path: Path2D, ink: string, width: number): void {
    const { context } = this
    context.strokeStyle = `${INKS.dark}99`
    context.lineWidth = width + 1.6
    context.stroke(path)
    context.strokeStyle = ink
    context.lineWidth = width
    context.stroke(path)
  }

  private fill(path: Path2D, ink: string): void {
    const { context } = this
    context.strokeStyle = INKS.dark
    context.lineWidth = 2.5
    context.stroke(path)
    context.fillStyle = ink
    context.fill(path)
  }

  private write(text: string, x: number, y: number): void {
    const { context } = this
    context.strokeStyle = `${INKS.dark}dd`
    context.lineWidth = 3
    context.strokeText(text, x, y)
    context.fillStyle = INKS.light
    context.fillText(text, x, y)
  }

  private drawSheets(sheets: readonly Sheet[]): void {
    const { context, size, view } = this
    context.fillStyle = cssColour(NO_WORLD)
    context.fillRect(0, 0, size.width, size.height)
    for (const sheet of sheets) {
      context.imageSmoothingEnabled = sheet.grid.stride > 1 || view.scale > 0.5
      context.drawImage(canvasOf(sheet), ...this.box(gridArea(sheet.grid)))
    }
  }

  private drawRoads(roads: Landmarks['roads']): void {
    const path = new Path2D()
    for (const road of roads) this.line(road, path)
    this.context.globalAlpha = Math.min(1, CROWDED_FROM / this.view.scale)
    this.stroke(path, INKS.road, this.view.scale < CROWDED_FROM ? 1.3 : 0.8)
    this.context.globalAlpha = 1
  }

  /** Outlines each group of edited chunks. */
  private drawEdits(edits: Edits): void {
    const chunks = editedChunks(edits)
    const path = new Path2D()
    for (const section of chunks.values()) {
      const { x0, z0, x1, z1 } = sectionArea(section)
      if (!overlaps(this.area, { x0, z0, x1, z1 })) continue
      const corners: Point[] = [
        [x0, z0],
        [x1, z0],
        [x1, z1],
        [x0, z1],
      ]
      SIDES.forEach(([dx, dz], side) => {
        if (!chunks.has(chunkKey(section.sectionX + dx, section.sectionZ + dz)))
          this.line([corners[side], corners[(side + 1) % 4]], path)
      })
    }
    this.stroke(path, INKS.edits, this.view.scale < 2 ? 1.5 : 3)
  }

  private drawExportArea(area: Area): void {
    const [left, top, width, height] = this.box(area)
    const path = new Path2D()
    path.rect(left, top, width, height)
    this.context.setLineDash([6, 5])
    this.stroke(path, INKS.light, 1.5)
    this.context.setLineDash([])
    if (width > 80) this.label('Export area', left + 5, top + 11)
  }

  private drawCone(camera: NonNullable<MapContents['camera']>): void {
    const { context } = this
    const corners = footprintOf(camera, camera)
    const [x, , z] = camera.position
    const reach =
      Math.max(...corners.map((corner) => Math.hypot(corner[0] - x, corner[1] - z))) / this.view.scale
    const fading = (strength: number): CanvasGradient => {
      const gradient = context.createRadialGradient(...this.at(x, z), 0, ...this.at(x, z), reach)
      gradient.addColorStop(0, `rgb(255 255 255 / ${strength})`)
      gradient.addColorStop(0.8, 'rgb(255 255 255 / 0)')
      return gradient
    }
    const path = this.line(corners)
    path.closePath()
    // Close up, a wash would lie over the whole map.
    context.fillStyle = fading(0.4 * Math.min(1, this.size.height / 2 / reach))
    context.fill(path)
    context.strokeStyle = fading(0.9)
    context.lineWidth = 1.2
    context.stroke(path)
  }

  private drawCamera(camera: Viewpoint): void {
    const [x, , z] = camera.position
    const turned = new DOMMatrix().translate(...this.at(x, z)).rotate((headingOf(camera) * 180) / Math.PI)
    this.fill(placed('M0-8 5.5 6 0 3-5.5 6z', turned), INKS.light)
  }

  private drawSpawn([x, , z]: Vec3): void {
    this.fill(
      placed('M-.8 0v-17l11 4.5-9.4 4V0z', new DOMMatrix().translate(...this.at(x + 0.5, z + 0.5))),
      INKS.spawn,
    )
  }

  /** Names go to the largest first, where there is room. */
  private drawVillages(villages: Landmarks['villages']): void {
    const crowded = this.view.scale / CROWDED_FROM
    const shown = villages.filter(({ x, z }) => overlaps(this.area, { x0: x, z0: z, x1: x + 1, z1: z + 1 }))
    for (const { x, z, size } of shown) {
      const path = new Path2D()
      path.arc(...this.at(x, z), DOTS[size] / Math.max(1, crowded ** 0.8), 0, 2 * Math.PI)
      this.fill(path, INKS.light)
    }
    for (const { x, z, size, name } of shown.sort((a, b) => DOTS[b.size] - DOTS[a.size] || a.x - b.x)) {
      const [left, top] = this.at(x, z)
      this.label(name, left + DOTS[size] + 4, top, Math.max(2, 14 * crowded))
    }
  }

  private label(text: string, x: number, y: number, margin = 0): void {
    const room = { x0: x - 10, z0: y - 7, x1: x + this.context.measureText(text).width, z1: y + 7 }
    if (room.x1 > this.size.width || this.taken.some((other) => overlaps(other, grow(room, margin)))) return
    this.taken.push(room)
    this.write(text, x, y)
  }

  private drawScaleBar(): void {
    const { size, view } = this
    const [, blocks] = scaleLinear()
      .domain([0, Math.min(size.width * 0.45, 200) * view.scale])
      .ticks(2)
    const [left, y, length] = [10, size.height - 10, blocks / view.scale]
    this.stroke(new Path2D(`M${left} ${y - 4}v4h${length}v-4`), INKS.light, 1.5)
    this.label(inMetres(blocks), left + length + 6, y - 2)
  }
}

function placed(shape: string, matrix: DOMMatrix): Path2D {
  const path = new Path2D()
  path.addPath(new Path2D(shape), matrix)
  return path
}
