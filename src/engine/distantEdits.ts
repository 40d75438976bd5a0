import type { BlockRegistry } from '../core/blocks/registry.ts'
import { Form } from '../core/blocks/types.ts'
import { editAt, forEachEdit, sectionKey, type EditedSection } from '../core/document/edits.ts'
import type { PropSink, Scenery } from '../core/generate/samples.ts'
import { chunkKey, MIN_Y } from '../core/voxels/coords.ts'

/** The scenery with its ground lowered wherever it was dug away. */
export function withDigging(
  scenery: Scenery,
  sections: readonly EditedSection[],
  registry: BlockRegistry,
): Scenery {
  if (sections.length === 0) return scenery
  const edits = new Map(sections.map((s) => [sectionKey(s.sectionX, s.sectionY, s.sectionZ), s]))
  const { x0, z0, stride, columns } = scenery.grid
  const height = scenery.height.slice()
  const top = scenery.top.slice()
  for (let i = 0; i < height.length; i++) {
    const x = x0 + (i % columns) * stride
    const z = z0 + Math.floor(i / columns) * stride
    for (let state; (state = editAt(edits, x, height[i], z)) !== undefined; height[i]--) {
      const block = registry.id(state)
      if (registry.form[block] === Form.Opaque) top[i] = block
      if (registry.form[block] !== Form.Air) break
      top[i] = scenery.height[i] - height[i] < 3 ? scenery.soil[i] : scenery.rock[i]
    }
  }
  return { ...scenery, height, top }
}

/** Sums up what was built as one box per cube of the stride's size. A few stray blocks show nothing. */
export function addBuilds(
  sections: readonly EditedSection[],
  stride: number,
  registry: BlockRegistry,
  sink: PropSink,
): void {
  const cubes = new Map<number, { from: number[]; to: number[]; count: number; block: number }>()
  const cubeOf = (coordinate: number): number => Math.floor(coordinate / stride)
  for (const section of sections) {
    const blocks = section.palette.map((state) => registry.id(state))
    forEachEdit(section, (x, y, z, index) => {
      const block = blocks[index]
      if (registry.form[block] === Form.Air || registry.form[block] === Form.Cross) return
      const key = chunkKey(cubeOf(x), cubeOf(z)) * 256 + cubeOf(y - MIN_Y)
      const cube = cubes.get(key) ?? { from: [x, y, z], to: [x, y, z], count: 0, block }
      cubes.set(key, cube)
      if (y > cube.to[1]) cube.block = block
      cube.count++
      for (const [axis, coordinate] of [x, y, z].entries()) {
        cube.from[axis] = Math.min(cube.from[axis], coordinate)
        cube.to[axis] = Math.max(cube.to[axis], coordinate)
      }
    })
  }
  for (const { from, to, count, block } of cubes.values()) {
    if (count * 2 >= stride) sink(from[0], from[1], from[2], to[0] + 1, to[1] + 1, to[2] + 1, block)
  }
}
