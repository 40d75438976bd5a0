import type { BlockRegistry } from '../../core/blocks/registry.ts'
import { Appearance } from '../../core/mesh/appearance.ts'
import { meshLoneBlock } from '../../core/mesh/loneBlock.ts'
import type { FallingBlock } from '../../editor/tools/airborne.ts'
import { SMALLEST_TILE } from '../../engine/tiles.ts'
import { SHADOWLESS_LAYER, type QuadObject } from './quadObject.ts'
import type { WorldScene } from './worldScene.ts'

/** An object of its own for each block in the air. */
export class FallingBlocks {
  private readonly objects = new Map<FallingBlock, QuadObject>()
  private readonly scene: WorldScene
  private readonly registry: BlockRegistry
  private appearance: Appearance | undefined

  constructor(scene: WorldScene, registry: BlockRegistry) {
    this.scene = scene
    this.registry = registry
  }

  show(blocks: readonly FallingBlock[]): void {
    for (const [block, object] of this.objects) {
      if (blocks.includes(block)) continue
      object.dispose()
      this.objects.delete(block)
    }
    for (const block of blocks) {
      const [x, , z] = block.fall.from
      const object = this.objects.get(block) ?? this.create(block)
      object.position.set(x, block.y, z)
    }
  }

  private create(block: FallingBlock): QuadObject {
    this.appearance ??= new Appearance(this.registry)
    const mesh = meshLoneBlock(this.appearance, this.registry.id(block.fall.state))
    const object = this.scene.add(mesh, SMALLEST_TILE)
    object.name = 'falling block'
    // Shadows are kept between frames, and would be left hanging in the air.
    for (const pass of object.children) pass.layers.set(SHADOWLESS_LAYER)
    this.objects.set(block, object)
    return object
  }
}
