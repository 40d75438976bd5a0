import type { Draft } from 'immer'
import { describe, expect, it } from 'vitest'
import { createDocument, type WorldDocument } from '../../../src/core/document/document.ts'
import { PRESETS } from '../../../src/core/document/presets.ts'
import type { Recipe } from '../../../src/core/document/recipe/index.ts'
import { Generator } from '../../../src/core/generate/generator.ts'
import { gridOver, type Grid } from '../../../src/core/generate/grid.ts'
import type { Scenery } from '../../../src/core/generate/samples.ts'
import { layTiles } from '../../../src/engine/layout.ts'
import { Snapshot } from '../../../src/engine/orders.ts'
import { PREVIEW_DETAIL, QUALITY_DETAIL } from '../../../src/engine/quality.ts'
import { TileBuilder } from '../../../src/engine/tileBuilder.ts'
import { squareAt } from '../../../src/engine/tiles.ts'
import { DEFAULT, tuned, viewAt } from './helpers.ts'

const { spawn } = new Generator().home(DEFAULT)
const SPEC = { ...squareAt(spawn[0], spawn[2], 128), stride: 4, caves: 0 }

function gridAround([x, , z]: readonly number[], stride: number, rough: boolean): Grid {
  const [x0, z0] = [x, z].map((middle) => (Math.round(middle / stride) - 64) * stride)
  return { ...gridOver({ x0, z0, x1: x0 + 128 * stride, z1: z0 + 128 * stride }, stride), rough }
}

function shareOf({ height }: Scenery, holds: (sample: number) => boolean): number {
  return [...height.keys()].filter(holds).length / height.length
}

/** The rough view round the default world's first village. */
function roughView(document: WorldDocument): { scenery: Scenery; boxes: number } {
  const generator = new Generator()
  const grid = gridAround(spawn, 4, true)
  let boxes = 0
  generator.props(document, grid, () => boxes++)
  return { scenery: generator.scenery(document, grid), boxes }
}

describe('a rough tile', () => {
  it('is laid by the coarsest preview, and by no quality', () => {
    const view = viewAt(0, 0)
    const preview = layTiles(view, { detail: PREVIEW_DETAIL[0], altitude: 70, preview: true })
    expect(preview.every(({ rough }) => rough)).toBe(true)
    for (const detail of Object.values(QUALITY_DETAIL))
      expect(layTiles(view, { detail, altitude: 70 }).some(({ rough }) => rough)).toBe(false)
  })

  it('has another key than the finished one', () => {
    const snapshot = new Snapshot(DEFAULT, new Generator())
    expect(snapshot.order({ ...SPEC, rough: true }).key).not.toBe(snapshot.order(SPEC).key)
  })

  it('leaves no trace in the finished one, nor that in it', () => {
    const build = (...order: boolean[]): Uint32Array[] => {
      const builder = new TileBuilder(new Generator())
      return order.map((rough) => builder.build(DEFAULT, { ...SPEC, rough }, []).mesh.words)
    }
    const [rough, finished] = build(true, false)
    expect(rough).not.toEqual(finished)
    expect(build(false, true)).toEqual([finished, rough])
  })

  it.each(PRESETS)('has the land and the water of $id', ({ recipe }) => {
    const document = createDocument(recipe)
    const generator = new Generator()
    for (const stride of [4, 16, 64]) {
      const [rough, finished] = [true, false].map((flag) =>
        generator.scenery(document, gridAround([0, 0, 0], stride, flag)),
      )
      const close = (i: number): boolean => Math.abs(rough.height[i] - finished.height[i]) <= 2 + stride / 4
      expect(shareOf(rough, close)).toBeGreaterThan(0.8)
      expect(shareOf(rough, (i) => !rough.waterTop[i] === !finished.waterTop[i])).toBeGreaterThan(0.95)
    }
  })

  it.each([16, 130])('keeps its streams in valleys %i blocks wide', (width) => {
    const narrow = tuned(DEFAULT, ({ water, terrain }) => {
      Object.assign(water.rivers, { valleyWidth: width, width: 6, lakes: 0 })
      terrain.continents.landShare = 0.9
    })
    const [rough, finished] = [true, false].map((flag) => {
      const scenery = new Generator().scenery(narrow, gridAround(spawn, 4, flag))
      return shareOf(scenery, (i) => scenery.waterTop[i] !== 0)
    })
    expect(finished).toBeGreaterThan(0.005)
    expect(rough / finished).toBeGreaterThan(0.9)
  })

  it.each<[string, (recipe: Draft<Recipe>) => unknown]>([
    ['larger villages', ({ villages }) => (villages.size = 85)],
    ['denser villages', ({ villages }) => (villages.density = 1)],
    ['more farmland', ({ villages }) => (villages.farmland = 1)],
    ['more trees', ({ trees }) => (trees.density = 2)],
  ])('shows more boxes for %s', (_, change) => {
    const sparse = tuned(DEFAULT, ({ villages }) => Object.assign(villages, { density: 0.3, farmland: 0.1 }))
    expect(roughView(tuned(sparse, change)).boxes).toBeGreaterThan(roughView(sparse).boxes)
  })

  it.each<[string, (recipe: Draft<Recipe>) => unknown, 'top' | 'height' | 'waterTop']>([
    ['country roads', ({ villages }) => (villages.countryRoads = false), 'top'],
    ['levelling', ({ villages }) => (villages.levelling = 1), 'height'],
    ['the width of rivers', ({ water }) => (water.rivers.width = 60), 'waterTop'],
    ['ravines', ({ caves }) => (caves.ravines.amount = 1), 'height'],
  ])('follows %s', (_, change, field) => {
    expect(roughView(tuned(DEFAULT, change)).scenery[field]).not.toEqual(roughView(DEFAULT).scenery[field])
  })
})
