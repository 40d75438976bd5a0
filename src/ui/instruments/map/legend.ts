/** What the legend of a saved map lists, and where. */
import type { Biome } from '../../../core/document/recipe/biomes.ts'
import { NO_VALUE, type Paint } from '../../../core/instruments/paint.ts'
import { cssColour } from '../../../core/math/colour.ts'
import { LAYERS, type Layer } from '../../../editor/instruments/scales.ts'
import { MARKS } from './drawMap.ts'

const SWATCH = 'M1 1h12v12H1z'

export interface LegendEntry {
  readonly text: string
  /** Before the text, as in `MARKS`. */
  readonly mark?: readonly [shape: string, ink: string]
  /** After the text. */
  readonly scale?: Layer['scale']
}

function layerEntries({ layer, colours }: Paint, biomes: readonly Biome[]): LegendEntry[] {
  const { label, scale } = LAYERS[layer]
  const swatch = (text: string, colour: number): LegendEntry => ({ text, mark: [SWATCH, cssColour(colour)] })
  if (!scale)
    return biomes.flatMap(({ name }, row) =>
      colours[row] === NO_VALUE ? [] : swatch(name || 'Unnamed', colours[row]),
    )
  const ramp = { text: scale.unit ? `${label}, ${scale.unit}` : label, scale }
  return scale.none ? [ramp, swatch(scale.none, NO_VALUE)] : [ramp]
}

/** The layer's colours, if there is one, and the marks. Each group starts a line. */
export function legendOf(paint: Paint | undefined, biomes: readonly Biome[]): LegendEntry[][] {
  const marks = Object.entries(MARKS).flatMap(([text, mark]) => (mark === MARKS.Camera ? [] : { text, mark }))
  return paint ? [layerEntries(paint, biomes), marks] : [marks]
}

/** Sets entries in lines of a width, as words are. */
export function linesOf(
  entries: readonly LegendEntry[],
  widthOf: (entry: LegendEntry) => number,
  width: number,
): { entry: LegendEntry; x: number }[][] {
  const lines: { entry: LegendEntry; x: number }[][] = []
  let x = Infinity
  for (const entry of entries) {
    if (x + widthOf(entry) > width) {
      lines.push([])
      x = 0
    }
    lines.at(-1)!.push({ entry, x })
    x += widthOf(entry)
  }
  return lines
}
