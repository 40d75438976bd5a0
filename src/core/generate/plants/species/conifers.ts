import { Part, toward } from '../sketch.ts'
import { ROOT, type Species } from './species.ts'

/** A pointed cone of tiers that begins near the ground. */
export const spruce: Species = {
  log: 'spruce_log',
  leaves: ['spruce_leaves'],
  height: [6, 27],
  radius: [2.3, 5.2],
  fullness: 0.95,
  draw(sketch, { height, radius }) {
    const tip = Math.round(height) - 1
    const skirt = Math.round(sketch.between(1, 1.6) + height * 0.08)
    const tier = height > 12 ? 3 : 2
    sketch.post(0, 0, 0, tip - 3, Part.LogY)
    sketch.post(0, 0, tip - 2, tip, Part.Leaves)
    for (let y = skirt; y < tip; y++) {
      const cone = 1 + ((radius - 1) * (tip - 1 - y)) / (tip - 1 - skirt)
      const spread = cone * (1 - (0.36 * ((y - skirt) % tier)) / (tier - 1))
      sketch.disc(ROOT, Math.max(spread, y < tip - 1 ? 1.1 : 0.5), (x, z) => sketch.put(x, y, z, Part.Leaves))
    }
  },
}

/** A long bare trunk with a few flat pads near the top. */
export const pine: Species = {
  log: 'spruce_log',
  leaves: ['spruce_leaves'],
  height: [9, 27],
  radius: [2.2, 5.4],
  fullness: 0.86,
  draw(sketch, { growth, height, radius }) {
    const top = Math.round(height) - 3
    sketch.post(0, 0, 0, top, Part.LogY)
    sketch.clump([0, top, 0], 0.9 + radius * 0.38, 2.2, 0.4)
    const pads = Math.round(2 + growth * 4)
    for (let pad = 1; pad <= pads; pad++) {
      const y = Math.round(top - 1 - (height * 0.3 * pad) / pads)
      const size = 0.9 + radius * sketch.between(0.24, 0.34)
      const tip = toward(ROOT, sketch.turn(), (radius - size * 0.8) * (0.7 + (0.3 * pad) / pads), y)
      sketch.limb([0, y, 0], tip)
      sketch.clump(tip, size, 1.2, 0.3)
    }
    sketch.trim()
  },
}
