import { MARGIN } from '../surface/surroundings.ts'
import { Part, SKETCH_HEIGHT, SKETCH_WIDTH, TREE_REACH, type Sketch } from './sketch.ts'

/** An upright stretch of one part, from `bottom` to `top`, both included, relative to the root. */
export interface Run {
  readonly x: number
  readonly z: number
  readonly bottom: number
  readonly top: number
  readonly part: number
  /** The earlier run that holds this one up, or -1 for the root's own. */
  readonly parent: number
  /** The height at which the two touch. If the ground buries that, this run is left out rather than loose. */
  readonly joint: number
  /** Nothing of the tree lies above it, so snow settles here. */
  readonly crest: boolean
  /** In a tree that was a stamp: the value of its cells there. */
  readonly cell?: number
}

type Stretch = Omit<Run, 'parent' | 'joint'>

const NEIGHBOURS = [
  { dx: 0, dz: 0 },
  { dx: 1, dz: 0 },
  { dx: -1, dz: 0 },
  { dx: 0, dz: 1 },
  { dx: 0, dz: -1 },
]

/** The runs that are joined to the root, each after the one that holds it. */
export function runsOf(sketch: Sketch): Run[] {
  const columns = stretchesByColumn(sketch)
  const at = (x: number, z: number): Set<Stretch> | undefined =>
    Math.abs(x) > TREE_REACH ? undefined : columns[(z + TREE_REACH) * SKETCH_WIDTH + x + TREE_REACH]
  const runs: Run[] = []
  const join = ({ x, z, bottom, top, part, crest }: Stretch, parent: number, joint: number): void => {
    runs.push({ x, z, bottom, top, part, parent, joint, crest })
  }
  const [root] = at(0, 0) ?? []
  at(0, 0)?.delete(root)
  join(root, -1, 0)

  const spread = (takes: (stretch: Stretch) => boolean): void => {
    for (let parent = 0; parent < runs.length; parent++) {
      const holder = runs[parent]
      for (const { dx, dz } of NEIGHBOURS) {
        const loose = at(holder.x + dx, holder.z + dz)
        if (!loose?.size) continue
        const gap = dx === 0 && dz === 0 ? 1 : 0
        for (const stretch of loose) {
          const joint = Math.min(holder.top, stretch.top)
          const touches = joint + gap >= Math.max(holder.bottom, stretch.bottom)
          if (!touches || !takes(stretch) || !staysInSight(runs, parent, stretch)) continue
          loose.delete(stretch)
          join(stretch, parent, joint)
        }
      }
    }
  }
  // Wood first, so that no limb hangs from leaves.
  spread(({ part }) => part !== Part.Leaves)
  spread(({ part }) => part === Part.Leaves)
  return runs
}

/** A volume must see the ground under every run between one of its own and the root. */
function staysInSight(runs: readonly Run[], parent: number, { x, z }: Stretch): boolean {
  for (let at = parent; at >= 0; at = runs[at].parent) {
    if (Math.abs(runs[at].x - x) > MARGIN || Math.abs(runs[at].z - z) > MARGIN) return false
  }
  return true
}

function stretchesByColumn({ cells, ceiling }: Sketch): (Set<Stretch> | undefined)[] {
  const columns: (Set<Stretch> | undefined)[] = []
  for (let column = 0; column < SKETCH_WIDTH * SKETCH_WIDTH; column++) {
    const x = (column % SKETCH_WIDTH) - TREE_REACH
    const z = Math.floor(column / SKETCH_WIDTH) - TREE_REACH
    const base = column * SKETCH_HEIGHT
    const found: Stretch[] = []
    for (let y = ceiling - 1; y >= 0; y--) {
      const part = cells[base + y]
      if (part === Part.None) continue
      const top = y
      while (y > 0 && cells[base + y - 1] === part) y--
      found.unshift({ x, z, bottom: y, top, part, crest: found.length === 0 })
    }
    columns.push(found.length > 0 ? new Set(found) : undefined)
  }
  return columns
}
