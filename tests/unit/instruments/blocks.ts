/** What the generated blocks show from above, read without any of the instruments' code. */
import { builtInBlock } from '../../../src/core/blocks/registry.ts'
import type { WorldInput } from '../../../src/core/document/document.ts'
import { Generator } from '../../../src/core/generate/generator.ts'
import type { Sheet } from '../../../src/core/instruments/paint.ts'
import type { Area } from '../../../src/core/math/geometry.ts'
import type { Volume } from '../../../src/core/voxels/volume.ts'

export const subjectOf = (input: WorldInput) => ({ generator: new Generator(), input })

export function nameAt(volume: Volume, x: number, y: number, z: number) {
  return builtInBlock(volume.get(x, y, z)).name.replace('minecraft:', '')
}

export function columnsOf(volume: Volume, area: Area = volume, stride = 1) {
  const columns = []
  for (let z = area.z0; z < area.z1; z += stride) {
    for (let x = area.x0; x < area.x1; x += stride) {
      const column = volume.column(x, z)
      const ground = volume.ground[column]
      let y = volume.ceiling[column]
      while (y > ground && nameAt(volume, x, y, z) === 'air') y--
      const wet = /^(water|ice|seagrass|kelp.*)$/.test(nameAt(volume, x, ground + 1, z))
      columns.push({ x, z, ground, wet, top: nameAt(volume, x, y, z) })
    }
  }
  return columns
}

export function pixelAt({ grid, pixels }: Sheet, x: number, z: number) {
  const i = Math.floor((z - grid.z0) / grid.stride) * grid.columns + Math.floor((x - grid.x0) / grid.stride)
  return [...pixels.subarray(i * 4, i * 4 + 3)]
}

export function share<Item>(items: readonly Item[], holds: (item: Item) => boolean) {
  return items.filter(holds).length / items.length
}

export function mean(values: readonly number[]) {
  return values.reduce((sum, value) => sum + value, 0) / values.length
}
