import type { WorldInput } from '../src/core/document/document.ts'
import { PRESETS } from '../src/core/document/presets.ts'
import { Generator } from '../src/core/generate/generator.ts'
import type { Area } from '../src/core/math/geometry.ts'
import { SMALLEST_TILE, squareAt, type TileSpec } from '../src/engine/tiles.ts'

export const DEFAULT_WORLD: WorldInput = { recipe: PRESETS[0].recipe, villages: {} }
export const HOME = new Generator().home(DEFAULT_WORLD)

export const EVERY_CAVE = 31

export function withSeed(seed: string): WorldInput {
  return { ...DEFAULT_WORLD, recipe: { ...DEFAULT_WORLD.recipe, seed } }
}

/** A square of whole tiles around the default world's spawn, which has a village in it. */
export function aroundSpawn(side: number): Area {
  const { x, z } = squareAt(HOME.spawn[0] - side / 2, HOME.spawn[2] - side / 2, SMALLEST_TILE)
  return { x0: x, z0: z, x1: x + side, z1: z + side }
}

export function tilesOf(area: Area, caves = 0): TileSpec[] {
  const tiles: TileSpec[] = []
  for (let z = area.z0; z < area.z1; z += SMALLEST_TILE) {
    for (let x = area.x0; x < area.x1; x += SMALLEST_TILE)
      tiles.push({ x, z, size: SMALLEST_TILE, stride: 1, caves })
  }
  return tiles
}
