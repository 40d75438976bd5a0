import type { Area, Vec3 } from '../../../math/geometry.ts'
import type { PropSink } from '../../samples.ts'
import type { Layout } from './layout/layout.ts'
import type { Design, Placement, PresetDesign } from './types.ts'

export function footprintOf({ width, depth }: Design, { x, z, facing }: Placement): Area {
  const sideways = facing === 'east' || facing === 'west'
  return { x0: x, z0: z, x1: x + (sideways ? depth : width), z1: z + (sideways ? width : depth) }
}

/** Where a cell of the design's own frame lies in the world. */
export function toWorld({ width, depth }: Design, placement: Placement, [x, y, z]: Vec3): Vec3 {
  const worldY = placement.y + y
  switch (placement.facing) {
    case 'north':
      return [placement.x + x, worldY, placement.z + z]
    case 'east':
      return [placement.x + depth - 1 - z, worldY, placement.z + x]
    case 'south':
      return [placement.x + width - 1 - x, worldY, placement.z + depth - 1 - z]
    case 'west':
      return [placement.x + z, worldY, placement.z + width - 1 - x]
  }
}

/** The lower half of each outer door. */
export function doorsOf(design: Design, placement: Placement): Vec3[] {
  return design.doors.map((door) => toWorld(design, placement, door))
}

/** The cell just outside the footprint where one stands before walking in. A street must reach it. */
export function entranceOf(design: Design, placement: Placement): Vec3 {
  return toWorld(design, placement, [design.entrance, 1, -1])
}

/** Where a cell of the design's layout lies in the world. */
export function layoutToWorld(
  design: PresetDesign,
  placement: Placement,
  x: number,
  y: number,
  z: number,
): Vec3 {
  return toWorld(design, placement, layoutToDesign(design.layout, design.mirrored, [x, y, z]))
}

/** Where a cell of a layout lies in the frame of a design. */
export function layoutToDesign({ bounds }: Layout, mirrored: boolean, [x, y, z]: Vec3): Vec3 {
  return [mirrored ? bounds.x1 - x : x - bounds.x0, y, z - bounds.z0]
}

/** Gives the box between two cells, the lower first. */
export function sinkBetween([ax, ay, az]: Vec3, [bx, by, bz]: Vec3, block: number, sink: PropSink): void {
  sink(Math.min(ax, bx), ay, Math.min(az, bz), Math.max(ax, bx) + 1, by + 1, Math.max(az, bz) + 1, block)
}

/** The part of the footprint that wants level ground: all of it, but for what is dug into a hill. */
export function levelAreaOf(design: Design, placement: Placement): Area {
  if (design.own) return footprintOf(design, placement)
  const { buried, bounds } = design.layout
  if (buried === undefined) return footprintOf(design, placement)
  const [ax, , az] = toWorld(design, placement, [0, 0, 0])
  const [bx, , bz] = toWorld(design, placement, [design.width - 1, 0, buried - bounds.z0 - 1])
  return { x0: Math.min(ax, bx), z0: Math.min(az, bz), x1: Math.max(ax, bx) + 1, z1: Math.max(az, bz) + 1 }
}
