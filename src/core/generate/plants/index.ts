import type { Shaping } from '../../document/shaping.ts'
import { squaresIn } from '../../math/buckets.ts'
import { grow, type Area } from '../../math/geometry.ts'
import { featureSeed } from '../../math/hash.ts'
import { CHUNK_SIZE } from '../../voxels/coords.ts'
import type { Volume } from '../../voxels/volume.ts'
import { cellMiddles, gridArea, gridOver, type Grid } from '../grid.ts'
import type { PropSink, Surface } from '../samples.ts'
import { shapingStage } from '../shaping/active.ts'
import { keptTrees } from '../shaping/keptTrees.ts'
import { defineStage } from '../stage.ts'
import { surfaceStage } from '../surface/index.ts'
import { surroundings, type SurfaceSource } from '../surface/surroundings.ts'
import { mouthStage } from '../underground/mouths.ts'
import { ravineStage } from '../underground/ravines.ts'
import { createBoulders } from './boulders.ts'
import { GroundCover } from './cover.ts'
import { canopyOver, emitProps, emptyCanopy, PROP_STRIDE, type Canopy } from './distant.ts'
import { Forest, type Tree } from './forest.ts'
import { plantSettings } from './settings.ts'
import { stampTree } from './stamp.ts'
import { groundMargin, reachOf } from './stocks.ts'

export interface Plants {
  /** The trees rooted in an area. */
  within(area: Area): readonly Tree[]
  /** Comes last: plants take only what is still empty. `stamped` is told of each tree once it is drawn. */
  draw(volume: Volume, stamped?: (tree: Tree) => void): void
  /** Boxes for the trees rooted in a grid's area, at strides up to 4. */
  props(grid: Grid, sink: PropSink): void
  /** The forest at coarser strides. */
  canopy(surface: Surface): Canopy
  /** The trees per column that each sample can expect. */
  density(surface: Surface): Float32Array
}

const NO_PLANTS: Plants = {
  within: () => [],
  draw: () => {},
  props: () => {},
  canopy: emptyCanopy,
  density: ({ height }) => new Float32Array(height.length),
}

/** The ground that the trees of a volume are drawn on. */
function groundFor(surface: SurfaceSource, volume: Volume, reach: number): Surface {
  return surface.sample(gridOver(grow(volume, groundMargin(reach))))
}

/** With plants switched off, pins still keep their trees. */
function keptPlants(surface: SurfaceSource, shaping: Shaping): Plants {
  const { pins } = shaping
  const reach = reachOf([], shaping)
  const rooted = (area: Area, ground: () => Surface): Tree[] =>
    squaresIn(pins, CHUNK_SIZE, area).flatMap((pin) => keptTrees(pin, ground(), area))
  return {
    within: (area) => rooted(area, () => surroundings(surface, area)),
    draw(volume, stamped): void {
      const ground = (): Surface => groundFor(surface, volume, reach)
      for (const tree of rooted(grow(volume, reach), ground)) {
        stampTree(volume, ground(), tree)
        stamped?.(tree)
      }
    },
    props(grid, sink): void {
      if (grid.stride > PROP_STRIDE) return
      for (const tree of rooted(gridArea(grid), () => surface.sample(cellMiddles(grid))))
        emitProps(tree, grid.stride, sink)
    },
    canopy: emptyCanopy,
    density: NO_PLANTS.density,
  }
}

export const plantStage = defineStage({
  name: 'plants',
  version: 1,
  needs: { surface: surfaceStage, ravines: ravineStage, mouths: mouthStage, shaped: shapingStage },
  slice: plantSettings,
  create(settings, { surface, shaped, ...holes }, seed): Plants {
    if (!settings) return shaped.shaping.pins.size > 0 ? keptPlants(surface, shaped.shaping) : NO_PLANTS
    const forest = new Forest(settings, holes, shaped.shaping, seed)
    const reach = reachOf(
      settings.rows.flatMap(({ own }) => own),
      shaped.shaping,
    )
    const cover = new GroundCover(settings, seed)
    const drawBoulders = createBoulders(settings, seed)
    const canopySeed = featureSeed(seed, 'canopy')
    return {
      within: (area) => forest.plan(surroundings(surface, area), area, true),
      draw(volume, stamped): void {
        const wide = groundFor(surface, volume, reach)
        for (const tree of forest.plan(wide, grow(volume, reach), true)) {
          stampTree(volume, wide, tree)
          stamped?.(tree)
        }
        const ground = surroundings(surface, volume)
        drawBoulders(volume, ground)
        cover.draw(volume, ground)
      },
      props(grid, sink): void {
        if (grid.stride > PROP_STRIDE) return
        const trees = forest.plan(surface.sample(cellMiddles(grid)), gridArea(grid), false)
        for (const tree of trees) emitProps(tree, grid.stride, sink)
      },
      canopy: (ground) => canopyOver(ground, forest.woodland, canopySeed),
      density: (ground) => forest.woodland.densityOver(ground),
    }
  },
})
