import type { Recipe } from '../document/recipe/index.ts'
import { Generator } from '../generate/generator.ts'
import { cellMiddles, forEachNode, gridOver } from '../generate/grid.ts'
import { landStage } from '../generate/land/index.ts'
import type { Point } from '../generate/plane.ts'
import { isWet } from '../generate/samples.ts'
import { villageStage } from '../generate/villages/index.ts'
import { MIN_Y } from '../voxels/coords.ts'
import { drawMap } from './map.ts'
import type { Sheet } from './paint.ts'
import type { Subject } from './subject.ts'

const PIXELS = 96
const WIDEST_STRIDE = 32

/** A world that is not the open one, in small. */
export interface Portrait {
  readonly sheet: Sheet
  /** The share of what is shown that is dry. */
  readonly land: number
  readonly villages: readonly Point[]
}

/** Its own, so that the open world's stages keep their caches. */
const generator = new Generator()

/** The stride at which a portrait holds all of a bounded world, if it can. */
function portraitStride({ terrain: { bounds } }: Recipe): number {
  const fitting = Math.max(2, Math.ceil((bounds.size * (bounds.shape === 'square' ? 1 : 1.15)) / PIXELS))
  return bounds.shape === 'endless' ? WIDEST_STRIDE : Math.min(fitting, WIDEST_STRIDE)
}

export function portraitWidth(recipe: Recipe): number {
  return PIXELS * portraitStride(recipe)
}

/** What a recipe makes round a place, without any hand work. A bounded world is shown round its middle. */
export function drawPortrait(open: Subject, { recipe, middle }: { recipe: Recipe; middle: Point }): Portrait {
  const input = { ...open.input, recipe, villages: {}, shaping: undefined }
  const [x, z] = recipe.terrain.bounds.shape === 'endless' ? middle : [0, 0]
  const half = portraitWidth(recipe) / 2
  const area = { x0: x - half, z0: z - half, x1: x + half, z1: z + half }
  const grid = gridOver(area, portraitStride(recipe))
  const land = generator.stage(landStage, input).sample(cellMiddles(grid))
  let [dry, total] = [0, 0]
  forEachNode(land.grid, area, (i) => {
    if (land.height[i] < MIN_Y) return
    total++
    if (!isWet(land, i)) dry++
  })
  const sites = generator.stage(villageStage, input).sites(area)
  return {
    sheet: drawMap({ generator, input }, { grid }),
    land: dry / total,
    villages: sites.map((site) => [site.x, site.z]),
  }
}
