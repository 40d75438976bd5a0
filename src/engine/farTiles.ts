import type { BlockRegistry } from '../core/blocks/registry.ts'
import type { WorldInput } from '../core/document/document.ts'
import { sectionArea, type EditedSection } from '../core/document/edits.ts'
import type { Generator } from '../core/generate/generator.ts'
import { cellMiddles, gridOver } from '../core/generate/grid.ts'
import { overlaps } from '../core/math/geometry.ts'
import type { Appearance } from '../core/mesh/appearance.ts'
import { propMesher } from '../core/mesh/props.ts'
import type { QuadWriter } from '../core/mesh/quads.ts'
import { SceneryMesher } from '../core/mesh/sceneryMesher.ts'
import { addBuilds, withDigging } from './distantEdits.ts'
import { areaOf, type BuiltTile, type TileSpec } from './tiles.ts'

/** Meshes the tiles that are made of samples of the surface rather than of blocks. */
export class FarTiles {
  private readonly generator: Generator
  private readonly registry: BlockRegistry
  private readonly appearance: Appearance
  private readonly writer: QuadWriter
  private readonly sceneryMesher: SceneryMesher

  constructor(generator: Generator, registry: BlockRegistry, appearance: Appearance, writer: QuadWriter) {
    this.generator = generator
    this.registry = registry
    this.appearance = appearance
    this.writer = writer
    this.sceneryMesher = new SceneryMesher(appearance, writer)
  }

  /** Adds the tile's quads to the writer. */
  build(
    input: WorldInput,
    spec: TileSpec,
    edits: readonly EditedSection[],
  ): Pick<BuiltTile, 'heights' | 'chunks'> {
    const { stride, rough } = spec
    const area = areaOf(spec)
    const cells = spec.size / stride
    const cellGrid = gridOver(area, stride, rough)
    const grid = cellMiddles(cellGrid)
    const scenery = withDigging(this.generator.scenery(input, grid), edits, this.registry)
    this.sceneryMesher.mesh(scenery)
    const sink = propMesher(scenery, this.appearance, this.writer)
    this.generator.props(input, cellGrid, sink)
    const own = edits.filter((section) => overlaps(area, sectionArea(section)))
    addBuilds(own, stride, this.registry, sink)

    const heights = new Int16Array(cells * cells)
    for (let i = 0; i < heights.length; i++) {
      const sample = (Math.floor(i / cells) + 1) * grid.columns + (i % cells) + 1
      heights[i] = scenery.waterTop[sample] === 0 ? scenery.height[sample] + 1 : scenery.water[sample]
    }
    return { heights, chunks: [] }
  }
}
