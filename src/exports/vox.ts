import { Form } from '../core/blocks/types.ts'
import { group, toggle } from '../core/document/params.ts'
import type { Clip } from '../core/document/stamps.ts'
import { columnsIn } from './areas.ts'
import { clipOf, clipPieces, clipRefusal, joinClips } from './clips.ts'
import type { ExportFormat } from './format.ts'
import { LOWEST_LAYER } from './lowestLayer.ts'

const BYTES_PER_VOXEL = 4
const USUAL_GROUND = 76

const options = group(
  { label: 'MagicaVoxel', hint: 'A voxel of one colour for each block.' },
  {
    bottom: LOWEST_LAYER,
    plants: toggle({
      label: 'Grass and flowers',
      hint: 'Each becomes a whole voxel, so the land looks calmer without them.',
      default: true,
    }),
  },
)

export const MAGICA_VOXEL: ExportFormat<{ readonly bottom: number; readonly plants: boolean }, Clip> = {
  label: 'MagicaVoxel',
  hint: 'Coloured voxels, to render or sculpt',
  extension: '.vox',
  usage:
    'Open it in MagicaVoxel. An area of more than 256 blocks a side comes as several objects, in their places.',
  options,
  refusal: ({ area }) => clipRefusal('A MagicaVoxel file', area),
  estimate: ({ area, options }) =>
    columnsIn(area) * Math.max(USUAL_GROUND - options.bottom, 1) * BYTES_PER_VOXEL,
  pieces: clipPieces,
  make: (piece, { options: { bottom, plants } }, world) =>
    clipOf(piece, world, bottom, (id) =>
      plants || world.registry.form[id] !== Form.Cross ? world.registry.info(id).text : undefined,
    ),
  async *assemble(parts, { name, area }, { document: { ownBlocks } }) {
    const { writeVox } = await import('../core/formats/models/writeVox.ts')
    yield* writeVox({ clip: await joinClips(parts, area), ownBlocks }, name)
  },
}
