/** The frozen worlds' hashes, by means that a browser has as well as Node. */
import { readProject } from '../../src/core/formats/project.ts'
import { World } from '../../src/exports/world.ts'

/** `file` is a recipe or a project, and an area is x0, z0, x1, z1. */
export async function hashesOf(file: readonly number[], areas: readonly number[][]): Promise<string[]> {
  const { document } = readProject(Uint8Array.from(file))
  const world = new World(document)
  const hashes: string[] = []
  for (const [x0, z0, x1, z1] of areas) {
    const volume = world.blocks({ x0, z0, x1, z1 })
    const { biome } = world.surface({ x0, z0, x1, z1 })
    let text = ''
    for (let z = z0; z < z1; z++) {
      for (let x = x0; x < x1; x++) {
        text += document.recipe.biomes.list[biome[volume.column(x, z)]].name
        for (let y = -64, below = -1; y < 320; y++) {
          const id = volume.get(x, y, z)
          if (id !== below) text += ` ${y} ${world.registry.info((below = id)).text}`
        }
        text += '\n'
      }
    }
    const digest = await crypto.subtle.digest('SHA-256', new TextEncoder().encode(text))
    hashes.push(new DataView(digest).getBigUint64(0).toString(16).padStart(16, '0'))
  }
  return hashes
}
