import {
  BufferGeometry,
  Color,
  MathUtils,
  Mesh,
  Scene,
  Vector3,
  Vector4,
  type DataArrayTexture,
  type PerspectiveCamera,
  type WebGLRenderer,
} from 'three'
import type { Recipe } from '../../core/document/recipe/index.ts'
import type { Sheet } from '../../core/instruments/paint.ts'
import type { QuadMesh } from '../../core/mesh/quads.ts'
import type { TextureSet } from '../../core/textures/set.ts'
import { MIN_Y } from '../../core/voxels/coords.ts'
import { radiusOf, type View } from '../../engine/layout.ts'
import type { Mosaic } from '../../engine/mosaic.ts'
import type { Quality } from '../../engine/quality.ts'
import { placeOf, type Tile } from '../../engine/tiles.ts'
import { Daylight } from './daylight.ts'
import { Drape } from './drape.ts'
import { createMaterials, type Materials } from './materials.ts'
import { QuadGeometry } from './quadGeometry.ts'
import { QuadObject, SHADOWLESS_LAYER } from './quadObject.ts'
import { Shadows } from './shadows.ts'
import { createBlockTextures, createCloudTexture } from './textures.ts'

/** Haze per block at the top of its slider. */
const THICKEST_HAZE = 0.0026
/** Enough levels of mipmap to reach a texture's last, however near it is. */
const FLAT_BLUR = 14
const CUT_LIGHT = 0.14

/** How far from the camera leaves have holes, and plants and furniture are drawn, in blocks. */
const RANGES: Readonly<Record<Quality, { holes: number; details: number }>> = {
  low: { holes: 4, details: 40 },
  medium: { holes: 48, details: 110 },
  high: { holes: 96, details: 200 },
}

/** What the camera is in. */
export type Medium = 'air' | 'water' | 'rock'

/** The colour into which the view fades, and how fast. In rock it hides the sky and the undersides of the land. */
const MURKS: Readonly<Record<Medium, { colour: Color; density: number }>> = {
  air: { colour: new Color(0, 0, 0), density: 0 },
  water: { colour: new Color(0.02, 0.16, 0.3), density: 0.035 },
  rock: { colour: new Color(0.002, 0.002, 0.003), density: 0.022 },
}

/** What a frame on the screen and a saved picture share. */
export interface Outlook {
  readonly view: View
  readonly settings: Recipe['view']
  readonly drape: readonly Sheet[] | undefined
  readonly quality: Quality
  readonly medium: Medium
  /** Whether a cut lays the caves open. */
  readonly cut: boolean
}

interface Frame extends Outlook {
  /** Of the whole picture, in pixels. */
  readonly height: number
  /** In seconds, for the ripples. */
  readonly time: number
  /** Whether this frame may take the time to draw shadows anew. */
  readonly castShadows: boolean
  /** Whether it may take the time to show them. */
  readonly showShadows: boolean
}

function generatedOf({ spec, generatedKey, signature }: Tile): string {
  return `${placeOf(spec)} ${spec.stride} ${generatedKey} ${signature} ${JSON.stringify(spec.cut)}`
}

/** Everything of the world that three draws: tiles, sky, light and shadows. */
export class WorldScene {
  readonly root = new Scene()
  readonly shadows = new Shadows()
  private readonly daylight = new Daylight()
  private readonly drape = new Drape()
  private readonly uniforms = {
    ...this.drape.uniforms,
    ...this.daylight.uniforms,
    ...this.shadows.uniforms,
    textures: { value: null as DataArrayTexture | null },
    clouds: { value: createCloudTexture() },
    quads: { value: null },
    skipFrom: { value: new Int32Array(3) },
    skipCount: { value: new Int32Array(3) },
    unit: { value: 0 },
    blur: { value: 0 },
    pixelSize: { value: 0 },
    hazeDensity: { value: 0 },
    cameraHeight: { value: 0 },
    rim: { value: new Vector3() },
    murk: { value: new Vector4() },
    time: { value: 0 },
    cutLight: { value: 0 },
    wash: { value: new Vector4() },
  }
  private readonly materials: Materials = createMaterials(this.uniforms)
  private readonly geometry = new QuadGeometry()
  private readonly sky = new Mesh(new BufferGeometry().setIndex([0, 1, 2]), this.materials.sky)
  private readonly tiles = new Map<Tile, QuadObject>()
  private version = -1
  private coarseVersion = 0
  private readonly software: boolean
  private textures: TextureSet | undefined

  constructor(software: boolean) {
    this.software = software
    // Drawn after the land, so that only the pixels that show it are shaded.
    this.sky.renderOrder = 1
    this.sky.frustumCulled = false
    this.sky.geometry.computeBoundingSphere()
    this.sky.layers.set(SHADOWLESS_LAYER)
    this.root.add(this.sky)
  }

  /** Adds a mesh that was made for a tile of `size`. Its owner disposes of it. */
  add(mesh: QuadMesh, size: number): QuadObject {
    const object = new QuadObject(mesh, size, this.geometry, this.materials)
    this.root.add(object)
    return object
  }

  /** As `add`, but see-through. */
  addGhost(mesh: QuadMesh, size: number): QuadObject {
    const { ghost } = this.materials
    const object = new QuadObject(mesh, size, this.geometry, {
      ...this.materials,
      opaque: ghost,
      cutout: ghost,
      translucent: ghost,
    })
    this.root.add(object)
    return object
  }

  showTextures(textures: TextureSet): void {
    if (textures === this.textures) return
    this.textures = textures
    this.uniforms.textures.value?.dispose()
    this.uniforms.textures.value = createBlockTextures(textures, this.software)
  }

  /** Lends `draw` other textures than those on show. */
  withTextures(textures: TextureSet, draw: () => void): void {
    if (textures === this.textures) return draw()
    const uniform = this.uniforms.textures
    const shown = uniform.value
    uniform.value = createBlockTextures(textures, this.software)
    draw()
    uniform.value.dispose()
    uniform.value = shown
  }

  tintGhosts(going: boolean): void {
    this.uniforms.wash.value.fromArray(going ? [1, 0.08, 0.04, 0.85] : [0.8, 1, 0.9, 0.1])
  }

  showTiles({ shown, version }: Mosaic): void {
    if (version === this.version) return
    this.version = version
    const current = new Set(shown.values())
    const generated = new Set([...this.tiles.keys()].map(generatedOf))
    if ([...current].some((tile) => !generated.has(generatedOf(tile)))) this.coarseVersion++
    for (const [tile, object] of this.tiles) {
      if (current.has(tile)) continue
      object.dispose()
      this.tiles.delete(tile)
    }
    for (const tile of current) {
      if (this.tiles.has(tile)) continue
      const object = this.add(tile.mesh, tile.spec.size)
      object.position.set(tile.spec.x, MIN_Y, tile.spec.z)
      this.tiles.set(tile, object)
    }
    this.geometry.trim()
  }

  /** Sets up the light for a frame. Returns whether it drew shadows. */
  light(renderer: WebGLRenderer, camera: PerspectiveCamera, frame: Frame): boolean {
    const { uniforms, shadows } = this
    const { view, settings } = frame
    const eye = camera.position
    const focus = new Vector3(...view.target)
    const radius = radiusOf(view)
    camera.layers.enable(SHADOWLESS_LAYER)
    for (const object of this.tiles.values()) object.fitTo(eye, RANGES[frame.quality])
    const { opaque, cutout, translucent } = this.materials
    this.drape.show(frame.drape, eye, [opaque, cutout, translucent])
    this.daylight.setTime(settings.timeOfDay)
    uniforms.blur.value = settings.flatColours ? FLAT_BLUR : 0
    uniforms.hazeDensity.value = THICKEST_HAZE * settings.haze ** 2
    uniforms.cameraHeight.value = eye.y
    uniforms.rim.value.set(focus.x - eye.x, focus.z - eye.z, 1 / radius)
    uniforms.time.value = frame.time
    uniforms.cutLight.value = frame.cut ? CUT_LIGHT : 0
    uniforms.pixelSize.value = (2 * Math.tan(MathUtils.degToRad(camera.fov / 2))) / frame.height
    const murk = MURKS[frame.medium]
    const { r, g, b } = murk.colour.clone().multiplyScalar(uniforms.skyLight.value.b * 1.6)
    uniforms.murk.value.set(r, g, b, murk.density)

    shadows.prepare(renderer, frame.quality, uniforms.lightDirection.value)
    if (!settings.shadows) shadows.clear()
    const shadowView = {
      focus,
      distance: focus.distanceTo(eye),
      radius,
      version: this.version,
      coarseVersion: this.coarseVersion,
    }
    const drew =
      settings.shadows &&
      frame.castShadows &&
      shadows.update(renderer, this.root, this.materials.shadow, shadowView)
    shadows.aim(eye, frame.showShadows)
    return drew
  }

  dispose(): void {
    const { textures, clouds } = this.uniforms
    const owned = [this.shadows, this.drape, this.geometry, this.sky.geometry, textures.value, clouds.value]
    for (const each of [...owned, ...this.tiles.values(), ...Object.values(this.materials)]) each?.dispose()
  }
}
