/**
 * Writes binary glTF a mesh at a time. A library would hold every vertex and then the whole file, and a level can be
 * hundreds of megabytes.
 */
import { strToU8 } from 'fflate'
import type { OwnBlock } from '../../core/blocks/own.ts'
import { showSize } from '../../core/formats/files.ts'
import type { Vec3 } from '../../core/math/geometry.ts'
import { COLLIDES, type Batch, type Group } from './batches.ts'
import { linearTint, Materials, SAMPLER, type Material } from './materials.ts'
import { forEachCorner, NORMALS, NUMBERS_PER_QUAD, quadIndices } from './rectangles.ts'

/** Few programs open more. */
const LARGEST_GLB = 2_000_000_000
const LEAST_BYTES_PER_QUAD = 128
/** Godot's limit. */
const MOST_PRIMITIVES = 256

const [UNSIGNED_BYTE, UNSIGNED_INT, FLOAT] = [5121, 5125, 5126]
const [VERTICES, INDICES] = [34962, 34963]
const [GLTF, JSON_CHUNK, BINARY_CHUNK] = [0x46546c67, 0x4e4f534a, 0x004e4942]

export interface Tile {
  /** A model of one tile has no need of a name for it. */
  readonly name?: string
  /** Its corner in the model. */
  readonly at: Vec3
  readonly batches: Batch[]
}

export interface Model {
  readonly name: string
  readonly at: Vec3
  /** The height in the model of the quads' y = 0. */
  readonly bottom: number
  readonly tiles: readonly Tile[]
  readonly ownBlocks: readonly OwnBlock[]
  /** Names objects so that Godot gives them collision. */
  readonly collision: boolean
  readonly extras?: object
}

/** The faces of one material in one object. */
interface Primitive {
  readonly material: Material
  readonly quads: readonly Uint16Array[]
  /** Added to every vertex. */
  readonly shift: Vec3
}

function quadsIn({ quads }: Pick<Primitive, 'quads'>): number {
  return quads.reduce((sum, { length }) => sum + length / NUMBERS_PER_QUAD, 0)
}

function refuseOversized(bytes: number): void {
  if (bytes <= LARGEST_GLB) return
  throw new Error(
    `The model would be over ${showSize(LARGEST_GLB)}, which is the limit. Export a part of it.`,
  )
}

/** Passes a model's batches on as they are made, and throws as soon as they are too many for a file. */
export function sizeGuard(): (batches: Batch[]) => Batch[] {
  let count = 0
  return (batches) => {
    count += quadsIn({ quads: batches.map(({ quads }) => quads) })
    refuseOversized(count * LEAST_BYTES_PER_QUAD)
    return batches
  }
}

/** A vertex is a position, a normal, a texel and perhaps a colour. */
function floatsPerVertex({ surface }: Material): number {
  return surface.tinted ? 9 : 8
}

function verticesOf(quads: Uint16Array, { material, shift }: Primitive): Uint8Array {
  const stride = floatsPerVertex(material)
  const floats = new Float32Array((quads.length / NUMBERS_PER_QUAD) * 4 * stride)
  const bytes = new Uint8Array(floats.buffer)
  let at = 0
  forEachCorner(quads, ({ place, texel, face, tint }) => {
    for (let i = 0; i < 3; i++) {
      floats[at + i] = place[i] / 16 + shift[i]
      floats[at + 3 + i] = NORMALS[face][i]
    }
    floats[at + 6] = texel[0]
    floats[at + 7] = texel[1]
    for (let i = 0; material.surface.tinted && i < 4; i++)
      bytes[(at + 8) * 4 + i] = i < 3 ? Math.round((255 * linearTint(tint, i)) / material.colour[i]) : 255
    at += stride
  })
  return bytes
}

function boundsOf({ quads, shift }: Primitive): { min: number[]; max: number[] } {
  const min = [Infinity, Infinity, Infinity]
  const max = [-Infinity, -Infinity, -Infinity]
  for (const some of quads) {
    forEachCorner(some, ({ place }) => {
      for (let i = 0; i < 3; i++) {
        min[i] = Math.min(min[i], place[i] / 16 + shift[i])
        max[i] = Math.max(max[i], place[i] / 16 + shift[i])
      }
    })
  }
  return { min, max }
}

function primitivesOf(tile: Tile, group: Group, bottom: number, materials: Materials): Primitive[] {
  const byMaterial = new Map<Material, Uint16Array[]>()
  for (const { surface, quads } of tile.batches.filter((batch) => batch.group === group)) {
    const material = materials.of(surface)
    byMaterial.set(material, [...(byMaterial.get(material) ?? []), quads])
  }
  return [...byMaterial].map(([material, quads]) => ({
    material,
    quads,
    shift: [-tile.at[0], bottom, -tile.at[2]],
  }))
}

/** glTF aligns everything to four bytes. */
function padded(bytes: Uint8Array, filling = 0): Uint8Array {
  const longer = new Uint8Array(Math.ceil(bytes.length / 4) * 4).fill(filling)
  longer.set(bytes)
  return longer
}

/** The file's bytes, in order. Throws before the first if there is nothing to write, or too much. */
export function* writeGlb(model: Model): Generator<Uint8Array> {
  const batches = model.tiles.flatMap((tile) => tile.batches)
  if (batches.length === 0) throw new Error('There are no blocks to make a model of.')
  const materials = new Materials(batches, model.ownBlocks)
  const objects = model.tiles.map((tile) =>
    (Object.keys(COLLIDES) as Group[]).map((group) => {
      return { group, primitives: primitivesOf(tile, group, model.bottom, materials) }
    }),
  )
  const everyPrimitive = objects.flat().flatMap(({ primitives }) => primitives)
  const described = materials.describe()
  const [nodes, meshes, accessors, bufferViews]: object[][] = [[], [], [], []]
  const add = (list: object[], item: object): number => list.push(item) - 1
  let length = 0

  function addView(byteLength: number, rest: object = {}): number {
    const byteOffset = length
    length += Math.ceil(byteLength / 4) * 4
    return add(bufferViews, { buffer: 0, byteOffset, byteLength, ...rest })
  }

  const images = described.map(({ name, png }) => ({
    name,
    mimeType: 'image/png',
    bufferView: addView(png.length),
  }))
  // Every primitive is a list of quads, so one list of indices serves them all.
  const indexCount = 6 * everyPrimitive.reduce((most, primitive) => Math.max(most, quadsIn(primitive)), 0)
  const indexView = addView(indexCount * 4, { target: INDICES })

  function addPrimitive(primitive: Primitive): object {
    const count = quadsIn(primitive) * 4
    const byteStride = floatsPerVertex(primitive.material) * 4
    const bufferView = addView(count * byteStride, { byteStride, target: VERTICES })
    const attribute = (byteOffset: number, type: string, rest: object = {}): number =>
      add(accessors, { bufferView, byteOffset, type, count, componentType: FLOAT, ...rest })
    const attributes = {
      POSITION: attribute(0, 'VEC3', boundsOf(primitive)),
      NORMAL: attribute(12, 'VEC3'),
      TEXCOORD_0: attribute(24, 'VEC2'),
      ...(primitive.material.surface.tinted && {
        COLOR_0: attribute(32, 'VEC4', { componentType: UNSIGNED_BYTE, normalized: true }),
      }),
    }
    const indices = { bufferView: indexView, type: 'SCALAR', componentType: UNSIGNED_INT, count: count * 1.5 }
    return { attributes, indices: add(accessors, indices), material: primitive.material.index }
  }

  const children = model.tiles.flatMap((tile, i) => {
    const parts: number[] = []
    for (const { group, primitives } of objects[i]) {
      for (let first = 0; first < primitives.length; first += MOST_PRIMITIVES) {
        const name = [tile.name, group, first / MOST_PRIMITIVES].filter(Boolean).join('_')
        const mesh = add(meshes, {
          name,
          primitives: primitives.slice(first, first + MOST_PRIMITIVES).map(addPrimitive),
        })
        parts.push(add(nodes, { name: model.collision && COLLIDES[group] ? `${name}-col` : name, mesh }))
      }
    }
    if (tile.name === undefined || parts.length === 0) return parts
    return add(nodes, { name: tile.name, translation: tile.at, children: parts })
  })
  const root = add(nodes, { name: model.name, translation: model.at, children, extras: model.extras })
  const json = JSON.stringify({
    asset: { version: '2.0', generator: 'Worldwright' },
    scene: 0,
    scenes: [{ nodes: [root] }],
    nodes,
    meshes,
    materials: described.map(({ material }) => material),
    textures: images.map((_, source) => ({ sampler: 0, source })),
    samplers: [SAMPLER],
    images,
    accessors,
    bufferViews,
    buffers: [{ byteLength: length }],
  })
  const text = padded(strToU8(json), 0x20)
  const total = 28 + text.length + length
  refuseOversized(total)

  yield new Uint8Array(Uint32Array.of(GLTF, 2, total, text.length, JSON_CHUNK).buffer)
  yield text
  yield new Uint8Array(Uint32Array.of(length, BINARY_CHUNK).buffer)
  for (const { png } of described) yield padded(png)
  yield new Uint8Array(quadIndices(indexCount / 6).buffer)
  for (const primitive of everyPrimitive)
    for (const quads of primitive.quads) yield verticesOf(quads, primitive)
}
