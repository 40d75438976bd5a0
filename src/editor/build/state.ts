import type { Clip } from '../../core/document/stamps.ts'
import type { BrushShape, FloodKind } from '../../core/edit/regions.ts'
import type { Cuboid } from '../../core/math/cuboid.ts'
import type { EditorStore } from '../store.ts'
import type { Ghost } from '../tools/sketch.ts'

export interface BuildSettings {
  readonly shape: 'line' | 'wall' | 'box'
  /** Of a wall or a box. */
  readonly height: number
  /** Of a line or a wall. */
  readonly thickness: number
  readonly hollow: boolean
  readonly brushShape: BrushShape
  readonly brushMode: 'add' | 'erase' | 'paint'
  readonly brushWidth: number
  readonly flood: FloodKind
  readonly reach: number
  /** If there is any, it is used in place of the block in hand. */
  readonly mix: readonly { readonly state: string; readonly weight: number }[]
  /** Block names. If there are any, no other block is replaced. */
  readonly only: readonly string[]
  readonly pasteAir: boolean
  /** A model from a file is held by the point that it was copied from, and not by its middle. */
  readonly useOffset: boolean
}

/** The greatest value of each amount. The least is 1. */
export const MOST = { height: 128, thickness: 9, brushWidth: 64, reach: 40 } as const

/** What the Stamp tool holds. */
export interface Carried {
  /** What Undo will call placing it. */
  readonly label: string
  readonly clip: Clip
  /** How far its bottom lies above the block under the pointer. */
  readonly lift: number
  /** While a selection is being moved: its old place. */
  readonly from?: Cuboid
  /** The stamp's own clip, before any turning. */
  readonly source: Clip
}

export interface BuildState {
  readonly build: BuildSettings
  readonly selection: Cuboid | undefined
  readonly clipboard: Clip | undefined
  readonly carried: Carried | undefined
  /** The blocks that the tool would place or take. */
  readonly ghost: Ghost | undefined
  /** The bare generator is shown, without the hand work. */
  readonly hideEdits: boolean
  /** For reading and writing models. */
  readonly createModelWorker?: () => Worker
}

export const BUILD_STATE: BuildState = {
  build: {
    shape: 'box',
    height: 4,
    thickness: 1,
    hollow: false,
    brushShape: 'sphere',
    brushMode: 'add',
    brushWidth: 5,
    flood: 'surface',
    reach: 12,
    mix: [],
    only: [],
    pasteAir: false,
    useOffset: false,
  },
  selection: undefined,
  clipboard: undefined,
  carried: undefined,
  ghost: undefined,
  hideEdits: false,
}

export function setBuild(store: EditorStore, changes: Partial<BuildSettings>): void {
  store.setState(({ build }) => ({ build: { ...build, ...changes } }))
}
