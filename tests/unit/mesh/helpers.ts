import { packedCopy } from '../../../bench/packed.ts'
import { BlockRegistry } from '../../../src/core/blocks/registry.ts'
import { Appearance } from '../../../src/core/mesh/appearance.ts'
import { Lighting } from '../../../src/core/mesh/light.ts'
import { FIRST_GROUP, quadCount, QuadWriter, type QuadMesh } from '../../../src/core/mesh/quads.ts'
import { VoxelMesher } from '../../../src/core/mesh/voxelMesher.ts'
import { TEXTURE_NAMES } from '../../../src/core/textures/index.ts'
import { MIN_Y, WORLD_HEIGHT } from '../../../src/core/voxels/coords.ts'
import { Volume } from '../../../src/core/voxels/volume.ts'

export const appearance = new Appearance(new BlockRegistry())
export const AREA = { x0: 0, z0: 0, x1: 32, z1: 32 }

/** Every quad of a mesh, with x and z in 1024ths of the tile and y in sixteenths from y = 0. */
export function readQuads(mesh: QuadMesh) {
  return Array.from({ length: quadCount(mesh) }, (_, i) => {
    const [a, b, light, d] = mesh.words.subarray(i * 4, i * 4 + 4)
    const group = mesh.ends.findIndex((end) => i < end)
    return {
      x: (a & 2047) - 512,
      y: (b & 8191) + MIN_Y * 16,
      z: ((a >>> 11) & 2047) - 512,
      width: (a >>> 22) + 1,
      height: ((d >>> 16) & 1023) + 1,
      face: (d >>> 26) & 7,
      wet: ((d >>> 29) & 1) === 1,
      texture: TEXTURE_NAMES[b >>> 21],
      occlusion: [0, 1, 2, 3].map((corner) => (b >>> (13 + corner * 2)) & 3),
      light: [0, 1, 2, 3].map((corner) => (light >>> (corner * 8)) & 255),
      pass: FIRST_GROUP.findLastIndex((first) => first <= group),
    }
  })
}

/** A volume round `AREA`, of one block up to y = 0. */
export function flatGround(block: number) {
  const volume = new Volume({ x0: -16, z0: -16, x1: 48, z1: 48 })
  for (let z = -16; z < 48; z++) for (let x = -16; x < 48; x++) volume.fill(x, z, MIN_Y, 1, block)
  volume.ground.fill(0)
  return volume
}

export function lightOf(volume: Volume, caves = false) {
  const packed = packedCopy(volume)
  const lighting = new Lighting(appearance, packed)
  lighting.compute(caves)
  const at = (x: number, y: number, z: number) =>
    lighting.light[volume.column(x, z) * WORLD_HEIGHT + y - MIN_Y]
  return { lighting, at, packed }
}

export function meshOf(volume: Volume, caves = false) {
  const { lighting, packed } = lightOf(volume, caves)
  if (caves) lighting.floor.fill(0)
  const writer = new QuadWriter()
  new VoxelMesher(appearance, writer).mesh(packed, AREA, lighting)
  return readQuads(writer.finish())
}
