/** Faces as rectangles in their planes: merged, packed, and turned into corners. All lengths are in sixteenths. */
import { FACE_NORMALS } from '../../core/math/geometry.ts'
import { Face } from '../../core/mesh/quads.ts'

/** Added to a `Face` whose texture is turned a quarter. */
export const TURNED = 8
export const NUMBERS_PER_QUAD = 7
/** By `Face`. */
export const NORMALS = [...FACE_NORMALS, [-Math.SQRT1_2, 0, Math.SQRT1_2], [Math.SQRT1_2, 0, Math.SQRT1_2]]
const QUAD_INDICES = [0, 1, 2, 0, 2, 3]

/** `u` and `v` run along a quad's width and height, as in core/mesh/quads.ts. A cross has its first z as its plane. */
export interface Rectangle {
  readonly face: number
  readonly plane: number
  /** RGB565. */
  readonly tint: number
  u: number
  v: number
  width: number
  height: number
}

function byRow(a: Rectangle, b: Rectangle): number {
  return a.face - b.face || a.plane - b.plane || a.tint - b.tint || a.v - b.v || a.height - b.height
}

/** Joins rectangles that lie end to end along u, and then swaps their axes. */
function joinAndSwap(rectangles: Rectangle[]): Rectangle[] {
  const joined: Rectangle[] = []
  let last: Rectangle | undefined
  for (const next of rectangles.sort((a, b) => byRow(a, b) || a.u - b.u)) {
    if (last && last.u + last.width === next.u && byRow(last, next) === 0) last.width += next.width
    else joined.push((last = next))
  }
  return joined.map(({ face, plane, tint, u, v, width, height }) => {
    return { face, plane, tint, u: v, v: u, width: height, height: width }
  })
}

/** A texture repeats with the blocks, so any two faces of one material and tint can merge: slabs and paths too. */
export function mergeAndPack(rectangles: Rectangle[]): Uint16Array {
  const merged = joinAndSwap(joinAndSwap(rectangles))
  const quads = new Uint16Array(merged.length * NUMBERS_PER_QUAD)
  for (const [i, { face, plane, tint, u, v, width, height }] of merged.entries())
    quads.set([face, plane, tint, u, v, width, height], i * NUMBERS_PER_QUAD)
  return quads
}

export interface Corner {
  readonly place: [x: number, y: number, z: number]
  /** In textures, from the top left. */
  readonly texel: [s: number, t: number]
  face: number
  tint: number
}

/** Visits each quad's corners, counter-clockwise from the front. The same object comes each time. */
export function forEachCorner(quads: Uint16Array, visit: (corner: Corner) => void): void {
  const corner: Corner = { place: [0, 0, 0], texel: [0, 0], face: 0, tint: 0 }
  const { place, texel } = corner
  for (let at = 0; at < quads.length; at += NUMBERS_PER_QUAD) {
    const face = (corner.face = quads[at] & ~TURNED)
    const turned = quads[at] & TURNED ? 1 : 0
    const [plane, u, v, width, height] = [
      quads[at + 1],
      quads[at + 3],
      quads[at + 4],
      quads[at + 5],
      quads[at + 6],
    ]
    const axis = face >> 1
    const mirrored = face === Face.East || face === Face.North
    corner.tint = quads[at + 2]
    for (let i = 0; i < 4; i++) {
      const step = mirrored || face === Face.Up ? 3 - i : i
      const across = ((step + 1) & 2) === 0 ? 0 : width
      const along = (step & 2) === 0 ? 0 : height
      const slant = face === Face.CrossA ? across : face === Face.CrossB ? width - across : 0
      place[0] = axis === 0 ? plane : u + across
      place[1] = axis === 1 ? plane : v + along
      place[2] = axis === 0 ? u + across : axis === 1 ? v + along : plane + slant
      const s = ((u & 15) + across) / 16
      const t = ((v & 15) + along) / 16
      texel[turned] = face >= Face.CrossA ? across / width : mirrored ? 1 - s : s
      texel[1 - turned] = axis === 1 ? t : 1 - t
      visit(corner)
    }
  }
}

/** Two triangles for each of so many quads, whose corners come as `forEachCorner` gives them. */
export function quadIndices(count: number): Uint32Array {
  return new Uint32Array(count * 6).map((_, i) => Math.floor(i / 6) * 4 + QUAD_INDICES[i % 6])
}
