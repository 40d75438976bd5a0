import {
  DepthTexture,
  LessEqualCompare,
  LinearFilter,
  Matrix3,
  Matrix4,
  OrthographicCamera,
  RedFormat,
  Vector3,
  Vector4,
  WebGLRenderTarget,
  type Material,
  type Scene,
  type WebGLRenderer,
} from 'three'
import type { Quality } from '../../engine/quality.ts'

const CASCADES = 3
const MAP_SIZE: Readonly<Record<Quality, number>> = { low: 1024, medium: 1536, high: 2560 }
/** The depth of each cascade along the light, in blocks. */
const DEPTH = 24_000
const NORTH = new Vector3(0, 0, -1)

interface Cascade {
  readonly middle: Vector3
  readonly radius: number
  /** The version of the land that it was drawn from. */
  readonly version: number
}

export interface ShadowView {
  readonly focus: Vector3
  /** From the camera to the focus. */
  readonly distance: number
  /** The radius of the drawn land. */
  readonly radius: number
  /** Rises with any change of the land. */
  readonly version: number
  /** Leaves out hand edits, which are too small to matter in the outer cascades. */
  readonly coarseVersion: number
}

/**
 * Sun shadows, as nested squares around what the camera looks at, side by side in one depth texture.
 * They are kept between frames, so an orbit draws none of them again.
 */
export class Shadows {
  readonly uniforms = {
    shadowMap: { value: null as DepthTexture | null },
    toLight: { value: new Matrix3() },
    cascades: { value: Array.from({ length: CASCADES }, () => new Vector4()) },
    shadowTexel: { value: 0 },
    shadowDepth: { value: DEPTH },
  }
  private readonly camera = new OrthographicCamera()
  private readonly light = new Vector3()
  private target: WebGLRenderTarget | undefined
  private quality: Quality | undefined
  private drawn: Cascade[] = []

  /** Call before each frame. A new quality or light drops the shadows until the next `update`. */
  prepare(renderer: WebGLRenderer, quality: Quality, light: Vector3): void {
    if (!light.equals(this.light)) this.clear()
    this.light.copy(light)
    if (quality === this.quality) return
    this.dispose()
    this.quality = quality
    const size = MAP_SIZE[quality]
    const depthTexture = new DepthTexture(size * CASCADES, size)
    depthTexture.compareFunction = LessEqualCompare
    depthTexture.minFilter = depthTexture.magFilter = LinearFilter
    this.target = new WebGLRenderTarget(size * CASCADES, size, { depthTexture, format: RedFormat })
    this.target.scissorTest = true
    renderer.initRenderTarget(this.target)
    this.uniforms.shadowMap.value = depthTexture
    this.uniforms.shadowTexel.value = 2 / size
  }

  clear(): void {
    this.drawn = []
  }

  /** Draws the cascades that no longer fit the view or the land. Returns whether there were any. */
  update(renderer: WebGLRenderer, land: Scene, material: Material, view: ShadowView): boolean {
    const inner = 2 ** (Math.ceil(2 * Math.log2(Math.max(view.distance * 1.1, 56))) / 2)
    const whole = Math.ceil(view.radius / 1024) * 1024
    const radii = this.quality === 'low' ? [inner, inner * 6] : [inner, Math.sqrt(inner * whole), whole]
    let drew = false
    for (const [index, wanted] of radii.entries()) {
      const radius = Math.min(wanted, whole)
      const old = this.drawn.at(index)
      const fits = old?.radius === radius && old.middle.distanceTo(view.focus) < radius / 6
      const version = index === 0 ? view.version : view.coarseVersion
      if (fits && old.version === version) continue
      this.drawn[index] = { middle: fits ? old.middle : this.onGrid(view.focus, radius), radius, version }
      this.draw(renderer, land, material, index)
      drew = true
    }
    return drew
  }

  /** Tells the shader where the cascades lie from the camera, which keeps it exact far from the origin. */
  aim(eye: Vector3, shown: boolean): void {
    const { cascades, toLight } = this.uniforms
    for (const [index, uniform] of cascades.value.entries()) {
      const cascade = this.drawn.at(index)
      if (!cascade || !shown) uniform.set(0, 0, 0, 0)
      else
        uniform.set(
          ...cascade.middle.clone().sub(eye).applyMatrix3(toLight.value).toArray(),
          1 / cascade.radius,
        )
    }
  }

  dispose(): void {
    this.target?.depthTexture?.dispose()
    this.target?.dispose()
    this.quality = undefined
    this.clear()
  }

  /** The nearest corner of a texel, so that a shadow's edge stays put when its cascade moves. */
  private onGrid(place: Vector3, radius: number): Vector3 {
    const texel = radius * this.uniforms.shadowTexel.value
    const fromLight = new Matrix4().lookAt(this.light, new Vector3(), NORTH)
    const seen = place.clone().applyMatrix4(fromLight.clone().transpose())
    return seen.divideScalar(texel).round().multiplyScalar(texel).applyMatrix4(fromLight)
  }

  private draw(renderer: WebGLRenderer, land: Scene, material: Material, index: number): void {
    const { camera } = this
    const target = this.target!
    const { middle, radius } = this.drawn[index]
    Object.assign(camera, { left: -radius, right: radius, top: radius, bottom: -radius, near: 0, far: DEPTH })
    camera.updateProjectionMatrix()
    camera.up.copy(NORTH)
    camera.position.copy(middle).addScaledVector(this.light, DEPTH / 2)
    camera.lookAt(middle)
    target.viewport.set(index * target.height, 0, target.height, target.height)
    target.scissor.copy(target.viewport)
    renderer.setRenderTarget(target)
    land.overrideMaterial = material
    renderer.render(land, camera)
    land.overrideMaterial = null
    renderer.setRenderTarget(null)
    this.uniforms.toLight.value.setFromMatrix4(camera.matrixWorldInverse)
  }
}
