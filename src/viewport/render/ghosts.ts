import type { BlockRegistry } from '../../core/blocks/registry.ts'
import type { WorldScene } from './worldScene.ts'

export class Ghosts {
  readonly scene: WorldScene
  readonly registry: BlockRegistry
  shown: object | undefined

  constructor(scene: WorldScene, registry: BlockRegistry) {
    this.scene = scene
    this.registry = registry
  }

  show(ghost: object | undefined): void {
    this.shown = ghost
  }
}
