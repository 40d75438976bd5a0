/** Which villages there are: at most one of the land's own in each cell of the map, and the designer's. */
import QuickLRU from 'quick-lru'
import type { VillageSettings } from '../../document/recipe/villages.ts'
import type { VillageChoices } from '../../document/villageChoices.ts'
import { grow, overlaps, type Area } from '../../math/geometry.ts'
import { featureSeed, hash2, unit } from '../../math/hash.ts'
import { chunkKey } from '../../voxels/coords.ts'
import { gridAround, gridOver, nodeX, nodeZ } from '../grid.ts'
import { cached } from '../../math/memo.ts'
import { areaAround, length, type Point } from '../plane.ts'
import { isWet } from '../samples.ts'
import { MAX_REACH, surveySite, type Founding, type Site, type Terrain } from './site.ts'
import { isHabitable, judgeOf, SEARCH_STRIDE } from './suitability.ts'

export const CELL = 384
/** Sources keep this far inside their cell, so two villages of the land's own never meet. */
const CELL_MARGIN = Math.ceil(MAX_REACH / SEARCH_STRIDE) * SEARCH_STRIDE
const CHANCE_BONUS = 4
const SOURCES_TRIED = 6
/** A source needs dry, fairly even ground this far to each side. */
const SQUARE_PROBE = 12

export function forEachCell(area: Area, visit: (cellX: number, cellZ: number) => void): void {
  for (let cellZ = Math.floor(area.z0 / CELL); cellZ * CELL < area.z1; cellZ++) {
    for (let cellX = Math.floor(area.x0 / CELL); cellX * CELL < area.x1; cellX++) visit(cellX, cellZ)
  }
}

export function cellArea(cellX: number, cellZ: number): Area {
  return { x0: cellX * CELL, z0: cellZ * CELL, x1: (cellX + 1) * CELL, z1: (cellZ + 1) * CELL }
}

export function siteArea(site: Site): Area {
  return areaAround(site.x, site.z, site.reach)
}

function crowds(a: Site, b: Site): boolean {
  return !a.refusal && length(a.x - b.x, a.z - b.z) < a.reach + b.reach
}

interface Placed {
  readonly founding: Founding
  readonly at: Point
  site?: Site
}

/** Where two would overlap, a locked village comes first, then the land's own, then the designer's others. */
export class Sites {
  private readonly terrain: Terrain
  /** Without them, there are no sites. */
  private readonly settings: VillageSettings | undefined
  private readonly choices: VillageChoices
  private readonly worldSeed: string
  private readonly seed: number
  /** In order of precedence. */
  private readonly placed: readonly Placed[]
  private readonly lockedCount: number
  private readonly cells = new QuickLRU<number, Site | null>({ maxSize: 2048 })

  constructor(
    terrain: Terrain,
    settings: VillageSettings | undefined,
    choices: VillageChoices,
    worldSeed: string,
  ) {
    this.terrain = terrain
    this.settings = settings
    this.choices = choices
    this.worldSeed = worldSeed
    this.seed = featureSeed(worldSeed, 'village sites')
    const placed = Object.keys(choices)
      .sort((a, b) => a.length - b.length || (a < b ? -1 : 1))
      .flatMap((id): Placed[] => {
        const { at, deleted } = choices[id]
        return settings && at && !deleted ? [{ founding: this.founding(id, settings), at }] : []
      })
    const locked = placed.filter(({ founding }) => founding.choice.lock)
    this.placed = [...locked, ...placed.filter(({ founding }) => !founding.choice.lock)]
    this.lockedCount = locked.length
  }

  /** The sites that reach into an area, with the designer's refused ones. */
  touching(area: Area): Site[] {
    return [...this.naturalTouching(area), ...this.placedTouching(area, this.placed.length)]
  }

  /** The sites that reach into an area and hold a village. */
  settled(area: Area): Site[] {
    return this.touching(area).filter((site) => !site.refusal)
  }

  private founding(id: string, current: VillageSettings): Founding {
    const choice = this.choices[id] ?? {}
    const { seed = this.worldSeed, settings = current } = choice.lock ?? {}
    return { id, choice, worldSeed: seed, settings }
  }

  private naturalTouching(area: Area): Site[] {
    const sites: Site[] = []
    forEachCell(area, (cellX, cellZ) => {
      const site = cached(this.cells, chunkKey(cellX, cellZ), () => this.settleCell(cellX, cellZ))
      if (site && overlaps(siteArea(site), area)) sites.push(site)
    })
    return sites
  }

  private placedTouching(area: Area, count: number): Site[] {
    const sites: Site[] = []
    for (let rank = 0; rank < count; rank++) {
      const placed = this.placed[rank]
      if (!overlaps(areaAround(placed.at[0], placed.at[1], MAX_REACH), area)) continue
      placed.site ??= this.settlePlaced(placed, rank)
      if (overlaps(siteArea(placed.site), area)) sites.push(placed.site)
    }
    return sites
  }

  private settlePlaced({ founding, at }: Placed, rank: number): Site {
    const site = this.terrain.recall('site', founding.id, areaAround(...at, MAX_REACH), () =>
      surveySite(this.terrain, founding, at),
    )
    if (site.refusal) return site
    const area = siteArea(site)
    const rivals = [...this.placedTouching(area, rank), ...(site.locked ? [] : this.naturalTouching(area))]
    const rival = rivals.find((other) => crowds(other, site))
    if (!rival) return site
    const refusal = `It is too close to ${rival.name}: their squares must be ${rival.reach + site.reach} blocks apart.`
    return { ...site, refusal }
  }

  private settleCell(cellX: number, cellZ: number): Site | null {
    if (!this.settings || unit(hash2(this.seed, cellX, cellZ)) >= this.settings.frequency) return null
    const founding = this.founding(`${cellX},${cellZ}`, this.settings)
    if (founding.choice.at || founding.choice.deleted) return null
    const cell = cellArea(cellX, cellZ)
    const site = this.terrain.recall('site', founding.id, cell, () => {
      const source = this.bestSource(cell)
      return source && surveySite(this.terrain, founding, source)
    })
    if (!site || site.refusal) return null
    return this.placedTouching(siteArea(site), this.lockedCount).some((other) => crowds(other, site))
      ? null
      : site
  }

  /** The flattest dry ground near water, with some chance mixed in. No setting changes it. */
  private bestSource(cell: Area): Point | undefined {
    const inner = grow(cell, SEARCH_STRIDE - CELL_MARGIN)
    const grid = gridOver({ ...inner, x1: inner.x1 + 1, z1: inner.z1 + 1 }, SEARCH_STRIDE)
    const { columns, rows } = grid
    const land = this.terrain.sample(grid)
    const judge = judgeOf(land)
    const candidates: { at: Point; score: number }[] = []
    for (let row = 1; row < rows - 1; row++) {
      for (let node = row * columns + 1; node < (row + 1) * columns - 1; node++) {
        if (!isHabitable(this.terrain, land, node)) continue
        const at: Point = [nodeX(grid, node), nodeZ(grid, node)]
        candidates.push({ at, score: judge(node, unit(hash2(~this.seed, ...at)) * CHANCE_BONUS) })
      }
    }
    candidates.sort((a, b) => b.score - a.score)
    return candidates.slice(0, SOURCES_TRIED).find(({ at }) => this.holdsSquare(at))?.at
  }

  /** A stream or a cliff can lie between the samples of the search. */
  private holdsSquare([x, z]: Point): boolean {
    const land = this.terrain.sample(gridAround(x, z, SQUARE_PROBE, SQUARE_PROBE))
    const dry = land.height.every((_, node) => !isWet(land, node))
    return (
      dry &&
      Math.max(...land.height) - Math.min(...land.height) <= SQUARE_PROBE &&
      !this.terrain.limits.squareFault([x, z])
    )
  }
}
