import { createHash } from 'node:crypto'
import { World } from '../../src/exports/world.ts'

/** A hash for each area, of every block's state and every column's biome. It does not depend on run-time ids. */
export function hashesOf(document, areas) {
  const world = new World(document)
  return areas.map(([x0, z0, x1, z1]) => {
    const volume = world.blocks({ x0, z0, x1, z1 })
    const { biome } = world.surface({ x0, z0, x1, z1 })
    const hash = createHash('sha256')
    for (let z = z0; z < z1; z++) {
      for (let x = x0; x < x1; x++) {
        let column = document.recipe.biomes.list[biome[volume.column(x, z)]].name
        for (let y = -64, below = -1; y < 320; y++) {
          const id = volume.get(x, y, z)
          if (id !== below) column += ` ${y} ${world.registry.info((below = id)).text}`
        }
        hash.update(`${column}\n`)
      }
    }
    return hash.digest('hex').slice(0, 16)
  })
}
