/** What is drawn over the world to show paint, lines, pins and the spawn. */
import { MASK_TILE, type MapPoint, type Shaping } from '../../core/document/shaping.ts'
import { areaAround } from '../../core/generate/plane.ts'
import { resample } from '../../core/generate/shaping/lines.ts'
import { smooth } from '../../core/generate/villages/way.ts'
import { squaresIn } from '../../core/math/buckets.ts'
import { overlaps, type Area } from '../../core/math/geometry.ts'
import { CHUNK_SIZE } from '../../core/voxels/coords.ts'
import type { EditorState } from '../store.ts'
import type { Mark, Tone } from '../tools/sketch.ts'
import { distanceOf } from '../viewpoint.ts'
import { buildsOf, type Build } from './builds.ts'
import { bordersOf, drape, lineOn, spotOn, type Ground } from './drape.ts'
import type { PaintLayer } from './state.ts'

/** Paint is traced on no more cells than this. */
const MOST_CELLS = 12_000
const MOST_BORDERS = 60
const PAINT_TONES: Readonly<Record<PaintLayer, Tone>> = { biome: 'paint', trees: 'add', noBuild: 'remove' }
const FLAG_HEIGHT = 6

export function flagMarks(ground: Ground, place: MapPoint, tone: Tone, text: string): Mark[] {
  return drape(ground, [place]).flatMap(([x, y, z]): Mark[] => {
    const top = [x, y + FLAG_HEIGHT, z] as const
    return [
      { kind: 'line', points: [[x, y, z], top], tone },
      { kind: 'dot', at: top, tone },
      { kind: 'label', at: top, tone, text },
    ]
  })
}

/** A tinted outline. One that runs the other way round is a hole's. */
function regionMarks(ground: Ground, border: readonly MapPoint[], tone: Tone): Mark[] {
  const points = drape(ground, border)
  const turn = border.slice(1).reduce((sum, [x, z], i) => sum + border[i][0] * z - x * border[i][1], 0)
  const line: Mark = { kind: 'line', points, tone }
  return turn > 0 && points.length > 0 ? [line, { kind: 'face', points, tone }] : [line]
}

export function buildMarks(ground: Ground, { pins }: Build, tone: Tone): Mark[] {
  const cells = pins.map(({ chunkX, chunkZ }): MapPoint => [chunkX, chunkZ])
  return bordersOf(cells, CHUNK_SIZE).flatMap((border) => regionMarks(ground, resample(border, 4), tone))
}

function paintMarks(ground: Ground, { masks, biomes }: Shaping, layer: PaintLayer, range: Area): Mark[] {
  const tiles = squaresIn(masks, MASK_TILE, range).filter(({ layers }) => layers[layer])
  let side = 2
  while (side < MASK_TILE && tiles.length * (MASK_TILE / side) ** 2 > MOST_CELLS) side *= 2
  const across = MASK_TILE / side
  const cells = new Map<number, MapPoint[]>()
  for (const { tileX, tileZ, layers } of tiles) {
    for (let i = 0; i < across * across; i++) {
      const [column, row] = [i % across, Math.floor(i / across)]
      const value = layers[layer]![(row * side + side / 2) * MASK_TILE + column * side + side / 2]
      const cell: MapPoint = [tileX * across + column, tileZ * across + row]
      if (value !== 0 && !cells.get(value)?.push(cell)) cells.set(value, [cell])
    }
  }
  const tone = PAINT_TONES[layer]
  return [...cells]
    .flatMap(([value, own]) => bordersOf(own, side).map((border) => ({ value, border })))
    .sort((a, b) => b.border.length - a.border.length)
    .slice(0, MOST_BORDERS)
    .flatMap(({ value, border }) => {
      const marks = regionMarks(ground, smooth(smooth(border)), tone)
      const text = { biome: biomes[value - 1], trees: `Trees ${value - 1}%`, noBuild: 'No building' }[layer]
      const named = marks.length > 1 && border.length > 12
      return named ? [...marks, ...spotOn(ground, border[0], tone, text).slice(1)] : marks
    })
}

/** All that the tool in hand and the View switches show. */
export function terrainMarks(state: EditorState, ground: Ground): Mark[] {
  const { tool, showPins, showMarkers, hideEdits, viewpoint, paintLayer } = state
  const { shaping } = state.history.document
  if (hideEdits || !viewpoint || tool === 'walk') return []
  const [x, , z] = viewpoint.target.map(Math.round)
  const range = areaAround(x, z, Math.round(600 + 4 * distanceOf(viewpoint)))
  const marks: Mark[] = []
  if (tool === 'paint') marks.push(...paintMarks(ground, shaping, paintLayer, range))
  if (tool === 'road' || tool === 'river') {
    for (const { points } of shaping[`${tool}s`].values())
      marks.push(lineOn(ground, points, tool === 'road' ? 'paint' : 'water', true))
  }
  if (tool === 'pins' || showPins) {
    for (const build of buildsOf(shaping.pins))
      if (overlaps(build.area, range)) marks.push(...buildMarks(ground, build, 'select'))
  }
  if (shaping.spawn && (tool === 'spawn' || (tool === 'look' && showMarkers)))
    marks.push(...flagMarks(ground, shaping.spawn, 'plain', 'Spawn'))
  return marks
}
