/** What is seen of each column from straight above. */
import { blockId, type BlockRegistry } from '../blocks/registry.ts'
import { Form } from '../blocks/types.ts'
import { forEachEdit, type EditedSection } from '../document/edits.ts'
import { cellMiddles, forEachNode, gridArea, gridOver, type Grid } from '../generate/grid.ts'
import type { PropSink } from '../generate/samples.ts'
import { grow } from '../math/geometry.ts'
import { MIN_Y } from '../voxels/coords.ts'
import { Volume } from '../voxels/volume.ts'
import type { Subject } from './subject.ts'

export interface Overhead {
  /** The cells' middles, with a rim of at least one sample. */
  readonly grid: Grid
  /** The y of the land under whatever stands on it; below `MIN_Y` where there is no world. */
  readonly ground: Int16Array
  /** The highest block that is neither water nor a small plant, and its y. */
  readonly block: Uint16Array
  readonly top: Int16Array
  /** The blocks of water over it. */
  readonly depth: Int16Array
  readonly tint: Uint32Array
  /** The leaves of a forest whose trees are smaller than a sample, or 0. */
  readonly canopy?: Uint16Array
}

/** Trees and houses reach this far from where they are rooted. */
const PROP_REACH = 20
const WATER = blockId('water')

function showsFromAbove(form: number): boolean {
  return form !== Form.Air && form !== Form.Cross && form !== Form.Water
}

function fromBlocks(
  { generator, input }: Subject,
  cells: Grid,
  edits: readonly EditedSection[],
  registry: BlockRegistry,
): Overhead {
  const volume = new Volume(grow(gridArea(cells), 1))
  generator.draw(input, volume)
  for (const section of edits) {
    const blocks = section.palette.map((state) => registry.id(state))
    forEachEdit(section, (x, y, z, index) => volume.set(x, y, z, blocks[index]))
  }
  const grid = gridOver(volume)
  const block = new Uint16Array(volume.ground.length)
  const top = new Int16Array(block.length)
  const depth = new Int16Array(block.length)
  forEachNode(grid, volume, (i, x, z) => {
    let y = volume.ceiling[i] - 1
    for (; y >= MIN_Y && !showsFromAbove(registry.form[volume.get(x, y, z)]); y--)
      if (registry.form[volume.get(x, y, z)] === Form.Water) depth[i]++
    block[i] = volume.get(x, y, z)
    top[i] = y
  })
  const ground = top.map((y, i) => Math.min(y, volume.ground[i]))
  return { grid, ground, block, top, depth, tint: volume.tint }
}

function fromSamples(
  { generator, input }: Subject,
  cells: Grid,
  edits: readonly EditedSection[],
  registry: BlockRegistry,
): Overhead {
  const { stride, rough } = cells
  const wide = gridOver(grow(gridArea(cells), Math.floor(PROP_REACH / stride) * stride), stride, rough)
  const grid = cellMiddles(wide)
  const { height, water, waterTop, tint, canopy, top: turf } = generator.scenery(input, grid)
  const frozen = (i: number): boolean => waterTop[i] !== 0 && waterTop[i] !== WATER
  const block = turf.map((own, i) => (frozen(i) ? waterTop[i] : own))
  const top = height.map((y, i) => (frozen(i) ? water[i] - 1 : y))
  const ground = top.slice()
  const depth = height.map((y, i) => (waterTop[i] === WATER ? water[i] - 1 - y : 0))
  const stand: PropSink = (x0, _y0, z0, x1, y1, z1, standing) =>
    forEachNode(grid, { x0, z0, x1, z1 }, (i) => {
      const y = Math.ceil(y1) - 1
      if (y < top[i] + depth[i]) return
      top[i] = y
      block[i] = standing
      depth[i] = 0
    })
  generator.props(input, wide, stand)
  for (const section of edits) {
    const blocks = section.palette.map((state) => registry.id(state))
    forEachEdit(section, (x, y, z, index) => {
      if (showsFromAbove(registry.form[blocks[index]])) stand(x, y, z, x + 1, y + 1, z + 1, blocks[index])
    })
  }
  return { grid, ground, block, top, depth, tint, canopy }
}

/** At a stride of 1 it is read from the real blocks, and otherwise from samples, as the far view is. */
export function overheadOf(
  subject: Subject,
  cells: Grid,
  edits: readonly EditedSection[],
  registry: BlockRegistry,
): Overhead {
  return (cells.stride === 1 ? fromBlocks : fromSamples)(subject, cells, edits, registry)
}
