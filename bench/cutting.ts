import { Generator } from '../src/core/generate/generator.ts'
import { TileBuilder } from '../src/engine/tileBuilder.ts'
import { race, time } from './timing.ts'
import { aroundSpawn, DEFAULT_WORLD, EVERY_CAVE, tilesOf } from './world.ts'

/** One step of the cutting plane in a tile whose chunks are known, against the same tile uncut. */
export function measureCutting(): Record<string, number> {
  const builder = new TileBuilder(new Generator())
  const tiles = tilesOf(aroundSpawn(256), EVERY_CAVE)
  const cutTiles = tiles.map((tile) => ({
    ...tile,
    cut: { axis: 0, at: tile.x + 32, keeps: 'low' } as const,
  }))
  const build = (specs: typeof tiles): number =>
    time(() => specs.map((spec) => builder.build(DEFAULT_WORLD, spec, [])))
  const best = race(7, { whole: () => build(tiles), cut: () => build(cutTiles) })
  return { cutTileRatio: best.cut / best.whole, cutTileMilliseconds: best.cut / tiles.length }
}
