import { Vector3 } from 'three'
import type { Box } from '../../core/blocks/types.ts'
import type { Vec3 } from '../../core/math/geometry.ts'
import { Appearance } from '../../core/mesh/appearance.ts'
import { lightIn, meshLoneBlock } from '../../core/mesh/loneBlock.ts'
import { FULL_SKY } from '../../core/mesh/quads.ts'
import { MIN_Y } from '../../core/voxels/coords.ts'
import type { FallingBlock } from '../../editor/tools/airborne.ts'
import { shutShare, type Swing } from '../../editor/walk/swings.ts'
import type { Engine } from '../../engine/engine.ts'
import { PICK_REACH } from '../../engine/worldReader.ts'
import { SMALLEST_TILE } from '../../engine/tiles.ts'
import { SHADOWLESS_LAYER, type QuadObject } from './quadObject.ts'
import type { WorldScene } from './worldScene.ts'

/** Finding a light means reading a whole tile, so of a landslide only this many blocks get their own. */
const MOST_LIGHTS_A_FRAME = 16

/** An object of its own for each block in the air, and for each leaf of a door that swings. */
export class LooseBlocks {
  private objects = new Map<object, QuadObject>()
  private readonly scene: WorldScene
  private readonly engine: Engine
  private appearance: Appearance | undefined
  private light = FULL_SKY
  private lightsFound = 0

  constructor(scene: WorldScene, engine: Engine) {
    this.scene = scene
    this.engine = engine
  }

  show(blocks: readonly FallingBlock[], doors: readonly Swing[]): void {
    const old = this.objects
    this.objects = new Map()
    this.lightsFound = 0
    const objectOf = (key: object, state: string, at: Vec3, boxes?: readonly Box[]): QuadObject => {
      const object = old.get(key) ?? this.create(state, at, boxes)
      this.objects.set(key, object)
      return object
    }

    for (const door of doors) {
      for (const part of door.drawn ? door.parts : []) {
        const { at, state, boxes, pivot, axis, angle } = part
        const { position, quaternion } = objectOf(part, state, at, boxes)
        const hinge = new Vector3(...pivot).divideScalar(16)
        quaternion.setFromAxisAngle(new Vector3().setComponent(axis, 1), angle * shutShare(door))
        position.set(...at).add(hinge)
        position.sub(hinge.applyQuaternion(quaternion))
      }
    }
    for (const block of blocks) {
      const { from, state } = block.fall
      if (block.phase !== 'meshed') objectOf(block, state, from).position.set(from[0], block.y, from[2])
    }
    for (const [key, object] of old) if (!this.objects.has(key)) object.dispose()
  }

  private lightAt([x, y, z]: Vec3): number {
    const tile = this.engine.mosaic.tileAt(x, z)
    if (tile?.spec.stride !== 1) return FULL_SKY
    if (this.lightsFound++ < MOST_LIGHTS_A_FRAME)
      this.light = lightIn(tile.mesh, [x - tile.spec.x, y - MIN_Y, z - tile.spec.z])
    return this.light
  }

  private create(state: string, at: Vec3, boxes?: readonly Box[]): QuadObject {
    const { registry } = this.engine.reader
    this.appearance ??= new Appearance(registry)
    const mesh = meshLoneBlock(this.appearance, registry.id(state), this.lightAt(at), boxes)
    const object = this.scene.add(mesh, SMALLEST_TILE)
    object.name = 'loose block'
    // The box tells which faces look away from the camera, and knows nothing of turning.
    if (boxes) object.box.expandByScalar(PICK_REACH)
    // Shadows are kept between frames, and would be left hanging in the air.
    for (const pass of object.children) pass.layers.set(SHADOWLESS_LAYER)
    return object
  }
}
