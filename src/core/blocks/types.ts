import type { Vec3 } from '../math/geometry.ts'
import type { Cover } from '../textures/images.ts'

/** A block state's properties, such as `{ facing: 'east', half: 'top' }`. */
export type Properties = Readonly<Record<string, string>>

/** A texture name for each face, in the order of `FACES`: east, west, up, down, south, north. */
export type FaceTextures = readonly [string, string, string, string, string, string]

/** A box inside a block, in whole sixteenths. Each face shows the part of its texture that lies behind it. */
export interface Box {
  readonly from: Vec3
  readonly to: Vec3
  readonly textures: FaceTextures
}

/** How a block state is drawn. The numbers index the registry's `form` table. */
export const Form = {
  /** Nothing to draw. */
  Air: 0,
  /** A full cube that hides what is behind it. */
  Opaque: 1,
  /** A full cube with holes in its texture. */
  Leaves: 2,
  /** Water, still or flowing. */
  Water: 3,
  /** A full, see-through cube: glass, ice. */
  Clear: 4,
  /** A list of boxes: slabs, stairs, fences, doors, torches. */
  Boxes: 5,
  /** Two crossed quads: plants. Its one box is only for picking, and names the texture. */
  Cross: 6,
} as const
export type Form = (typeof Form)[keyof typeof Form]

/** One list of boxes serves meshing, picking and collision. A cube has one box, air none. */
export interface Shape {
  readonly form: Form
  readonly boxes: readonly Box[]
  /** A bit per face whose texture is turned a quarter, as on a log that lies down. */
  readonly turnedFaces?: number
  /** Only where its textures are not built in, since workers never see their pixels. */
  readonly cover?: Cover
}

/** A kind of block, under its Minecraft name. */
export interface BlockType {
  /** With its namespace: `minecraft:oak_stairs`. */
  readonly name: string
  readonly label: string
  /** Its group in the palette. Blocks without one are not offered there. */
  readonly category?: string
  /** The values of each property, the default first. */
  readonly properties: Readonly<Record<string, readonly string[]>>
  readonly shape: (properties: Properties) => Shape
  /** The light that it gives off, 0 to 15. */
  readonly glow?: (properties: Properties) => number
  /** Falls when nothing holds it up. */
  readonly falls?: boolean
  /** Can be walked through. */
  readonly passable?: boolean
  /** Gives way to a block that is placed or falls there, as air, water and grass do. */
  readonly replaceable?: boolean
}

export function defaultsOf({ properties }: Pick<BlockType, 'properties'>): Properties {
  return Object.fromEntries(Object.entries(properties).map(([key, [first]]) => [key, first]))
}
