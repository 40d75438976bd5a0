import { formatState } from '../core/blocks/state.ts'
import { group } from '../core/document/params.ts'
import type { Clip } from '../core/document/stamps.ts'
import { DATA_VERSION } from '../core/minecraft/game.ts'
import { MIN_Y } from '../core/voxels/coords.ts'
import { columnsIn } from './areas.ts'
import { clipOf, clipPieces, clipRefusal, joinClips } from './clips.ts'
import type { ExportFormat } from './format.ts'

const BYTES_PER_COLUMN = 11

export const SCHEMATIC: ExportFormat<object, Clip> = {
  label: 'Sponge schematic',
  hint: 'To paste into a Minecraft world with WorldEdit',
  extension: '.schem',
  usage:
    "Put it in WorldEdit's schematics folder. Load it with //schem load, and //paste -o sets it down at its own coordinates.",
  options: group({ label: 'Sponge schematic', hint: 'Every block, from y = -64 up.' }, {}),
  refusal: ({ area }) => clipRefusal('A schematic', area),
  estimate: ({ area }) => columnsIn(area) * BYTES_PER_COLUMN,
  pieces: clipPieces,
  make: (piece, _order, world) => clipOf(piece, world, MIN_Y, (id) => formatState(world.gameState(id))),
  async *assemble(parts, { name, area }) {
    const { writeSchem } = await import('../core/formats/models/writeSchem.ts')
    const clip = await joinClips(parts, area)
    yield* writeSchem({ clip, corner: [area.x0, MIN_Y, area.z0], dataVersion: DATA_VERSION }, name)
  },
}
