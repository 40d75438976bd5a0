/** The faces of the glTF export, as plain arrays. */
import type { Area } from '../core/math/geometry.ts'
import { Pass } from '../core/mesh/quads.ts'
import { sideOf } from '../core/textures/images.ts'
import { TextureSet } from '../core/textures/set.ts'
import { MIN_Y } from '../core/voxels/coords.ts'
import { tooLong } from '../exports/areas.ts'
import type { Batch, Surface } from '../exports/glb/batches.ts'
import { GLB } from '../exports/glb/index.ts'
import { imageOf, linearTint } from '../exports/glb/materials.ts'
import { forEachCorner, NORMALS, NUMBERS_PER_QUAD, quadIndices } from '../exports/glb/rectangles.ts'
import type { World } from '../exports/world.ts'
import type { Mesh, Texture } from './types.ts'

const LONGEST_SIDE = 512

export function meshRefusal(area: Area): string | undefined {
  return tooLong('A mesh', area, LONGEST_SIDE)
}

function textureOf(surface: Surface, textures: TextureSet): Texture {
  const { texture, dye } = surface
  const image = imageOf(surface, textures)
  const name = dye === undefined ? texture : `${texture}#${dye.toString(16)}`
  return { name, size: sideOf(image), pixels: new Uint8Array(image.pixels) }
}

/** The batches are of one group and one surface. */
function meshOf(batches: readonly Batch[], textures: TextureSet): Mesh {
  const [{ group, surface }] = batches
  const count = batches.reduce((sum, { quads }) => sum + quads.length / NUMBERS_PER_QUAD, 0)
  const [positions, normals, colours, uvs] = [3, 3, 3, 2].map((each) => new Float32Array(count * 4 * each))
  let vertex = 0
  for (const { quads } of batches) {
    forEachCorner(quads, ({ place, texel, face, tint }) => {
      for (let i = 0; i < 3; i++) {
        positions[vertex * 3 + i] = place[i] / 16 + (i === 1 ? MIN_Y : 0)
        colours[vertex * 3 + i] = linearTint(tint, i)
      }
      normals.set(NORMALS[face], vertex * 3)
      uvs.set(texel, vertex++ * 2)
    })
  }
  return {
    kind: group.toLowerCase() as Mesh['kind'],
    texture: textureOf(surface, textures),
    alpha: surface.pass === Pass.Opaque ? 'opaque' : surface.pass === Pass.Translucent ? 'blend' : 'cutout',
    glow: surface.glow,
    positions,
    normals,
    uvs,
    colours,
    indices: quadIndices(count),
  }
}

export function meshesOf(world: World, area: Area, caves: boolean): Mesh[] {
  const order = { name: '', area, options: GLB.options.parse({ caves, sides: false }) }
  const alike = new Map<string, Batch[]>()
  for (const piece of GLB.pieces(order, world)) {
    for (const batch of GLB.make(piece, order, world) as Batch[]) {
      const key = JSON.stringify([batch.group, batch.surface])
      alike.set(key, [...(alike.get(key) ?? []), batch])
    }
  }
  const textures = new TextureSet(world.document.ownBlocks)
  return [...alike.values()].map((batches) => meshOf(batches, textures))
}
