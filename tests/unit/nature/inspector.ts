import { AIR, builtInBlock } from '../../../src/core/blocks/registry.ts'
import { Form } from '../../../src/core/blocks/types.ts'
import type { Tree } from '../../../src/core/generate/plants/forest.ts'
import { plantStage } from '../../../src/core/generate/plants/index.ts'
import { Claim, isWet } from '../../../src/core/generate/samples.ts'
import { villageStage } from '../../../src/core/generate/villages/index.ts'
import { contains, FACE_NORMALS, grow, type Area, type Vec3 } from '../../../src/core/math/geometry.ts'
import { MAX_Y, MIN_Y } from '../../../src/core/voxels/coords.ts'
import { eachColumn, nameOf, type World } from './worlds.ts'

const isWood = (block: number) => /_(log|stem|leaves|nest)$/.test(nameOf(block))

export function cellsOf({ x, y, z, model, swapped, signX, signZ }: Tree): Vec3[] {
  return model.runs.flatMap((run) =>
    Array.from({ length: run.top - run.bottom + 1 }, (_, up): Vec3 => [
      x + signX * (swapped ? run.z : run.x),
      y + run.bottom + up,
      z + signZ * (swapped ? run.x : run.z),
    ]),
  )
}

/** Compares the blocks before and after the plants, and lists what breaks a rule. */
export function inspect(world: World, area: Area, reach = 8): { faults: string[]; trees: number } {
  const before = world.draw(area, villageStage)
  const after = world.draw(area)
  const surface = world.surface(area)
  const trees = world.get(plantStage).within(area)
  const faults: string[] = []
  const fault = (what: string, ...place: number[]) => faults.push(`${what} at ${place}`)
  const added = (x: number, y: number, z: number) => (before.get(x, y, z) === AIR ? after.get(x, y, z) : AIR)

  for (const tree of trees) {
    const { x, y, z } = tree
    if (!/_(log|stem)$/.test(nameOf(after.get(x, y, z)))) fault('no trunk', x, y, z)
    if (builtInBlock(before.get(x, y - 1, z)).shape.form !== Form.Opaque) fault('no ground', x, y, z)
    if (surface.claim[after.column(x, z)] !== Claim.None) fault('root on claimed ground', x, y, z)
    const cells = cellsOf(tree)
    const unhindered = cells.every(([cx, cy, cz]) => {
      const at = after.column(cx, cz)
      const floor = isWet(surface, at) ? surface.water[at] : surface.height[at]
      return contains(area, cx, cz) && cy > floor && surface.claim[at] !== Claim.Built
    })
    if (unhindered && !cells.every((cell) => isWood(added(...cell)))) fault('part missing', x, y, z)
  }

  const joined = new Set<number>()
  const key = (x: number, y: number, z: number) => after.column(x, z) * 512 + y
  const queue = trees.map(({ x, y, z }) => [x, y, z])
  for (const [x, y, z] of queue) {
    if (!isWood(added(x, y, z)) || joined.has(key(x, y, z))) continue
    joined.add(key(x, y, z))
    for (const [dx, dy, dz] of FACE_NORMALS) queue.push([x + dx, y + dy, z + dz])
  }

  // Nearer to the edge, a leaf may hang from a tree or a bough outside the area.
  eachColumn(grow(area, -reach), (x, z) => {
    const column = after.column(x, z)
    for (let y = MIN_Y; y <= MAX_Y; y++) {
      const block = after.get(x, y, z)
      if (block === before.get(x, y, z)) continue
      const name = nameOf(block)
      if (before.get(x, y, z) !== AIR) fault(`${name} over another block`, x, y, z)
      if (y >= after.ceiling[column]) fault(`${name} above the ceiling`, x, y, z)
      if (surface.claim[column] === Claim.Built) fault(`${name} on a plot or a road`, x, y, z)
      if (isWood(block) ? !joined.has(key(x, y, z)) : after.get(x, y - 1, z) === AIR)
        fault(`loose ${name}`, x, y, z)
    }
  })
  return { faults: faults.slice(0, 5), trees: trees.length }
}
