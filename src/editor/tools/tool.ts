import type { Fall } from '../../core/edit/gravity.ts'
import type { Ray, RayHit } from '../../core/voxels/ray.ts'
import type { WorldReader } from '../../engine/worldReader.ts'
import type { EditorStore } from '../store.ts'
import type { Sketch } from './sketch.ts'

/** Where the pointer is in the world. */
export interface Aim {
  readonly ray: Ray
  /** The first block on the ray, if one is within reach. */
  readonly block: RayHit | undefined
  /** Where the ray comes down on the ground or the water as it is shown, at any distance. */
  readonly ground: RayHit | undefined
  /** Ctrl, or Cmd on a Mac, is down. It gives a tool its opposite. */
  readonly reversed: boolean
}

export interface ToolContext {
  readonly store: EditorStore
  readonly reader: WorldReader
  /** Lets blocks be seen to fall. Call it just before the transaction that lands them takes effect. */
  readonly drop: (falls: readonly Fall[]) => void
}

/** What the left button does. A tool lasts from when it is chosen until another is. */
export interface Tool {
  /** Shows what a click, or letting go, would do. Called whenever the pointer, the world or a setting has changed. */
  readonly preview?: (aim: Aim) => Sketch
  readonly press?: (aim: Aim) => void
  /** The pointer has moved with the button down. */
  readonly drag?: (aim: Aim) => void
  readonly release?: (aim: Aim) => void
  /** Gives up what is under way, and returns whether anything was. No `drag` or `release` follows. */
  readonly cancel?: () => boolean
}

export type ToolFactory = (context: ToolContext) => Tool
