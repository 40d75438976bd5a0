import { STYLES } from '../data/styles.ts'
import type { Feature } from '../layout/layout.ts'
import type { PresetDesign } from '../types.ts'
import { Canvas } from './canvas.ts'
import { connectBlocks } from './connect.ts'
import { drawApproach, drawDoorways, lightFrontDoor } from './doors.ts'
import { drawFacades } from './facade.ts'
import {
  drawAwning,
  drawBalcony,
  drawChimney,
  drawCourt,
  drawDeck,
  drawPergola,
  drawSails,
} from './features.ts'
import { drawField, drawPen, plantGarden } from './grounds.ts'
import { drawInteriors } from './interior.ts'
import { drawRoofs } from './roofs.ts'
import { drawShell } from './shell.ts'

const FEATURES: Readonly<Record<Feature['kind'], (canvas: Canvas, feature: Feature) => void>> = {
  chimney: drawChimney,
  awning: drawAwning,
  balcony: drawBalcony,
  pergola: drawPergola,
  court: drawCourt,
  sails: drawSails,
  deck: drawDeck,
  field: drawField,
  pen: drawPen,
}

/** Turns a layout into blocks. Structure comes first; each later step only uses the room that is left. */
export function build({ layout, style }: PresetDesign): Canvas {
  const canvas = new Canvas(layout, STYLES[style])
  drawShell(canvas)
  drawApproach(canvas)
  drawDoorways(canvas)
  drawRoofs(canvas)
  for (const feature of layout.features) FEATURES[feature.kind](canvas, feature)
  for (const { model, x, y, z } of layout.fixtures) canvas.stamp(model, x, y, z)
  lightFrontDoor(canvas)
  drawFacades(canvas)
  drawInteriors(canvas)
  plantGarden(canvas)
  connectBlocks(canvas)
  return canvas
}
