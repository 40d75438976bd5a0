import { AIR } from '../../core/blocks/registry.ts'
import { choice, group, toggle } from '../../core/document/params.ts'
import { contains, grow, type Area } from '../../core/math/geometry.ts'
import { Appearance } from '../../core/mesh/appearance.ts'
import { TextureSet } from '../../core/textures/set.ts'
import { MIN_Y, WORLD_HEIGHT } from '../../core/voxels/coords.ts'
import type { Volume } from '../../core/voxels/volume.ts'
import { columnsIn, cutUp, depthOf, PIECE_SIZE, roundedOut, tooLong, widthOf } from '../areas.ts'
import type { ExportFormat } from '../format.ts'
import { LOWEST_LAYER } from '../lowestLayer.ts'
import { batchesOf, type Batch } from './batches.ts'
import { sizeGuard, writeGlb, type Tile } from './file.ts'
import { CAVE_REACH, fillCaves } from './underground.ts'

const LONGEST_SIDE = 1024
/** Measured on the default world: per column, and per block of a closed side. */
const BYTES = { surface: 130, caves: 170, side: 460 }

const options = group(
  { label: 'Model', hint: 'What the model holds, and how it is divided.' },
  {
    caves: toggle({
      label: 'Underground caves',
      hint: `Without them, what is underground is left out: caves end ${CAVE_REACH} blocks in from the open air and from your own digging.`,
      default: false,
    }),
    bottom: LOWEST_LAYER,
    sides: toggle({
      label: 'Closed sides',
      hint: 'They are the faces of the cut edges and the underside. Areas that will stand side by side need none.',
      default: true,
    }),
    tiles: choice({
      label: 'Tiles',
      hint: 'Splits the model into objects that an engine can hide one by one.',
      default: 'none',
      options: { none: 'One piece', 64: '64 blocks', 128: '128 blocks', 256: '256 blocks' } as Record<
        string,
        string
      >,
    }),
    collision: toggle({
      label: 'Godot collision',
      hint: 'Ends the names of solid objects in -col, so that Godot gives them collision shapes.',
      default: false,
    }),
    origin: choice({
      label: 'Origin',
      hint: "Where x = 0 and z = 0 lie: at the area's north-west corner, or as in the world. Heights are always the world's.",
      default: 'corner',
      options: { corner: "Area's corner", world: "World's" },
    }),
  },
)
type Options = ReturnType<typeof options.parse>

function clearOutside(volume: Volume, area: Area): void {
  for (let z = volume.z0; z < volume.z1; z++)
    for (let x = volume.x0; x < volume.x1; x++)
      if (!contains(area, x, z)) volume.fill(x, z, MIN_Y, MIN_Y + WORLD_HEIGHT, AIR)
}

export const GLB: ExportFormat<Options, Batch[]> = {
  label: 'glTF model',
  hint: 'For Godot, Unity, Blender and three.js',
  extension: '.glb',
  usage:
    'Drag it into Godot or Blender. Unity needs the glTFast package first. One block is one metre, and y is up.',
  options,
  refusal: ({ area }) => tooLong('A glTF model', area, LONGEST_SIDE),

  estimate: ({ area, options: { caves, sides } }) =>
    columnsIn(area) * (BYTES.surface + (caves ? BYTES.caves : 0)) +
    (sides ? 2 * (widthOf(area) + depthOf(area)) * BYTES.side : 0),

  pieces: ({ area, options: { tiles } }) => cutUp(area, Math.min(Number(tiles) || PIECE_SIZE, PIECE_SIZE)),

  make(piece, { area, options: { caves, bottom, sides } }, world) {
    const { registry, document } = world
    const volume = world.blocks(grow(piece, caves ? 1 : CAVE_REACH + 1))
    if (!caves) fillCaves(volume, world.editsIn(volume), registry)
    if (sides) clearOutside(volume, area)
    return batchesOf(piece, {
      cells: { ...volume, height: WORLD_HEIGHT, lowest: bottom - MIN_Y, floats: sides },
      origin: area,
      tintAt: (x, z) => volume.tint[volume.column(x, z)],
      appearance: new Appearance(registry),
      textures: new TextureSet(document.ownBlocks),
    })
  },

  async *assemble(parts, { name, area, options: { tiles, origin, collision } }, { document }) {
    const { x0, z0 } = area
    const side = Number(tiles)
    const byName = new Map<Tile['name'], Tile>()
    const guard = sizeGuard()
    for await (const { piece, part } of parts) {
      const square = side ? roundedOut(piece, side) : undefined
      const key = square && `Tile_${square.x0 / side}_${square.z0 / side}`
      if (!byName.has(key))
        byName.set(key, {
          name: key,
          at: square ? [square.x0 - x0, 0, square.z0 - z0] : [0, 0, 0],
          batches: [],
        })
      byName.get(key)!.batches.push(...guard(part))
    }
    yield* writeGlb({
      name,
      at: origin === 'world' ? [x0, 0, z0] : [0, 0, 0],
      bottom: MIN_Y,
      tiles: [...byName.values()],
      ownBlocks: document.ownBlocks,
      collision,
      extras: { area: [x0, z0, area.x1, area.z1] },
    })
  },
}
