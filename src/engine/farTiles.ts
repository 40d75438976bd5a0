import type { BlockRegistry } from '../core/blocks/registry.ts'
import type { WorldInput } from '../core/document/document.ts'
import { sectionArea, type EditedSection } from '../core/document/edits.ts'
import type { Generator } from '../core/generate/generator.ts'
import { cellMiddles, gridOver } from '../core/generate/grid.ts'
import type { PropSink } from '../core/generate/samples.ts'
import { overlaps } from '../core/math/geometry.ts'
import type { Appearance } from '../core/mesh/appearance.ts'
import { propMesher } from '../core/mesh/props.ts'
import type { QuadWriter } from '../core/mesh/quads.ts'
import { SceneryMesher } from '../core/mesh/sceneryMesher.ts'
import { SectionMesher } from '../core/mesh/section.ts'
import type { Cut } from '../core/voxels/cut.ts'
import { addBuilds, withDigging } from './distantEdits.ts'
import { cutWithin, farSlice } from './slices.ts'
import { areaOf, type BuiltTile, type TileSpec } from './tiles.ts'

/** A box that ends at the plane. One that is all cut away has no size left. */
function keptOf([...box]: Parameters<PropSink>, { axis, at, keeps }: Cut): Parameters<PropSink> {
  const limit = keeps === 'low' ? Math.min : Math.max
  for (const side of [axis, axis + 3]) box[side] = limit(box[side], at)
  return box
}

/** Meshes the tiles that are made of samples of the surface rather than of blocks. */
export class FarTiles {
  private readonly generator: Generator
  private readonly registry: BlockRegistry
  private readonly appearance: Appearance
  private readonly writer: QuadWriter
  private readonly sceneryMesher: SceneryMesher
  private readonly sections: SectionMesher

  constructor(generator: Generator, registry: BlockRegistry, appearance: Appearance, writer: QuadWriter) {
    this.generator = generator
    this.registry = registry
    this.appearance = appearance
    this.writer = writer
    this.sceneryMesher = new SceneryMesher(appearance, writer)
    this.sections = new SectionMesher(appearance, writer)
  }

  /** Adds the tile's quads to the writer. */
  build(
    input: WorldInput,
    spec: TileSpec,
    edits: readonly EditedSection[],
  ): Pick<BuiltTile, 'heights' | 'chunks' | 'peak'> {
    const { stride, rough, cut } = spec
    const area = areaOf(spec)
    const cells = spec.size / stride
    const cellGrid = gridOver(area, stride, rough)
    const grid = cellMiddles(cellGrid)
    const scenery = withDigging(this.generator.scenery(input, grid), edits, this.registry)
    this.sceneryMesher.mesh(scenery)
    const whole = propMesher(scenery, this.appearance, this.writer)
    let sink = whole
    let peak: number | undefined
    if (typeof cut === 'object') {
      const slice = farSlice(scenery, this.sceneryMesher.tops, this.generator.depths(input, grid))
      peak = this.sections.cut(cutWithin(cut, spec), spec.size, slice)
      sink = (...box) => {
        peak = Math.max(peak!, box[4])
        whole(...keptOf(box, cut))
      }
    }
    this.generator.props(input, cellGrid, sink)
    const own = edits.filter((section) => overlaps(area, sectionArea(section)))
    addBuilds(own, stride, this.registry, sink)

    const heights = new Int16Array(cells * cells)
    for (let i = 0; i < heights.length; i++) {
      const sample = (Math.floor(i / cells) + 1) * grid.columns + (i % cells) + 1
      heights[i] = scenery.waterTop[sample] === 0 ? scenery.height[sample] + 1 : scenery.water[sample]
    }
    return { heights, chunks: [], peak }
  }
}
