import {
  Box3,
  BufferAttribute,
  BufferGeometry,
  DataTexture,
  Group as Group3,
  Mesh,
  RGBAIntegerFormat,
  Sphere,
  UnsignedIntType,
  Vector3,
  type Camera,
  type Frustum,
  type Material,
  type ShaderMaterial,
} from 'three'
import {
  Group,
  quadCount,
  QUADS_PER_ROW,
  TILE_UNITS,
  WORDS_PER_QUAD,
  type QuadMesh,
} from '../../core/mesh/quads.ts'
import type { Materials } from './materials.ts'

/** Objects on this layer are seen, but cast no shadow. */
export const SHADOWLESS_LAYER = 1
/** Distant trees and buildings reach this far out of their tile, in blocks. */
const OVERHANG = 24
const CORNER_ORDER = [0, 1, 2, 0, 2, 3]

/** The one geometry of the world: an index alone, by which the vertex shader finds its quad. */
export class QuadGeometry extends BufferGeometry {
  reserve(quads: number): void {
    if (quads * 6 <= (this.index?.count ?? 0)) return
    const index = new Uint32Array(Math.max(quads * 2, 1 << 15) * 6)
    for (let i = 0; i < index.length; i++) index[i] = Math.floor(i / 6) * 4 + CORNER_ORDER[i % 6]
    this.dispose()
    this.setIndex(new BufferAttribute(index, 1))
  }
}

/** One pass of a quad mesh. */
class Pass extends Mesh {
  /** Lets three sort the passes from front to back. */
  readonly boundingSphere: Sphere
  private readonly owner: QuadObject
  private readonly from: number
  private readonly to: number

  constructor(owner: QuadObject, geometry: QuadGeometry, material: Material, from: number, to: number) {
    super(geometry, material)
    this.owner = owner
    this.from = from
    this.to = to
    this.boundingSphere = owner.box.getBoundingSphere(new Sphere())
  }

  override intersectsFrustum(frustum: Frustum): boolean {
    return frustum.intersectsBox(worldBox.copy(this.owner.box).translate(this.owner.position))
  }

  override raycast(): void {
    // Blocks are picked from the voxels, not from their triangles.
  }

  override onBeforeRender(...[, , camera, geometry, material]: Parameters<Mesh['onBeforeRender']>): void {
    const shader = material as ShaderMaterial
    const { quads, unit, skipped } = shader.uniforms
    quads.value = this.owner.texture
    unit.value = this.owner.unit
    const hidden = this.owner.findHidden(camera, this.from, this.to, skipped.value as Int32Array)
    geometry.setDrawRange(this.from * 6, (this.to - this.from - hidden) * 6)
    shader.uniformsNeedUpdate = true
  }
}

const worldBox = new Box3()

/** A quad mesh on the GPU, with a child for each pass that it has quads in. Its y = 0 is the bottom of the world. */
export class QuadObject extends Group3 {
  readonly texture: DataTexture
  readonly box: Box3
  /** Blocks per unit of x and z. */
  readonly unit: number
  private readonly ends: readonly number[]

  /** `size` is the side of the tile that the mesh was made for. */
  constructor(mesh: QuadMesh, size: number, geometry: QuadGeometry, materials: Materials) {
    super()
    const { words, ends, low, high } = mesh
    const rows = words.length / WORDS_PER_QUAD / QUADS_PER_ROW
    this.texture = new DataTexture(words, QUADS_PER_ROW, rows, RGBAIntegerFormat, UnsignedIntType)
    this.texture.needsUpdate = true
    this.unit = size / TILE_UNITS
    this.ends = ends
    const margin = Math.min(OVERHANG, size / 8)
    this.box = new Box3(
      new Vector3(-margin, low / 16, -margin),
      new Vector3(size + margin, high / 16, size + margin),
    )
    geometry.reserve(quadCount(mesh))
    const passes = [
      [materials.opaque, 0, ends[Group.Level]],
      [materials.cutout, ends[Group.Level], ends[Group.Cutout]],
      [materials.translucent, ends[Group.Cutout], ends[Group.Translucent]],
    ] as const
    for (const [material, from, to] of passes) {
      if (from === to) continue
      const pass = new Pass(this, geometry, material, from, to)
      if (material.transparent) pass.layers.set(SHADOWLESS_LAYER)
      this.add(pass)
    }
  }

  /** Writes the two runs of a pass's walls that face away from the camera, and returns how many quads they hold. */
  findHidden({ position }: Camera, from: number, to: number, runs: Int32Array): number {
    runs.fill(0)
    if (from > 0 || to > this.ends[Group.Level]) return 0
    const hide = (at: number, group: number): void => {
      runs[at] = this.ends[group - 1] ?? 0
      runs[at + 1] = this.ends[group] - runs[at]
    }
    const { min, max } = this.box
    if (position.x < this.position.x + min.x) hide(0, Group.East)
    if (position.x > this.position.x + max.x) hide(0, Group.West)
    if (position.z < this.position.z + min.z) hide(2, Group.South)
    if (position.z > this.position.z + max.z) hide(2, Group.North)
    return runs[1] + runs[3]
  }

  override dispose(): void {
    this.removeFromParent()
    this.texture.dispose()
  }
}
