import type { BlockInfo } from '../blocks/registry.ts'
import type { BlockChange } from '../document/edits.ts'
import { FACE_NORMALS, FACES, type FaceName, type Vec3 } from '../math/geometry.ts'

export const AIR_STATE = 'minecraft:air'
export const SIDES = ['east', 'west', 'south', 'north'] as const

/** What an edit may ask of the world. */
export interface BlockSource {
  readonly infoAt: (at: Vec3) => BlockInfo
  readonly infoOf: (state: string) => BlockInfo
}

export function offset([x, y, z]: Vec3, [dx, dy, dz]: Vec3): Vec3 {
  return [x + dx, y + dy, z + dz]
}

export function toward(side: string): Vec3 {
  return FACE_NORMALS[FACES.indexOf(side as FaceName)]
}

export function opposite(side: string): FaceName {
  return FACES[FACES.indexOf(side as FaceName) ^ 1]
}

/** An edit in the making: the world with some blocks changed. */
export class Draft implements BlockSource {
  readonly infoOf: BlockSource['infoOf']
  private readonly world: BlockSource
  private readonly changed = new Map<string, BlockChange & { state: string }>()

  constructor(world: BlockSource) {
    this.world = world
    this.infoOf = world.infoOf
  }

  get changes(): BlockChange[] {
    return [...this.changed.values()]
  }

  infoAt(at: Vec3): BlockInfo {
    const change = this.changed.get(at.join())
    return change ? this.infoOf(change.state) : this.world.infoAt(at)
  }

  set(at: Vec3, state: string): void {
    this.changed.set(at.join(), { at, state: this.infoOf(state).text })
  }
}
