/** Draws one building on test ground, and walks it as a player would. */
import { blockId, builtInBlock } from '../../../src/core/blocks/registry.ts'
import { Form } from '../../../src/core/blocks/types.ts'
import {
  drawBuilding,
  type Design,
  type Placement,
} from '../../../src/core/generate/villages/buildings/index.ts'
import type { Vec3 } from '../../../src/core/math/geometry.ts'
import { Volume } from '../../../src/core/voxels/volume.ts'

export const STEPS = { north: [0, -1], east: [1, 0], south: [0, 1], west: [-1, 0] } as const
export const SIDES = Object.entries(STEPS)
export const GRASS = blockId('grass_block')
export const DIRT = blockId('dirt')
export const WATER = blockId('water')

export function layGround(volume: Volume, heightAt: (x: number, z: number) => number, water = -Infinity) {
  for (let z = volume.z0; z < volume.z1; z++) {
    for (let x = volume.x0; x < volume.x1; x++) {
      const ground = heightAt(x, z)
      volume.fill(x, z, ground - 3, ground, DIRT)
      volume.set(x, ground, z, GRASS)
      volume.fill(x, z, ground + 1, water, WATER)
      volume.ground[volume.column(x, z)] = ground
    }
  }
}

const flat = new Volume({ x0: -12, z0: -12, x1: 14, z1: 14 })
layGround(flat, () => 10)
const reused = new Volume(flat)

/** The same volume every time, with the ground's top at y = 10. */
export function onFlatGround(design: Design, placement: Placement): Volume {
  reused.blocks.set(flat.blocks)
  reused.ceiling.set(flat.ceiling)
  reused.ground.set(flat.ground)
  drawBuilding(reused, design, placement)
  return reused
}

function describe(id: number) {
  const { name, properties, shape, type } = builtInBlock(id)
  const door = name.endsWith('_door')
  return {
    name,
    properties,
    door,
    solid: shape.form === Form.Opaque,
    stairs: name.endsWith('_stairs') && properties.half === 'bottom',
    bed: name.endsWith('_bed'),
    thin: /_fence$|_pane$|_wall$/.test(name),
    lit: (type.glow?.(properties) ?? 0) >= 12,
    falls: type.falls === true,
    passable:
      id !== WATER &&
      (type.passable === true || door || (name.endsWith('_gate') && properties.open === 'true')),
    floor: shape.form === Form.Opaque || name.endsWith('_stairs') || properties.type === 'top',
  }
}

const described: ReturnType<typeof describe>[] = []

export function blockAt(volume: Volume, x: number, y: number, z: number) {
  const id = volume.get(x, y, z)
  return (described[id] ??= describe(id))
}

export function cellKey(x: number, y: number, z: number): number {
  return ((x + 100) * 200 + z + 100) * 100 + y
}

/** Every cell that one can stand in without jumping or swimming: up is by ladder or the low side of stairs. */
export function walk(volume: Volume, start: Vec3): Set<number> {
  const clear = (x: number, y: number, z: number) => blockAt(volume, x, y, z).passable
  const reached = new Set([cellKey(...start)])
  const queue = [start]
  for (const [x, y, z] of queue) {
    if (
      blockAt(volume, x, y, z).name.endsWith('ladder') &&
      clear(x, y + 2, z) &&
      !reached.has(cellKey(x, y + 1, z))
    ) {
      reached.add(cellKey(x, y + 1, z))
      queue.push([x, y + 1, z])
    }
    for (const [side, [dx, dz]] of SIDES) {
      const [toX, toZ] = [x + dx, z + dz]
      for (let toY = y - 1; toY <= y + 1; toY++) {
        const under = blockAt(volume, toX, toY - 1, toZ)
        if (!under.floor || !clear(toX, toY, toZ) || !clear(toX, toY + 1, toZ)) continue
        if (toY < y && !clear(toX, y + 1, toZ)) continue
        if (toY > y) {
          const [riseX, riseZ] = STEPS[under.properties.facing as keyof typeof STEPS] ?? [0, 0]
          const fromStairs = blockAt(volume, x, y - 1, z).stairs
          const fromLowSide = fromStairs ? under.properties.facing === side : riseX * dx + riseZ * dz >= 0
          if (!under.stairs || !fromLowSide || !clear(x, y + 2, z)) continue
        }
        if (reached.has(cellKey(toX, toY, toZ))) continue
        reached.add(cellKey(toX, toY, toZ))
        queue.push([toX, toY, toZ])
      }
    }
  }
  return reached
}

/** Whether air can get from a cell to the open sky with the doors shut. */
export function leaks(volume: Volume, start: Vec3): boolean {
  const seen = new Set([cellKey(...start)])
  const queue = [start]
  for (const [x, y, z] of queue) {
    if (y >= volume.ceiling[volume.column(x, z)]) return true
    for (let face = 0; face < 6; face++) {
      const step = face & 1 ? -1 : 1
      const next: Vec3 = [
        x + (face < 2 ? step : 0),
        y + (face >> 1 === 1 ? step : 0),
        z + (face > 3 ? step : 0),
      ]
      const block = blockAt(volume, ...next)
      if (!block.passable || block.door || seen.has(cellKey(...next))) continue
      seen.add(cellKey(...next))
      queue.push(next)
    }
  }
  return false
}
