/** MagicaVoxel .vox, as the tight box round its voxels, with y up. */
import { enclosing, offset, sizeOf, spanning, vector, type Cuboid } from '../../math/cuboid.ts'
import type { Vec3 } from '../../math/geometry.ts'
import { counted } from '../../math/words.ts'
import { blocksFor } from './colours.ts'
import { cellsFor, MOST_MODEL_CELLS, type ReadModel } from './model.ts'
import { composed, readVoxScene, transformed, type Transform, type VoxModel } from './voxScene.ts'

/** From (x, y, z) to (x, z, -y), which mirrors nothing. */
const Y_UP: Transform = { axes: [0, 2, 1], signs: [1, 1, -1], shift: [0, 0, 0] }

/** The lowest and the highest corner among its voxels, if it has any. */
function cornersOf({ voxels }: VoxModel): Vec3[] {
  const low: [number, number, number] = [255, 255, 255]
  const high: typeof low = [-1, -1, -1]
  for (let i = 0; i < voxels.length; i += 4) {
    for (let axis = 0; axis < 3 && voxels[i + 3] !== 0; axis++) {
      low[axis] = Math.min(low[axis], voxels[i + axis])
      high[axis] = Math.max(high[axis], voxels[i + axis])
    }
  }
  return high[0] < 0 ? [] : [low, high]
}

/** From a model's voxels to our cells. A model turns about its middle, and a cell is where a voxel's middle lands. */
function cellTransform({ size }: VoxModel, transform: Transform): Transform {
  const upright = composed(Y_UP, transform)
  const first = transformed(
    upright,
    vector((axis) => 0.5 - (size[axis] >> 1)),
  )
  return { ...upright, shift: vector((axis) => Math.floor(first[axis])) }
}

export function readVox(bytes: Uint8Array): ReadModel {
  const scene = readVoxScene(bytes)
  if (scene.instances.reduce((sum, { model }) => sum + model.voxels.length / 4, 0) > MOST_MODEL_CELLS)
    throw new Error(`Its scene holds more than the limit, ${counted(MOST_MODEL_CELLS, 'voxel')}.`)
  const corners = new Map(
    [...new Set(scene.instances.map(({ model }) => model))].map((m) => [m, cornersOf(m)]),
  )
  const instances = scene.instances
    .filter(({ model }) => corners.get(model)!.length > 0)
    .map(({ model, transform }) => ({ model, transform: cellTransform(model, transform) }))
  if (instances.length === 0)
    throw new Error(`It has no voxels${scene.hidden > 0 ? ' that are not hidden' : ''}.`)
  const box = instances
    .map(({ model, transform }): Cuboid =>
      spanning(...corners.get(model)!.map((at) => transformed(transform, at))),
    )
    .reduce(enclosing)

  const size = sizeOf(box)
  const cells = cellsFor(size)
  const strides = [size[1], 1, size[0] * size[1]]
  const colours: number[] = []
  const values = new Uint8Array(256)
  for (const { model, transform } of instances) {
    const { voxels } = model
    const start = offset(transform.shift, box.low, -1).reduce((sum, at, axis) => sum + at * strides[axis], 0)
    const [x, y, z] = vector((axis) => {
      const onto = transform.axes.indexOf(axis)
      return transform.signs[onto] * strides[onto]
    })
    for (let i = 0; i < voxels.length; i += 4) {
      const colour = voxels[i + 3]
      if (colour === 0) continue
      values[colour] ||= colours.push(scene.colours[colour])
      cells[start + voxels[i] * x + voxels[i + 1] * y + voxels[i + 2] * z] = values[colour]
    }
  }
  const palette = blocksFor(colours)
  const notes = [
    `It has ${counted(colours.length, 'colour')}, which as blocks make ${counted(new Set(palette).size, 'kind')}.`,
  ]
  if (scene.hidden > 0) notes.push(`Left out ${counted(scene.hidden, 'hidden part')}.`)
  if (scene.frames > 1) notes.push(`It has ${scene.frames} frames, and the first is used.`)
  return { format: 'vox', clip: { size, palette, cells, colours, offset: box.low }, notes }
}
