import type { Area } from '../../math/geometry.ts'

export function holds(outer: Area, inner: Area): boolean {
  return outer.x0 <= inner.x0 && outer.z0 <= inner.z0 && outer.x1 >= inner.x1 && outer.z1 >= inner.z1
}

/** What is left of an area that `cut` overlaps in part, if that is a rectangle. */
export function without({ x0, z0, x1, z1 }: Area, cut: Area): Area | undefined {
  if (cut.z0 <= z0 && cut.z1 >= z1) {
    if (cut.x0 <= x0) return { x0: cut.x1, z0, x1, z1 }
    if (cut.x1 >= x1) return { x0, z0, x1: cut.x0, z1 }
  } else if (cut.x0 <= x0 && cut.x1 >= x1) {
    if (cut.z0 <= z0) return { x0, z0: cut.z1, x1, z1 }
    if (cut.z1 >= z1) return { x0, z0, x1, z1: cut.z0 }
  }
  return undefined
}
