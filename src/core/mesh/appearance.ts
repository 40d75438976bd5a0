import { blockId, MAX_STATES, type BlockRegistry } from '../blocks/registry.ts'
import { Form, type Box, type Shape } from '../blocks/types.ts'
import { coverOf, type Cover } from '../textures/images.ts'
import { paintTexture } from '../textures/index.ts'
import { layerOf } from '../textures/set.ts'
import { Face, inPass, Look, Pass } from './quads.ts'

/** How the mesher treats a block. Each kind but air has a bit mask of its own. */
export const Kind = { Solid: 0, Leaves: 1, StillWater: 2, Clear: 3, Shaped: 4, Air: 5 } as const

/** What a block does to light. */
export const Passage = {
  Free: 0,
  /** Takes a level from sunlight on its way down, as water does. */
  Dims: 1,
  /** Is lit, but passes nothing on: slabs and stairs, so that they make a roof. */
  Stops: 2,
  Blocks: 3,
} as const

/** One face of one box of a shape, in sixteenths. */
export interface ShapeFace {
  readonly face: number
  readonly x: number
  readonly y: number
  readonly z: number
  readonly width: number
  readonly height: number
  readonly look: number
  /** Lies on the side of its block, where a neighbour can hide it. */
  readonly outer: boolean
  /** Is hidden by a neighbour of the same state. */
  readonly tiles: boolean
}

/** Per axis, the axes of a face's width and height. */
const PLANE_AXES = [
  [2, 1],
  [0, 2],
  [0, 1],
]
const STILL_WATER = blockId('water')
const PASSES: Readonly<Record<Cover, number>> = {
  solid: Pass.Opaque,
  holes: Pass.Cutout,
  sheer: Pass.Translucent,
}

function plainLook(texture: string, cover: Cover): number {
  return Look.Known | (PASSES[cover] << Look.PassShift) | (layerOf(texture) << Look.LayerShift)
}

function kindOf(id: number, { form }: Shape): number {
  if (form === Form.Air) return Kind.Air
  if (form === Form.Opaque) return Kind.Solid
  if (form === Form.Leaves) return Kind.Leaves
  if (form === Form.Clear) return Kind.Clear
  return id === STILL_WATER ? Kind.StillWater : Kind.Shaped
}

function passageOf({ form, boxes }: Shape): number {
  if (form === Form.Opaque) return Passage.Blocks
  if (form === Form.Water) return Passage.Dims
  const roofs = ({ from, to }: Box): boolean => to[0] - from[0] === 16 && to[2] - from[2] === 16
  return form === Form.Boxes && boxes.some(roofs) ? Passage.Stops : Passage.Free
}

/** Whether some box fills the space in front of a box's face, were that face at `plane`. */
function covered(boxes: readonly Box[], box: Box, face: number, plane: number): boolean {
  const axis = face >> 1
  const front = face & 1 ? plane - 0.5 : plane + 0.5
  return boxes.some(
    ({ from, to }) =>
      from[axis] < front &&
      to[axis] > front &&
      PLANE_AXES[axis].every((along) => from[along] <= box.from[along] && to[along] >= box.to[along]),
  )
}

/** Tables that tell the meshers how each block state is drawn. Looks are worked out when first asked for. */
export class Appearance {
  readonly registry: BlockRegistry
  readonly kind = new Uint8Array(MAX_STATES)
  /** Each id's kind, with its three bits a byte apart. */
  readonly kindBits = new Int32Array(MAX_STATES)
  readonly passage = new Uint8Array(MAX_STATES)
  private readonly looks = new Int32Array(MAX_STATES * 6)
  private readonly shapeFaces = new Map<number, ShapeFace[]>()
  private readonly textureLooks = new Map<string, number>()
  private known = 0
  private ownKey: string

  constructor(registry: BlockRegistry) {
    this.registry = registry
    this.ownKey = registry.ownKey
    this.update()
  }

  /** Takes in the states that the registry has met or redefined since the last call. */
  update(): void {
    if (this.ownKey !== this.registry.ownKey) {
      this.ownKey = this.registry.ownKey
      this.known = 0
      this.looks.fill(0)
      this.shapeFaces.clear()
    }
    for (; this.known < this.registry.met.length; this.known++) {
      const id = this.registry.met[this.known]
      const { shape } = this.registry.info(id)
      const kind = (this.kind[id] = kindOf(id, shape))
      this.kindBits[id] = (kind & 1) | ((kind & 2) << 7) | ((kind & 4) << 14)
      this.passage[id] = passageOf(shape)
    }
  }

  /** The look of a face of a block's first box. */
  look(id: number, face: number): number {
    return this.looks[id * 6 + face] || this.learnLook(id, face)
  }

  /** The faces of a block's boxes that its other boxes do not hide. */
  faces(id: number): readonly ShapeFace[] {
    let faces = this.shapeFaces.get(id)
    if (!faces) {
      const { shape } = this.registry.info(id)
      faces = shape.boxes.flatMap((box) => this.facesOfBox(shape, box))
      this.shapeFaces.set(id, faces)
    }
    return faces
  }

  private learnLook(id: number, face: number): number {
    const { shape } = this.registry.info(id)
    const glows = this.registry.glow[id] > 0 ? Look.Glows : 0
    return (this.looks[id * 6 + face] = this.lookOf(shape, shape.boxes[0], face) | glows)
  }

  private facesOfBox(shape: Shape, box: Box): ShapeFace[] {
    const faces: ShapeFace[] = []
    for (let face = Face.East; face <= Face.North; face++) {
      const axis = face >> 1
      const plane = face & 1 ? box.from[axis] : box.to[axis]
      const [width, height] = PLANE_AXES[axis].map((along) => box.to[along] - box.from[along])
      if (width * height === 0 || box.textures[face] === 'empty' || covered(shape.boxes, box, face, plane))
        continue
      const [x, y, z] = box.from.with(axis, plane)
      const outer = plane === (face & 1 ? 0 : 16)
      const tiles = outer && covered(shape.boxes, box, face, 16 - plane)
      faces.push({ face, x, y, z, width, height, look: this.lookOf(shape, box, face), outer, tiles })
    }
    return faces
  }

  private lookOf({ form, turnedFaces = 0, cover }: Shape, box: Box, face: number): number {
    const texture = box.textures[face]
    const look =
      (cover ? plainLook(texture, cover) : this.textureLook(texture)) |
      ((turnedFaces >> face) & 1 ? Look.Turned : 0)
    if (form === Form.Water) return inPass(look, Pass.Translucent) | Look.Wet
    if (form === Form.Cross) return inPass(look, Pass.Cutout)
    if (form === Form.Leaves) return inPass(look, Pass.Leaves)
    return form === Form.Opaque ? inPass(look, Pass.Opaque) : look
  }

  /** A texture's layer, its tint flags, and the pass that its alpha needs. */
  private textureLook(name: string): number {
    let look = this.textureLooks.get(name)
    if (look === undefined) {
      const texture = paintTexture(name)
      const cover = coverOf(texture)
      const tint = texture.tintMask ? Look.Tinted | (cover === 'solid' ? Look.Masked : 0) : 0
      look = plainLook(name, cover) | tint
      this.textureLooks.set(name, look)
    }
    return look
  }
}
