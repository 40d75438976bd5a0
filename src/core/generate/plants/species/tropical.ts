import type { Vec3 } from '../../../math/geometry.ts'
import { Part, toward } from '../sketch.ts'
import { ROOT, type Species } from './species.ts'

/** A soaring trunk under an umbrella hung with creepers, with smaller ones on the way up. */
export const jungle: Species = {
  log: 'jungle_log',
  leaves: ['jungle_leaves'],
  height: [6, 31],
  radius: [2.6, 6.8],
  fullness: 0.9,
  draw(sketch, { growth, height, radius }) {
    const eaves = Math.round(height - 3 - growth)
    sketch.post(0, 0, 0, eaves, Part.LogY)
    const top: Vec3 = growth > 0.55 ? sketch.stoutTrunk(eaves, 3) : [0, eaves, 0]
    sketch.clump(top, radius * 0.92, 2 + growth, 0.6)
    sketch.disc(top, radius * 0.85, (x, z, rim) => {
      if (rim > 0.55 && sketch.random() < 0.09)
        sketch.post(x, z, eaves * sketch.between(0.6, 0.9), eaves, Part.Leaves)
    })
    for (let bough = 0; bough < growth * 4 - 0.8; bough++) {
      const y = eaves * sketch.between(0.5, 0.85)
      const tip = toward(top, sketch.turn(), radius * 0.68, y)
      sketch.limb([0, y - 2, 0], tip)
      sketch.clump(tip, 1 + radius * 0.28, 1.5, 0.4)
    }
  },
}

/** Slanting forks, each under a flat plate. */
export const acacia: Species = {
  log: 'acacia_log',
  leaves: ['acacia_leaves'],
  height: [6, 13],
  radius: [3, 7],
  fullness: 0.78,
  draw(sketch, { growth, height, radius }) {
    const fork: Vec3 = [0, Math.round(height * sketch.between(0.22, 0.36)), 0]
    sketch.limb(ROOT, fork)
    const arms = Math.round(1 + growth * 2 + sketch.between(0, 0.8))
    for (let arm = 0; arm < arms; arm++) {
      const size = radius * (arm === 0 ? 0.72 : sketch.between(0.45, 0.56))
      const y = Math.max(fork[1] + 2, Math.round(height) - 2 - (arm === 0 ? 0 : 1 + arm))
      const tip = toward(fork, sketch.turn(), Math.min(radius - size * 0.6, 7.2 - size), y)
      sketch.limb(fork, tip)
      sketch.clump(tip, size, 0.75, 0)
    }
  },
}

const FRONDS = [
  [1, 0],
  [0.7, 0.7],
  [0, 1],
  [-0.7, 0.7],
  [-1, 0],
  [-0.7, -0.7],
  [0, -1],
  [0.7, -0.7],
] as const

/** A curved trunk and a star of drooping fronds. */
export const palm: Species = {
  log: 'jungle_log',
  leaves: ['jungle_leaves'],
  height: [8, 17],
  radius: [3.8, 5.8],
  fullness: 0.5,
  draw(sketch, { height, radius }) {
    const heading = sketch.turn()
    const lean = sketch.between(0.6, 2.4)
    const neck = Math.round(height) - 3
    const bend = toward(ROOT, heading, lean * 0.7, neck * 0.55)
    const end = toward(ROOT, heading, lean, neck)
    const top: Vec3 = [Math.round(end[0]), neck + 1, Math.round(end[2])]
    sketch.limb(ROOT, [0, 1, 0])
    sketch.limb([0, 1, 0], bend)
    sketch.limb(bend, end)
    sketch.post(top[0], top[2], top[1], top[1] + 1, Part.Leaves)
    FRONDS.forEach((frond, index) => {
      // Fronds on the diagonals sit a tier lower, or they would merge with the others into a plate.
      const low = index & 1
      const length = radius * sketch.between(0.85, 1) - low * 0.6
      const arch = toward(top, frond, length * 0.6, top[1] + 1 - 2 * low)
      sketch.line([top[0], top[1] - low, top[2]], arch, Part.Leaves)
      sketch.line(arch, toward(top, frond, length, arch[1] - 2 + low), Part.Leaves)
    })
  },
}
