/** Blocks that a project defines for itself: cubes with its own images. */
import { coverOf, type Cover } from '../textures/images.ts'
import type { Texture } from '../textures/tile.ts'
import { cube, skin } from './shapes/boxes.ts'
import { Form, type BlockType } from './types.ts'

/** Each takes three of the 2,048 texture layers. */
export const MOST_OWN_BLOCKS = 256
export const LONGEST_BLOCK_LABEL = 40
export const OWN_CATEGORY = 'Your blocks'

export const OWN_FACES = ['side', 'top', 'bottom'] as const
export type OwnFace = (typeof OWN_FACES)[number]
/** Without a top, the side is used, and without a bottom, the top. */
export type OwnFaces = { readonly side: Texture } & { readonly [Face in OwnFace]?: Texture }

/** All that meshing needs to know of an own block. */
export interface OwnKind {
  /** `own:block_1`. It never changes, so placed blocks follow every edit of their definition. */
  readonly name: string
  readonly label: string
  /** 0 to 15. */
  readonly light: number
  readonly cover: Cover
}

export interface OwnBlock extends OwnKind {
  /** The state of the game that it becomes in Minecraft's files. */
  readonly exportsAs: string
  readonly faces: OwnFaces
}

export function createOwnBlock(block: Omit<OwnBlock, 'cover'>): OwnBlock {
  return { ...block, cover: coverOf(...OWN_FACES.map((face) => ownFace(block, face))) }
}

export function ownName(number: number): string {
  return `own:block_${number}`
}

export function ownNumberOf(name: string): number | undefined {
  const number = Number(/^own:block_([1-9]\d*)$/.exec(name)?.[1])
  return number <= MOST_OWN_BLOCKS ? number : undefined
}

export function ownTexture(name: string, face: OwnFace): string {
  return `${name}/${face}`
}

export function ownFace({ faces }: Pick<OwnBlock, 'faces'>, face: OwnFace): Texture {
  return faces[face] ?? (face === 'bottom' ? faces.top : undefined) ?? faces.side
}

export function ownKindOf({ name, label, light, cover }: OwnKind): OwnKind {
  return { name, label, light, cover }
}

export function ownBlockType({ name, label, light, cover }: OwnKind): BlockType {
  const [side, top, bottom] = OWN_FACES.map((face) => ownTexture(name, face))
  const shape = { ...cube(skin(side, top, bottom), cover === 'solid' ? Form.Opaque : Form.Clear), cover }
  return { name, label, category: OWN_CATEGORY, properties: {}, shape: () => shape, glow: () => light }
}
