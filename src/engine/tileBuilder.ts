import type { OwnKind } from '../core/blocks/own.ts'
import { BlockRegistry } from '../core/blocks/registry.ts'
import { Form } from '../core/blocks/types.ts'
import type { WorldInput } from '../core/document/document.ts'
import type { EditedSection } from '../core/document/edits.ts'
import type { Generator } from '../core/generate/generator.ts'
import { cellMiddles, gridOver } from '../core/generate/grid.ts'
import { contains, grow } from '../core/math/geometry.ts'
import { Appearance } from '../core/mesh/appearance.ts'
import { LIGHT_MARGIN, Lighting } from '../core/mesh/light.ts'
import { QuadWriter } from '../core/mesh/quads.ts'
import { SectionMesher } from '../core/mesh/section.ts'
import { addSkirts } from '../core/mesh/skirts.ts'
import { VoxelMesher } from '../core/mesh/voxelMesher.ts'
import { CHUNK_SIZE, MIN_Y } from '../core/voxels/coords.ts'
import { LazyVolume } from '../core/voxels/lazyVolume.ts'
import { ChunkStore } from './chunkStore.ts'
import { FarTiles } from './farTiles.ts'
import { cutWithin, nearSlice } from './slices.ts'
import { areaOf, Caves, SMALLEST_TILE, type BuiltTile, type TileSpec } from './tiles.ts'

const REMEMBERED_CHUNKS = 768
const SIDE = SMALLEST_TILE + 2 * LIGHT_MARGIN

type Content = Pick<BuiltTile, 'heights' | 'chunks' | 'peak'>

function nothingIn({ size, stride }: TileSpec): Content {
  return { heights: new Int16Array((size / stride) ** 2).fill(MIN_Y), chunks: [] }
}

/** Makes tiles: generates, lays the edits over, lights and meshes. It holds nothing but caches. */
export class TileBuilder {
  private readonly generator: Generator
  private readonly far: FarTiles
  private readonly store: ChunkStore
  private readonly registry = new BlockRegistry()
  private readonly appearance = new Appearance(this.registry)
  private readonly writer = new QuadWriter()
  private readonly volume = new LazyVolume(SIDE)
  private readonly lighting = new Lighting(this.appearance, this.volume)
  private readonly voxelMesher = new VoxelMesher(this.appearance, this.writer)
  private readonly sections = new SectionMesher(this.appearance, this.writer)

  constructor(generator: Generator) {
    this.generator = generator
    this.far = new FarTiles(generator, this.registry, this.appearance, this.writer)
    this.store = new ChunkStore(generator, REMEMBERED_CHUNKS)
  }

  /** `edits` are the sections in the tile and within `LIGHT_MARGIN` of it. */
  build(
    input: WorldInput,
    spec: TileSpec,
    edits: readonly EditedSection[],
    ownKinds: readonly OwnKind[] = [],
  ): BuiltTile {
    const start = performance.now()
    this.registry.define(ownKinds)
    for (const { palette } of edits) for (const state of palette) this.registry.id(state)
    this.appearance.update()
    this.writer.clear()
    const content =
      spec.cut === 'away'
        ? nothingIn(spec)
        : spec.stride === 1
          ? this.buildNear(input, spec, edits)
          : this.far.build(input, spec, edits)
    const signature = this.sign(input, spec)
    return { ...content, signature, mesh: this.writer.finish(), milliseconds: performance.now() - start }
  }

  /** A rough tile is replaced in any case, and so has none. */
  sign(input: WorldInput, spec: TileSpec): string {
    if (spec.cut === 'away') return ''
    if (spec.stride === 1) return this.store.signature(input, grow(areaOf(spec), LIGHT_MARGIN))
    return spec.rough ? '' : this.generator.signature(input, cellMiddles(gridOver(areaOf(spec), spec.stride)))
  }

  private buildNear(input: WorldInput, spec: TileSpec, edits: readonly EditedSection[]): Content {
    const { volume, lighting, registry } = this
    const area = areaOf(spec)
    volume.moveTo(area.x0 - LIGHT_MARGIN, area.z0 - LIGHT_MARGIN)
    const chunks = this.store.chunksIn(input, volume)
    volume.load(chunks)
    volume.edit(
      edits.map(({ sectionX, sectionY, sectionZ, cells, palette }) => ({
        corner: [sectionX * CHUNK_SIZE, sectionY * CHUNK_SIZE, sectionZ * CHUNK_SIZE],
        cells,
        palette: palette.map((state) => registry.id(state)),
      })),
    )

    lighting.compute(spec.caves !== 0)
    if (spec.caves !== 0) this.uncoverCaves(spec)
    this.voxelMesher.mesh(volume, area, lighting)
    addSkirts(volume, area, lighting.light, this.appearance, this.writer)

    const heights = new Int16Array(spec.size * spec.size)
    for (let i = 0; i < heights.length; i++) {
      const x = spec.x + (i % spec.size)
      const z = spec.z + Math.floor(i / spec.size)
      let y = volume.ground[volume.column(x, z)] + 1
      while (registry.form[volume.get(x, y, z)] === Form.Water) y++
      heights[i] = y
    }
    const { cut } = spec
    return {
      heights,
      peak:
        typeof cut === 'object'
          ? this.sections.cut(
              cutWithin(cut, spec),
              spec.size,
              nearSlice(volume, lighting, this.appearance, spec),
            )
          : undefined,
      chunks: chunks.filter((c) => contains(area, c.chunkX * CHUNK_SIZE, c.chunkZ * CHUNK_SIZE)),
    }
  }

  /** Toward a tile whose caves stay hidden, the last row of columns stays hidden too, and walls them off. */
  private uncoverCaves({ x, z, size, caves }: TileSpec): void {
    const margin = (side: number): number => (caves & side ? 1 : -1)
    for (let row = z - margin(Caves.North); row < z + size + margin(Caves.South); row++) {
      const from = this.volume.column(x - margin(Caves.West), row)
      this.lighting.floor.fill(0, from, this.volume.column(x + size + margin(Caves.East), row))
    }
  }
}
