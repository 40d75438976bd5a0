import { reorient } from '../blocks/orientation.ts'
import { AIR, MAX_STATES } from '../blocks/registry.ts'
import { formatState, parseState } from '../blocks/state.ts'
import type { Clip } from '../document/stamps.ts'
import { cuboidAt, forEachCell, sizeOf, volumeOf, type Cuboid } from '../math/cuboid.ts'
import type { Vec3 } from '../math/geometry.ts'
import type { Draft } from './draft.ts'

/** The blocks of a box. `blockAt` may give others than the draft has. */
export function copyClip(
  draft: Draft,
  box: Cuboid,
  blockAt = (x: number, y: number, z: number): number => draft.blockAt(x, y, z),
): Clip {
  const cells = new Uint16Array(volumeOf(box))
  const places = new Uint16Array(MAX_STATES)
  const palette: string[] = []
  let i = 0
  forEachCell(box, (x, y, z) => {
    const block = blockAt(x, y, z)
    cells[i++] = block === AIR ? 0 : (places[block] ||= palette.push(draft.registry.info(block).text))
  })
  return { size: sizeOf(box), palette, cells }
}

export function emptyBox(draft: Draft, box: Cuboid): void {
  forEachCell(box, (x, y, z) => draft.put(x, y, z, AIR))
}

/** Without `withAir`, what stands in the clip's empty cells stays. */
export function pasteClip(draft: Draft, { size, palette, cells }: Clip, low: Vec3, withAir: boolean): void {
  draft.registry.checkRoom(palette)
  const blocks = [AIR, ...palette.map((state) => draft.registry.id(state))]
  let i = 0
  forEachCell(cuboidAt(low, size), (x, y, z) => {
    const cell = cells[i++]
    if (cell !== 0 || withAir) draft.put(x, y, z, blocks[cell])
  })
}

/** Mirrors a clip from east to west, if asked, and then turns it clockwise as seen from above. */
export function orientClip(clip: Clip, quarters: number, mirrored = false): Clip {
  const { size, palette, cells, offset } = clip
  const [width, height, depth] = size
  const newSize: Vec3 = quarters & 1 ? [depth, height, width] : size
  const turned = new Uint16Array(cells.length)
  for (let z = 0, from = 0; z < depth; z++) {
    for (let column = 0; column < width; column++) {
      const x = mirrored ? width - 1 - column : column
      const newX = [x, depth - 1 - z, width - 1 - x, z][quarters & 3]
      const newZ = [z, x, depth - 1 - z, width - 1 - x][quarters & 3]
      for (let to = (newZ * newSize[0] + newX) * height, y = 0; y < height; y++) turned[to++] = cells[from++]
    }
  }
  const states = palette.map(parseState).map(({ name, properties, data }) => {
    return formatState({ name, properties: reorient(properties, quarters & 3, mirrored), data })
  })
  const moved = offset && { offset: orientOffset(offset, size, quarters, mirrored) }
  return { ...clip, size: newSize, palette: states, cells: turned, ...moved }
}

/** The box goes round the cell that it is pasted at. */
function orientOffset([x, y, z]: Vec3, [width, , depth]: Vec3, quarters: number, mirrored: boolean): Vec3 {
  const [west, east] = mirrored ? [1 - width - x, x] : [x, 1 - width - x]
  const sides = [west, 1 - depth - z, east, z]
  return [sides[quarters & 3], y, sides[(quarters + 3) & 3]]
}
