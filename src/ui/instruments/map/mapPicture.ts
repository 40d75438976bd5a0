/** The map as a PNG, with its legend in a strip beneath it. */
import { cssColour } from '../../../core/math/colour.ts'
import { INKS, MapDrawing, mapFont, type MapContents } from './drawMap.ts'
import { linesOf, type LegendEntry } from './legend.ts'
import type { MapView, Size } from './mapView.ts'

/** The picture has this many pixels each way for one of the map on screen. The sizes below are in the map's. */
const SHARPNESS = 2
const MARGIN = 10
const LINE_HEIGHT = 26
const MARK_ROOM = 18
const GAP = 16
const RAMP_WIDTH = 240

type Context = OffscreenCanvasRenderingContext2D

function contextOf({ width, height }: Size): Context {
  return new OffscreenCanvas(width * SHARPNESS, height * SHARPNESS).getContext('2d')!
}

function drawRamp(context: Context, { colours, stops }: NonNullable<LegendEntry['scale']>): void {
  const ramp = context.createLinearGradient(0, 0, RAMP_WIDTH, 0)
  colours.forEach((colour, i) => ramp.addColorStop(i / (colours.length - 1), cssColour(colour)))
  context.textAlign = 'center'
  stops.forEach((stop, i) => context.fillText(String(stop), (i * RAMP_WIDTH) / (stops.length - 1), 17))
  context.fillStyle = ramp
  context.fillRect(0, 0, RAMP_WIDTH, 9)
}

/** With its top left corner at the origin. */
function drawEntry(context: Context, { text, mark, scale }: LegendEntry): void {
  if (mark) {
    const shape = new Path2D(mark[0])
    // The darkest swatches would be lost on the strip.
    context.strokeStyle = `${INKS.light}66`
    context.stroke(shape)
    context.fillStyle = mark[1]
    context.fill(shape)
    context.translate(MARK_ROOM, 0)
  }
  context.fillStyle = INKS.light
  context.fillText(text, 0, 7.5)
  context.translate(context.measureText(text).width + GAP, 0)
  if (scale) drawRamp(context, scale)
}

export function mapPicture(
  view: MapView,
  size: Size,
  contents: MapContents,
  legend: readonly (readonly LegendEntry[])[],
): Promise<Blob> {
  const map = contextOf(size)
  new MapDrawing(map, view, size).draw({ ...contents, camera: undefined })
  const widthOf = ({ text, mark, scale }: LegendEntry): number =>
    (mark ? MARK_ROOM : 0) + map.measureText(text).width + GAP + (scale ? RAMP_WIDTH + 1.5 * GAP : 0)
  const lines = legend.flatMap((entries) => linesOf(entries, widthOf, size.width - MARGIN))

  const picture = contextOf({ ...size, height: size.height + MARGIN + lines.length * LINE_HEIGHT })
  picture.fillStyle = INKS.dark
  picture.fillRect(0, 0, picture.canvas.width, picture.canvas.height)
  picture.drawImage(map.canvas, 0, 0)
  picture.scale(SHARPNESS, SHARPNESS)
  picture.font = mapFont()
  picture.textBaseline = 'middle'
  for (const [row, line] of lines.entries()) {
    for (const { entry, x } of line) {
      picture.save()
      picture.translate(MARGIN + x, size.height + MARGIN + row * LINE_HEIGHT)
      drawEntry(picture, entry)
      picture.restore()
    }
  }
  return picture.canvas.convertToBlob()
}
