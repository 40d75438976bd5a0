/**
 * A building as a handful of volumes, from which both its blocks and its far view are made.
 * It faces north, and y = 0 is the ground's top block.
 */
import type { RoomKind } from '../data/furniture.ts'
import type { Model } from '../data/model.ts'
import type { Materials, Skin } from '../data/styles.ts'
import type { Facing } from '../types.ts'
import type { Outline, Rect } from './rect.ts'
import type { Roof } from './roof.ts'

/** A room, or a space between posts. Where two on one floor overlap, the earlier has the cells. */
export interface Storey {
  readonly outline: Outline
  /** The y of its floor blocks. The beams that top its walls are `height` above. */
  readonly floor: number
  readonly height: number
  readonly skin: Skin
  /** Without one, the storey is open: it has posts instead of walls. */
  readonly room?: RoomKind
  readonly railing?: boolean
  /** Its posts are as thin as a fence's. */
  readonly slim?: boolean
  /** The storey that it stands on, and how one comes up from there. */
  readonly below?: Storey
  readonly ascent?: 'stairs' | 'ladder'
  /** The x about which the front's posts and windows are set out. */
  readonly axis?: number
  readonly windows?: 'stained' | 'slits'
}

/** A way through a wall. */
export interface Doorway {
  readonly x: number
  readonly y: number
  readonly z: number
  /** Outwards. */
  readonly facing: Facing
  /** An arch is three blocks wide and a gap one. */
  readonly kind: 'door' | 'arch' | 'gap'
}

/** A model, by the corner of its front row and the y from which its layers count. */
export interface Fixture {
  readonly model: Model
  readonly x: number
  readonly y: number
  readonly z: number
}

/** A part that is drawn by a rule of its own. It lies over `rect`, and `y` is its top or its middle. */
export interface Feature {
  readonly kind: 'chimney' | 'awning' | 'balcony' | 'pergola' | 'court' | 'sails' | 'deck' | 'field' | 'pen'
  readonly rect: Rect
  readonly y: number
}

/** The way in from the street runs along `x`, and has climbed to `floor` when it reaches `z`. */
export interface Approach {
  readonly x: number
  readonly z: number
  readonly floor: number
}

export interface Layout {
  /** For the choices that are made block by block. */
  readonly seed: number
  readonly materials: Materials
  readonly bounds: Rect
  readonly height: number
  /** Stands on posts, and leaves the ground or water beneath as it is. */
  readonly raised: boolean
  /** From this z back, higher ground is tunnelled into instead of being cut away. */
  readonly buried?: number
  readonly storeys: readonly Storey[]
  readonly roofs: readonly Roof[]
  readonly approach: Approach
  readonly frontDoor?: Doorway
  readonly doorways: readonly Doorway[]
  readonly fixtures: readonly Fixture[]
  readonly features: readonly Feature[]
}
