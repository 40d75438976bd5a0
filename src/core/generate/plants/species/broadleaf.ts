import type { Vec3 } from '../../../math/geometry.ts'
import { Part, toward, type Sketch } from '../sketch.ts'
import { ROOT, type Species } from './species.ts'

/** A single trunk that stands straight at the foot and may lean above it. Returns its top. */
function leaningTrunk(sketch: Sketch, top: number, lean: number): Vec3 {
  const knee: Vec3 = [0, Math.min(top, 2), 0]
  const end = toward(ROOT, sketch.turn(), lean, top)
  sketch.limb(ROOT, knee)
  sketch.limb(knee, end)
  return [Math.round(end[0]), top, Math.round(end[2])]
}

/** A round, lumpy crown: one clump on top and a ring of others on boughs. */
export const oak: Species = {
  log: 'oak_log',
  leaves: [...Array<string>(6).fill('oak_leaves'), 'azalea_leaves'],
  height: [5, 17],
  radius: [2.6, 6.8],
  fullness: 0.86,
  draw(sketch, { growth, height, radius }) {
    const core = 1.3 + radius * 0.42
    const heart = height - 1 - core * 0.75
    const lean = growth > 0.3 && sketch.random() < 0.3 ? 1 : 0
    const top = growth > 0.75 ? sketch.stoutTrunk(heart - 1, 1.4) : leaningTrunk(sketch, heart, lean)
    sketch.clump([top[0], heart, top[2]], core, core * 0.8, core * 0.45)
    const boughs = Math.round(growth * 5.5 + sketch.between(0.8, 2.2))
    for (let bough = 0; bough < boughs; bough++) {
      const size = core * sketch.between(0.66, 0.88)
      const y = Math.max(3, heart - height * sketch.between(0.06, 0.26))
      const tip = toward(top, sketch.turn(), Math.max(1, radius - size * 0.9), y)
      if (growth > 0.35) sketch.limb([0, Math.max(2, y - radius * 0.45), 0], tip)
      sketch.clump(tip, size, size * 0.7, size * 0.4)
    }
    sketch.trim()
  },
}

/** Tall and slim, with a narrow egg of a crown. */
export const birch: Species = {
  log: 'birch_log',
  leaves: ['birch_leaves'],
  height: [6, 19],
  radius: [2.1, 4.2],
  fullness: 0.95,
  draw(sketch, { growth, height, radius }) {
    const waist = height * sketch.between(0.56, 0.66)
    sketch.post(0, 0, 0, height - 3, Part.LogY)
    sketch.clump([0, waist, 0], radius * 0.88, height - 1 - waist, height * 0.2)
    for (let tuft = 0; tuft < growth * 4; tuft++) {
      const y = waist + height * sketch.between(-0.14, 0.1)
      sketch.clump(toward(ROOT, sketch.turn(), radius * 0.55, y), radius * 0.55, 2, 1.4)
    }
    sketch.trim()
  },
}

/** A stout, short trunk under a wide, low roof. */
export const darkOak: Species = {
  log: 'dark_oak_log',
  leaves: ['dark_oak_leaves'],
  height: [6, 15],
  radius: [3, 6.8],
  fullness: 0.9,
  draw(sketch, { growth, height, radius }) {
    const eaves = height - 3 - growth
    const top = growth > 0.2 ? sketch.stoutTrunk(eaves, 1 + growth) : leaningTrunk(sketch, eaves, 0)
    sketch.clump(top, radius * 0.78, 2.2 + growth, 0.9)
    for (let bough = 0; bough < 3 + growth * 3; bough++) {
      const tip = toward(top, sketch.turn(), radius * 0.55, eaves - sketch.between(0, 1.6))
      sketch.limb([0, Math.max(2, eaves - 3), 0], tip)
      sketch.clump(tip, radius * 0.5, 1.7, 0.7)
    }
    sketch.trim()
  },
}

/** A dome from whose rim curtains hang almost to the ground. */
export const willow: Species = {
  log: 'oak_log',
  leaves: ['mangrove_leaves'],
  height: [6, 15],
  radius: [3, 6.6],
  fullness: 1,
  draw(sketch, { growth, height, radius }) {
    const dome = 1.5 + radius * 0.35
    const eaves = Math.round(height - 1 - dome)
    const top =
      growth > 0.7 ? sketch.stoutTrunk(eaves, 1.4) : leaningTrunk(sketch, eaves, sketch.between(0, 1.2))
    for (let bough = 0; bough < growth * 5; bough++) {
      sketch.limb([top[0], eaves - 2, top[2]], toward(top, sketch.turn(), radius * 0.55, eaves))
    }
    sketch.disc(top, radius, (x, z, rim) => {
      const hangs = rim > 0.5 && ((x + z) & 1) === 0
      const bottom = hangs ? eaves * sketch.between(0.15, 0.6) : eaves - (rim > 0.4 ? 1 : 0)
      sketch.post(x, z, Math.max(1, bottom), eaves + dome * Math.sqrt(1 - rim) - rim, Part.Leaves)
    })
  },
}

/** A trunk that forks low into arms, each holding up a cloud of blossom. */
export const cherry: Species = {
  log: 'cherry_log',
  leaves: ['cherry_leaves'],
  height: [7, 14],
  radius: [2.8, 6.8],
  fullness: 0.9,
  draw(sketch, { growth, height, radius }) {
    const fork: Vec3 = [0, Math.round(height * 0.3), 0]
    const size = 1.3 + radius * 0.36
    sketch.limb(ROOT, fork)
    for (let arm = 0; arm < 2 + growth * 2.5; arm++) {
      const heading = sketch.turn()
      const out = (radius - size * 0.85) * (arm === 0 ? 0.35 : 1)
      const y = height - 1 - size * 0.6 - (arm === 0 ? 0 : sketch.between(0.5, height * 0.25))
      const elbow = toward(fork, heading, out, Math.min(y, fork[1] + out * 0.6))
      const tip = toward(fork, heading, out, y)
      sketch.limb(fork, elbow)
      sketch.limb(elbow, tip)
      sketch.clump(tip, size, size * 0.62, size * 0.35)
    }
    sketch.trim()
  },
}

/** A mound of leaves on the ground. */
export const bush: Species = {
  log: 'oak_log',
  leaves: ['oak_leaves', 'oak_leaves', 'azalea_leaves', 'azalea_leaves', 'flowering_azalea_leaves'],
  height: [2, 4],
  radius: [1.3, 3.4],
  fullness: 0.9,
  draw(sketch, { height, radius }) {
    sketch.put(0, 0, 0, Part.LogY)
    sketch.clump(ROOT, Math.max(1.3, radius * 0.85), height - 1, 0)
    sketch.clump(toward(ROOT, sketch.turn(), radius * 0.5, 0), radius * 0.65, height * 0.4, 0)
  },
}
