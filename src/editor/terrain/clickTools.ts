/** Spawn and Pins. */
import type { MapPoint } from '../../core/document/shaping.ts'
import { areaAround } from '../../core/generate/plane.ts'
import { withDue } from '../../core/generate/shaping/pinning.ts'
import { survey } from '../../core/generate/shaping/survey.ts'
import { forEachChunk } from '../../core/voxels/coords.ts'
import type { EditorStore } from '../store.ts'
import type { ToolFactory } from '../tools/tool.ts'
import { buildAt, release } from './builds.ts'
import { spotOn } from './drape.ts'
import { generatorOf } from './generator.ts'
import { buildMarks, flagMarks } from './overlays.ts'
import { changeShaping, placeOf, shapingOf } from './shape.ts'

/** Pinning again looks at the edits this far round the pointer. */
const REPIN_REACH = 24

/** With no place, the spawn is found for each world again. */
export function placeSpawn(store: EditorStore, spawn: MapPoint | undefined): void {
  changeShaping(store, spawn ? 'Place the spawn' : 'Reset the spawn', (shaping) =>
    String(shaping.spawn) === String(spawn) ? shaping : { ...shaping, spawn },
  )
}

export const spawnTool: ToolFactory = ({ store, reader }) => ({
  preview(aim) {
    const at = placeOf(aim)
    return at ? flagMarks(reader, at, 'add', 'Spawn here') : []
  },
  press(aim) {
    const at = placeOf(aim)
    if (at) placeSpawn(store, at)
  },
})

export const pinsTool: ToolFactory = ({ store, reader }) => ({
  preview(aim) {
    const at = placeOf(aim)
    if (at && aim.reversed) return spotOn(reader, at, 'select', 'Pin the build here')
    const build = at && buildAt(shapingOf(store).pins, ...at)
    return build ? [...buildMarks(reader, build, 'remove'), ...spotOn(reader, at, 'remove', 'Release')] : []
  },
  press(aim) {
    const at = placeOf(aim)
    if (!at) return
    if (!aim.reversed) return buildAt(shapingOf(store).pins, ...at) && release(store, at)
    const chunks: MapPoint[] = []
    forEachChunk(areaAround(...at, REPIN_REACH), (x, z) => chunks.push([x, z]))
    changeShaping(store, 'Pin a build', (shaping, document) => {
      const pinned = survey(
        { ...document, shaping: withDue(shaping, chunks) },
        generatorOf(store.getState()),
      ).shaping
      if (pinned.pins.size > shaping.pins.size) return pinned
      throw new Error('There is no build here that is not pinned already.')
    })
  },
})
