import type { BlockRegistry } from '../../core/blocks/registry.ts'
import type { Clip } from '../../core/document/stamps.ts'
import { Appearance } from '../../core/mesh/appearance.ts'
import { CLIP_FLOOR, ClipMesher } from '../../core/mesh/clipMesher.ts'
import type { Ghost } from '../../editor/tools/sketch.ts'
import { SMALLEST_TILE } from '../../engine/tiles.ts'
import { SHADOWLESS_LAYER, type QuadObject } from './quadObject.ts'
import type { WorldScene } from './worldScene.ts'

/** Draws the blocks that a tool would place or take, see-through. A clip that only moves keeps its meshes. */
export class Ghosts {
  private readonly scene: WorldScene
  private readonly registry: BlockRegistry
  private mesher: ClipMesher | undefined
  private clip: Clip | undefined
  private pieces: { x: number; z: number; object: QuadObject }[] = []

  constructor(scene: WorldScene, registry: BlockRegistry) {
    this.scene = scene
    this.registry = registry
  }

  show(ghost: Ghost | undefined): void {
    if (ghost?.clip !== this.clip) this.remesh(ghost?.clip)
    if (!ghost) return
    const [x0, y0, z0] = ghost.low
    this.scene.tintGhosts(ghost.tone === 'remove')
    for (const { x, z, object } of this.pieces) object.position.set(x0 + x, y0 - CLIP_FLOOR, z0 + z)
  }

  private remesh(clip: Clip | undefined): void {
    for (const { object } of this.pieces) object.dispose()
    this.clip = clip
    const pieces = clip ? (this.mesher ??= new ClipMesher(new Appearance(this.registry))).mesh(clip) : []
    this.pieces = pieces.map(({ x, z, mesh }) => {
      const object = this.scene.addGhost(mesh, SMALLEST_TILE)
      for (const part of object.children) part.layers.set(SHADOWLESS_LAYER)
      return { x, z, object }
    })
  }
}
