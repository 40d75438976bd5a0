import type { WorldInput } from '../document/document.ts'
import type { Recipe } from '../document/recipe/index.ts'
import type { Grid } from '../generate/grid.ts'
import { natureStage } from '../generate/land/index.ts'
import { Pipeline } from '../generate/stage.ts'

/** The land stage, run on other recipes beside the world's own. Each place in the list keeps its stage. */
export class Trials {
  private readonly pipelines: Pipeline[] = []

  /** For each input, the heights of a grid before they are rounded to blocks. */
  heights(inputs: readonly WorldInput[], grid: Grid): number[][] {
    return inputs.map((input, i) => {
      const nature = (this.pipelines[i] ??= new Pipeline()).get(natureStage, input)
      return Array.from(nature.columns(grid, 0).height.subarray(0, grid.columns * grid.rows))
    })
  }
}

export function withRecipe(input: WorldInput, recipe: Recipe): WorldInput {
  return { ...input, recipe }
}
