import {
  Box3,
  DataTexture,
  Group,
  Mesh,
  RGBAIntegerFormat,
  Sphere,
  UnsignedIntType,
  Vector3,
  type Frustum,
  type Material,
  type ShaderMaterial,
} from 'three'
import {
  FIRST_GROUP,
  Pass,
  quadCount,
  QUADS_PER_ROW,
  TILE_UNITS,
  WORDS_PER_QUAD,
  type QuadMesh,
} from '../../core/mesh/quads.ts'
import type { Materials } from './materials.ts'
import type { QuadGeometry } from './quadGeometry.ts'

/** Objects on this layer are seen, but cast no shadow. */
export const SHADOWLESS_LAYER = 1
/** Distant trees and buildings reach this far out of their tile, in blocks. */
const OVERHANG = 24

const worldBox = new Box3()

/** A run of a quad mesh's groups, drawn with one call. */
class Part extends Mesh {
  /** Lets three sort the parts from front to back. */
  readonly boundingSphere: Sphere
  /** The group after its last. */
  end: number
  private readonly first: number
  private readonly owner: QuadObject

  constructor(owner: QuadObject, geometry: QuadGeometry, material: Material, first: number, end: number) {
    super(geometry, material)
    this.owner = owner
    this.first = first
    this.end = end
    this.boundingSphere = owner.box.getBoundingSphere(new Sphere())
    this.matrixAutoUpdate = false
  }

  override intersectsFrustum(frustum: Frustum): boolean {
    const { owner } = this
    if (owner.startOf(this.end) === owner.startOf(this.first)) return false
    return frustum.intersectsBox(worldBox.copy(owner.box).translate(owner.position))
  }

  override raycast(): void {
    // Blocks are picked from the voxels, not from their triangles.
  }

  override onBeforeRender(...[, , camera, geometry, material]: Parameters<Mesh['onBeforeRender']>): void {
    const { owner, first, end } = this
    const shader = material as ShaderMaterial
    const { quads, unit, skipFrom, skipCount } = shader.uniforms
    quads.value = owner.texture
    unit.value = owner.unit
    let count = owner.startOf(end) - owner.startOf(first)
    for (let axis = 0; axis < 3; axis++) {
      // On each axis, a camera beyond one side of the box sees none of the faces that look the other way.
      const eye = camera.position.getComponent(axis) - owner.position.getComponent(axis)
      const side =
        eye < owner.box.min.getComponent(axis) ? 0 : eye > owner.box.max.getComponent(axis) ? 1 : -1
      const group = first + axis * 2 + side
      const skips = side >= 0 && end - first === 6 && !shader.defines.CUTOUT
      const skipped = skips ? owner.startOf(group + 1) - owner.startOf(group) : 0
      ;(skipFrom.value as Int32Array)[axis] = owner.startOf(group)
      ;(skipCount.value as Int32Array)[axis] = skipped
      count -= skipped
    }
    geometry.setDrawRange(owner.startOf(first) * 6, count * 6)
    shader.uniformsNeedUpdate = true
  }
}

/** A quad mesh on the GPU. Its y = 0 is the bottom of the world. */
export class QuadObject extends Group {
  readonly texture: DataTexture
  readonly box: Box3
  /** Blocks per unit of x and z. */
  readonly unit: number
  private readonly ends: readonly number[]
  private readonly quadIndex: QuadGeometry
  private readonly materials: Materials
  private readonly leaves: Part
  private readonly cutout: Part

  /** `size` is the side of the tile that the mesh was made for. */
  constructor(mesh: QuadMesh, size: number, geometry: QuadGeometry, materials: Materials) {
    super()
    const { words, ends, low, high } = mesh
    const rows = words.length / WORDS_PER_QUAD / QUADS_PER_ROW
    this.texture = new DataTexture(words, QUADS_PER_ROW, rows, RGBAIntegerFormat, UnsignedIntType)
    this.texture.needsUpdate = true
    this.unit = size / TILE_UNITS
    this.ends = ends
    this.materials = materials
    const margin = Math.min(OVERHANG, size / 8)
    this.box = new Box3(
      new Vector3(-margin, low / 16, -margin),
      new Vector3(size + margin, high / 16, size + margin),
    )
    this.quadIndex = geometry
    geometry.reserve(this, quadCount(mesh))

    const part = (material: Material, from: number, to: number): Part => {
      const created = new Part(this, geometry, material, FIRST_GROUP[from], FIRST_GROUP[to] ?? ends.length)
      if (this.startOf(created.end) > this.startOf(FIRST_GROUP[from])) this.add(created)
      return created
    }
    part(materials.opaque, Pass.Opaque, Pass.Leaves)
    this.leaves = part(materials.opaque, Pass.Leaves, Pass.Cutout)
    this.cutout = part(materials.cutout, Pass.Cutout, Pass.Translucent)
    part(materials.translucent, Pass.Translucent, Pass.Translucent + 1).layers.set(SHADOWLESS_LAYER)
  }

  /** The index of a group's first quad. */
  startOf(group: number): number {
    return group > 0 ? this.ends[group - 1] : 0
  }

  /** Gives leaves their holes and shows the details, each if the camera is within its range. */
  fitTo(eye: Vector3, ranges: { readonly holes: number; readonly details: number }): void {
    const distance = worldBox.copy(this.box).translate(this.position).distanceToPoint(eye)
    this.leaves.material = distance < ranges.holes ? this.materials.cutout : this.materials.opaque
    this.cutout.end = FIRST_GROUP[distance < ranges.details ? Pass.Translucent : Pass.Detail]
  }

  override dispose(): void {
    this.removeFromParent()
    this.quadIndex.release(this)
    this.texture.dispose()
  }
}
