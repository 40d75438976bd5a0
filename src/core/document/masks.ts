import type { Area } from '../math/geometry.ts'
import { chunkKey } from '../voxels/coords.ts'
import { MASK_TILE, MOST_PAINTED_BIOMES, type MaskLayer, type MaskTile, type Shaping } from './shaping.ts'

/** Visits a column with its place in the arrays of the layers that were asked for, which it may write to. */
type Visit = (x: number, z: number, cell: number, layers: readonly Int16Array[]) => void

/** Copies only the tiles and layers that change. Returns the same object if nothing does. */
export function withMasks(shaping: Shaping, area: Area, names: readonly MaskLayer[], visit: Visit): Shaping {
  let masks: Map<number, MaskTile> | undefined
  for (let tileZ = Math.floor(area.z0 / MASK_TILE); tileZ * MASK_TILE < area.z1; tileZ++) {
    for (let tileX = Math.floor(area.x0 / MASK_TILE); tileX * MASK_TILE < area.x1; tileX++) {
      const key = chunkKey(tileX, tileZ)
      const old = shaping.masks.get(key)?.layers ?? {}
      const drafts = names.map((name) => old[name]?.slice() ?? new Int16Array(MASK_TILE * MASK_TILE))
      const [x0, z0] = [tileX * MASK_TILE, tileZ * MASK_TILE]
      for (let z = Math.max(z0, area.z0); z < Math.min(z0 + MASK_TILE, area.z1); z++) {
        for (let x = Math.max(x0, area.x0); x < Math.min(x0 + MASK_TILE, area.x1); x++)
          visit(x, z, (z - z0) * MASK_TILE + x - x0, drafts)
      }
      const layers = { ...old }
      for (const [i, name] of names.entries()) {
        const before = old[name]
        if (drafts[i].every((value) => value === 0)) delete layers[name]
        else if (!before || drafts[i].some((value, cell) => value !== before[cell])) layers[name] = drafts[i]
      }
      if (names.every((name) => layers[name] === old[name])) continue
      masks ??= new Map(shaping.masks)
      if (Object.keys(layers).length > 0) masks.set(key, { tileX, tileZ, layers })
      else masks.delete(key)
    }
  }
  return masks ? { ...shaping, masks } : shaping
}

/** The shaping with a biome's name in its list. Its number in a layer is then its position there, from 1. */
export function withBiome(shaping: Shaping, name: string): Shaping {
  if (shaping.biomes.includes(name)) return shaping
  if (shaping.biomes.length >= MOST_PAINTED_BIOMES)
    throw new Error(`A world can refer to at most ${MOST_PAINTED_BIOMES} names of biomes.`)
  return { ...shaping, biomes: [...shaping.biomes, name] }
}
