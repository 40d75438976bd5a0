/** The chunks of a MagicaVoxel .vox file, and its scene graph worked out into placed models. Here z is up. */
import { strFromU8 } from 'fflate'
import { offset, vector } from '../../math/cuboid.ts'
import type { Vec3 } from '../../math/geometry.ts'
import { counted } from '../../math/words.ts'
import { damaged, refuseNewerVersion, required } from './model.ts'

const MOST_VOX_NODES = 500_000
const DEEPEST_VOX_GRAPH = 256

export interface VoxModel {
  readonly size: Vec3
  /** Four bytes each: x, y, z and a colour from 1. */
  readonly voxels: Uint8Array
}

/** Along axis `a` it gives `signs[a] * point[axes[a]] + shift[a]`. */
export interface Transform {
  readonly axes: Vec3
  readonly signs: Vec3
  readonly shift: Vec3
}

export interface VoxScene {
  /** In the order of drawing. */
  readonly instances: readonly { readonly model: VoxModel; readonly transform: Transform }[]
  /** By colour number. */
  readonly colours: readonly number[]
  readonly hidden: number
  /** More than one in an animation without a scene. */
  readonly frames: number
}

interface SceneNode {
  readonly hidden: boolean
  readonly children: readonly number[]
  readonly layer?: number
  readonly transform?: Transform
  readonly model?: number
}

const KNOWN_CHUNK = /PACK|SIZE|XYZI|RGBA|LAYR|nTRN|nGRP|nSHP/
const UNMOVED: Transform = { axes: [0, 1, 2], signs: [1, 1, 1], shift: [0, 0, 0] }

function defaultColours(): number[] {
  const steps = [0xff, 0xcc, 0x99, 0x66, 0x33, 0]
  const cube = steps.flatMap((r) => steps.flatMap((g) => steps.map((b) => (r << 16) | (g << 8) | b)))
  const ramp = [0xee, 0xdd, 0xbb, 0xaa, 0x88, 0x77, 0x55, 0x44, 0x22, 0x11]
  return [
    0,
    ...cube.slice(0, -1),
    ...[0x10000, 0x100, 1, 0x10101].flatMap((unit) => ramp.map((v) => v * unit)),
  ]
}

class Fields {
  private readonly content: Uint8Array
  private at = 0

  constructor(content: Uint8Array) {
    this.content = content
  }

  get left(): number {
    return this.content.length - this.at
  }

  bytes(length: number): Uint8Array {
    if (length < 0 || this.at + length > this.content.length) throw new Error('It is cut short or damaged.')
    return this.content.subarray(this.at, (this.at += length))
  }

  /** Whether a chunk that we read comes next. */
  get atKnownChunk(): boolean {
    return KNOWN_CHUNK.test(strFromU8(this.content.subarray(this.at, this.at + 4), true))
  }

  int(): number {
    const [a, b, c, d] = this.bytes(4)
    return a | (b << 8) | (c << 16) | (d << 24)
  }

  text(length = this.int()): string {
    return strFromU8(this.bytes(length), true)
  }

  list<Item>(read: () => Item): Item[] {
    const items: Item[] = []
    const count = this.int()
    if (count > MOST_VOX_NODES) throw tooManyNodes()
    while (items.length < count) items.push(read())
    return items
  }

  dictionary(): Map<string, string> {
    return new Map(this.list(() => [this.text(), this.text()]))
  }

  isHidden(): boolean {
    return this.dictionary().get('_hidden') === '1'
  }
}

function tooManyNodes(): Error {
  return new Error(`Its scene has more than the limit, ${counted(MOST_VOX_NODES, 'part')}.`)
}

function transformOf(frame: ReadonlyMap<string, string> | undefined): Transform {
  const bits = Number(frame?.get('_r') ?? 4)
  const [first, second] = [bits & 3, (bits >> 2) & 3]
  const shift = (frame?.get('_t') ?? '0 0 0').trim().split(/\s+/, 4).map(Number)
  if (first === second || Math.max(first, second) > 2) throw damaged('a rotation in its scene is not one')
  if (shift.length !== 3 || shift.some((value) => value !== (value | 0)))
    throw damaged('a position in its scene is not three whole numbers')
  return {
    axes: [first, second, 3 - first - second],
    signs: vector((axis) => (bits & (16 << axis) ? -1 : 1)),
    shift: vector((axis) => shift[axis]),
  }
}

export function transformed({ axes, signs, shift }: Transform, point: Vec3): Vec3 {
  return offset(
    vector((axis) => signs[axis] * point[axes[axis]]),
    shift,
  )
}

/** `inner` first, then `outer`. */
export function composed(outer: Transform, inner: Transform): Transform {
  return {
    axes: vector((axis) => inner.axes[outer.axes[axis]]),
    signs: vector((axis) => outer.signs[axis] * inner.signs[outer.axes[axis]]),
    shift: transformed(outer, inner.shift),
  }
}

/** Of an animation, the first frame counts. */
function readNode(kind: string, fields: Fields): SceneNode {
  const hidden = fields.isHidden()
  if (kind === 'nGRP') return { hidden, children: fields.list(() => fields.int()) }
  if (kind === 'nSHP') {
    const [first] = fields.list(() => ({ model: fields.int(), attributes: fields.dictionary() }))
    return { hidden, children: [], model: first?.model }
  }
  const [child, , layer] = [fields.int(), fields.int(), fields.int()]
  const [frame] = fields.list(() => fields.dictionary())
  return { hidden, children: [child], layer, transform: transformOf(frame) }
}

export function readVoxScene(bytes: Uint8Array): VoxScene {
  const file = new Fields(bytes)
  file.text(4)
  refuseNewerVersion('MagicaVoxel file', file.int(), 200)
  if (file.text(4) !== 'MAIN') throw damaged('it lacks its MAIN chunk')
  const [skipped, length] = [file.int(), file.int()]
  file.bytes(skipped)
  const trailing = file.left - length

  const models: VoxModel[] = []
  const nodes = new Map<number, SceneNode>()
  const hiddenLayers = new Set<number | undefined>()
  const colours = defaultColours()
  let size: Vec3 | undefined
  // Some writers state too short a length, which other readers ignore.
  for (let count = 0; file.left > trailing || file.atKnownChunk; count++) {
    if (count > MOST_VOX_NODES) throw tooManyNodes()
    const [kind, contentBytes, childBytes] = [file.text(4), file.int(), file.int()]
    const fields = new Fields(file.bytes(contentBytes))
    file.bytes(childBytes)
    if (kind === 'SIZE') {
      size = vector(() => fields.int())
      if (size.some((side) => side < 0 || side > 256))
        throw new Error(`A model in it is ${size.join(' x ')} voxels, and the format's limit is 256 a side.`)
    } else if (kind === 'XYZI') {
      models.push({ size: required(size, "a model's size"), voxels: fields.bytes(fields.int() * 4) })
    } else if (kind === 'RGBA') {
      // A script may write only the colours that it uses.
      for (let colour = 1; colour < colours.length && fields.left > 0; colour++) {
        const [r, g, b] = fields.bytes(4)
        colours[colour] = (r << 16) | (g << 8) | b
      }
    } else if (kind === 'LAYR') {
      const layer = fields.int()
      if (fields.isHidden()) hiddenLayers.add(layer)
    } else if (kind === 'nTRN' || kind === 'nGRP' || kind === 'nSHP') {
      nodes.set(fields.int(), readNode(kind, fields))
    }
  }

  if (nodes.size === 0) {
    // Without a scene, further models are frames of an animation. The first stands on the ground.
    const model = required(models.at(0), 'a model')
    return {
      instances: [{ model, transform: { ...UNMOVED, shift: [0, 0, model.size[2] >> 1] } }],
      colours,
      hidden: 0,
      frames: models.length,
    }
  }
  const instances: VoxScene['instances'][number][] = []
  const path: number[] = []
  let [visits, hidden] = [0, 0]
  function visit(id: number, outer: Transform): void {
    const node = required(nodes.get(id), 'a part of its scene')
    if (++visits > MOST_VOX_NODES) throw tooManyNodes()
    if (path.includes(id)) throw damaged('a group in its scene contains itself')
    if (path.length === DEEPEST_VOX_GRAPH)
      throw new Error(`Its groups nest deeper than the limit, ${DEEPEST_VOX_GRAPH}.`)
    if (node.hidden || hiddenLayers.has(node.layer)) return void hidden++
    const transform = node.transform ? composed(outer, node.transform) : outer
    if (node.model !== undefined)
      instances.push({ model: required(models[node.model], 'a model'), transform })
    path.push(id)
    for (const child of node.children) visit(child, transform)
    path.pop()
  }
  visit(0, UNMOVED)
  return { instances, colours, hidden, frames: 1 }
}
