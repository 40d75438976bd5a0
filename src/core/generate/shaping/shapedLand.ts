/** The land after pins, masks and drawn rivers, in that order. Where there are none, it is nature's own. */
import { MASK_TILE, type Line, type MaskTile, type Pin, type Shaping } from '../../document/shaping.ts'
import { squaresIn } from '../../math/buckets.ts'
import { contains, grow, overlaps, type Area, type Vec3 } from '../../math/geometry.ts'
import { CHUNK_SIZE } from '../../voxels/coords.ts'
import { gridArea, gridAround, gridOver, growGrid, type Grid } from '../grid.ts'
import type { BiomeTable } from '../land/biomeTable.ts'
import { thinnestAt } from '../land/channels.ts'
import type { Columns } from '../land/columns.ts'
import type { LandSampler, Nature } from '../land/index.ts'
import { SPACING } from '../land/lattice.ts'
import type { River } from '../land/rivers.ts'
import { perObject } from '../../math/memo.ts'
import { SampleCache } from '../sampleCache.ts'
import { isWet, type SlopedLand } from '../samples.ts'
import { pinArea, type ActiveShaping } from './active.ts'
import { BiomePaint } from './biomes.ts'
import { carveRiver, planCourse, RIVER_REACH, type Course, type Stretch } from './drawnRivers.ts'
import { boundsOf, inOrder } from './lines.ts'
import { sculpt } from './masks.ts'
import { nameNumbers, nameOf } from './names.ts'
import { PinnedGround, recarve, yieldTo, type Anchor } from './pinnedGround.ts'

const CACHED_SAMPLES = 300_000

/** All that changes one area. */
interface Influences {
  readonly anchors: readonly Anchor[]
  readonly tiles: readonly MaskTile[]
  readonly rivers: readonly (readonly Stretch[])[]
}

/** The columns of a pin at each step of their making. */
export interface Makings {
  readonly base: Float64Array
  readonly bank: Float64Array
  readonly water: Int16Array
  readonly sculpted: Float64Array
  /** Without paint. */
  readonly land: SlopedLand
}

/** Courses outlast a change of shaping that is not under them. */
const coursesIn = perObject<Nature, WeakMap<Line, { under: string; course: Course }>>(() => new WeakMap())

export class ShapedLand implements LandSampler {
  readonly waterLevel: number
  readonly biomeTable: BiomeTable
  readonly shaping: Shaping
  /** The pins that hold their ground. */
  readonly pins: PinnedGround
  /** Whether it is nature's own everywhere. */
  readonly untouched: boolean
  readonly nature: Nature
  private readonly rows: readonly number[]
  private readonly drawn: readonly Line[]
  private readonly cache: SampleCache<SlopedLand>
  private knownPaint: BiomePaint | undefined

  constructor(nature: Nature, { shaping, key, rows, groundBasis }: ActiveShaping, room: number) {
    this.cache = new SampleCache(room * CACHED_SAMPLES, (grid) => this.make(grid, 0))
    this.nature = nature
    this.waterLevel = nature.waterLevel
    this.biomeTable = nature.biomeTable
    this.shaping = shaping
    this.untouched = key === ''
    this.rows = rows
    this.drawn = inOrder(shaping.rivers)
    const holding = [...shaping.pins].filter(([, pin]) => pin.groundBasis !== groundBasis)
    this.pins = new PinnedGround(nature, new Map(holding))
  }

  sample(grid: Grid): SlopedLand {
    return this.changes(grid) ? this.cache.get(grid) : this.nature.sample(grid)
  }

  overview(grid: Grid): SlopedLand {
    if (!this.changes(grid)) return this.nature.overview(grid)
    return grid.stride > SPACING ? this.make(grid, thinnestAt(grid)) : this.cache.get(grid)
  }

  /** Nature's rivers without the places where shaping has moved their surface, then the drawn ones. */
  rivers(area: Area): River[] {
    const natural = this.nature.rivers(area)
    if (this.untouched) return natural
    const isSurface = ([x, y, z]: Vec3): boolean => {
      const land = this.sample(gridAround(x, z, 0, 1))
      return isWet(land, 0) && land.water[0] === y + 1
    }
    const drawn = this.drawn
      .filter((line) => line.points.some(([x, z]) => contains(area, x, z)))
      .map((line): River => {
        const { stations, reachesWater } = this.courseOf(line)
        const atSea = stations[stations.length - 1].level === this.waterLevel
        return {
          points: stations.map(({ x, level, z }) => [Math.round(x), level - 1, Math.round(z)]),
          mouth: !reachesWater ? 'lake' : atSea ? 'sea' : 'river',
          joins: reachesWater && !atSea,
        }
      })
    return [...natural, ...drawn]
      .map((river) => ({ ...river, points: river.points.filter(isSurface) }))
      .filter(({ points }) => points.length > 1)
  }

  /** Names all that shaping does to the land in an area, and the trees that pins keep there. */
  signature(area: Area): string {
    if (this.untouched) return ''
    const { anchors, tiles, rivers } = this.influences(area)
    const stations = rivers.flat().flatMap(({ head, foot }) => [head, foot].flatMap(Object.values))
    const kept = squaresIn(this.shaping.pins, CHUNK_SIZE, area).map(nameOf)
    return `${this.nameGround(anchors, tiles)}${kept.join()}${stations.length > 0 ? nameNumbers(stations) : ''}`
  }

  /** The columns after pins and masks, unrounded. They last until the land is next sampled. */
  relief(grid: Grid): Columns {
    const area = gridArea(grid)
    const anchors = this.pins.near(area)
    const columns = this.nature.columns(grid, 0)
    yieldTo(anchors, grid, columns, this.waterLevel)
    sculpt(grid, columns, squaresIn(this.shaping.masks, MASK_TILE, area), this.waterLevel)
    return columns
  }

  /** For block-by-block grids. */
  makings(grid: Grid): Makings {
    const size = grid.columns * grid.rows
    const { anchors, tiles } = this.influences(gridArea(grid))
    const columns = this.nature.columns(grid, 0)
    yieldTo(anchors, grid, columns, this.waterLevel)
    const base = columns.height.slice(0, size)
    const bank = columns.bank.slice(0, size)
    const water = columns.water.slice(0, size)
    sculpt(grid, columns, tiles, this.waterLevel)
    const sculpted = columns.height.slice(0, size)
    const painted = tiles.some(({ layers }) => layers.biome)
    return { base, bank, water, sculpted, land: painted ? this.make(grid, 0, false) : this.sample(grid) }
  }

  /** The course that a line takes, or would take, as a river. */
  readonly courseOf = perObject((line: Line): Course => {
    const area = grow(boundsOf(line), line.width + 2)
    const under = this.nameGround(this.pins.near(area), squaresIn(this.shaping.masks, MASK_TILE, area))
    const known = coursesIn(this.nature).get(line)
    if (known?.under === under) return known.course
    const course = planCourse(line, this.waterLevel, (grid) => this.relief(grid))
    coursesIn(this.nature).set(line, { under, course })
    return course
  })

  private nameGround(anchors: readonly Anchor[], tiles: readonly MaskTile[]): string {
    const names = [...tiles.map(nameOf), ...anchors.map(({ pin, inner }) => `${nameOf(pin)}${+inner}`)]
    return anchors.length > 0 || tiles.some(({ layers }) => layers.biome)
      ? `${names.join()} ${this.rows.join()}`
      : names.join()
  }

  private changes(grid: Grid): boolean {
    if (this.untouched) return false
    const { anchors, tiles, rivers } = this.influences(grow(gridArea(grid), 1))
    return anchors.length + tiles.length + rivers.length > 0
  }

  private influences(area: Area): Influences {
    const rivers = this.drawn
      .filter((line) => overlaps(grow(boundsOf(line), RIVER_REACH), area))
      .map((line) => this.courseOf(line).stretches.filter((stretch) => overlaps(stretch.area, area)))
      .filter((stretches) => stretches.length > 0)
    return { anchors: this.pins.near(area), tiles: squaresIn(this.shaping.masks, MASK_TILE, area), rivers }
  }

  private make(grid: Grid, thinnest: number, withPaint = true): SlopedLand {
    const influences = this.influences(grow(gridArea(grid), 1))
    const land = this.mould(grid, thinnest, influences)
    const paint = (this.knownPaint ??= new BiomePaint(this.nature, this.rows))
    const pins = influences.anchors.map(({ pin }) => pin)
    if (pins.length > 0) paint.keep(land, pins, this.unpinnedBiomes)
    if (withPaint) paint.paint(land, influences.tiles)
    return land
  }

  private mould(grid: Grid, thinnest: number, { anchors, tiles, rivers }: Influences): SlopedLand {
    const margin = grid.stride === 1 ? 1 : 0
    const wide = growGrid(grid, margin)
    const columns = this.nature.columns(wide, thinnest)
    yieldTo(anchors, wide, columns, this.waterLevel)
    sculpt(wide, columns, tiles, this.waterLevel)
    const fixed = recarve(anchors, wide, columns)
    for (const stretches of rivers) carveRiver(stretches, wide, columns, fixed)
    return this.nature.finish(grid, margin, columns)
  }

  private readonly unpinnedBiomes = perObject((pin: Pin): Uint8Array => {
    const area = pinArea(pin)
    return this.mould(gridOver(area), 0, this.influences(grow(area, 1))).biome
  })
}
