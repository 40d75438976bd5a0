import type { Biome } from '../document/recipe/biomes.ts'
import type { Recipe } from '../document/recipe/index.ts'
import { intersection, contains, grow, type Area, type Vec3 } from '../math/geometry.ts'
import { MIN_Y } from '../voxels/coords.ts'
import { forEachNode, gridArea, gridAround, gridOver, nearestNode } from './grid.ts'
import type { LandSampler } from './land/index.ts'
import { length } from './plane.ts'
import { isWet, standingLevel, type Land } from './samples.ts'
import type { Villages } from './villages/index.ts'

/** Where a world opens: a place to stand, and a camera. */
export interface Home {
  readonly spawn: Vec3
  readonly position: Vec3
  readonly target: Vec3
}

interface Site {
  readonly x: number
  readonly z: number
  readonly radius: number
}

interface View {
  readonly site: Site
  readonly dx: number
  readonly dz: number
  readonly score: number
}

/** The subject is sought this far from the origin, and judged with what lies this far behind it. */
const SEARCH = 700
const BACKDROP = 1400
const MAP_STRIDE = 64
const DIRECTIONS = [
  [1, 0],
  [0.92, 0.39],
  [0.71, 0.71],
  [0.39, 0.92],
].flatMap(([a, b]) => [
  [a, b],
  [-b, a],
  [-a, -b],
  [b, -a],
])

function levelAt(land: LandSampler, x: number, z: number): number {
  return standingLevel(land.sample(gridAround(Math.round(x), Math.round(z), 0, 1)), 0)
}

/** Rewards water close by, peaks that stand tall behind it, open ground, and nothing in the way. */
function judge(map: Land, biomes: readonly Biome[], site: Site, dx: number, dz: number): number {
  const ground = map.height[nearestNode(map.grid, site.x, site.z)]
  let wet = 0
  let near = 0
  let skyline = 0
  let clutter = 0
  for (let side = -2; side <= 2; side++) {
    let tallest = 0
    for (let ahead = -128; ahead <= BACKDROP; ahead += ahead < 400 ? MAP_STRIDE : 2 * MAP_STRIDE) {
      const distance = ahead + 200
      const across = side * distance * 0.24
      const i = nearestNode(map.grid, site.x + dx * ahead - dz * across, site.z + dz * ahead + dx * across)
      const rise = map.height[i] - ground
      if (ahead < 130)
        clutter +=
          Math.max(0, rise - 15) * 0.02 + (isWet(map, i) ? 0 : biomes[map.biome[i]].treeDensity * 0.12)
      else tallest = Math.max(tallest, (rise - 60) / (distance + 300))
      if (ahead < 0 || ahead > 400) continue
      near++
      if (isWet(map, i)) wet++
    }
    skyline += Math.min(tallest, 0.14)
  }
  const water = Math.min(wet / near / 0.25, (1 - wet / near) / 0.5, 1)
  return water * 3.5 + skyline * 8 - clutter + Math.min(site.radius, 90) / 45
}

/** Dry samples of the map, spread thinly, for a world without villages. */
function drySites(map: Land, search: Area): Site[] {
  const sites: Site[] = []
  forEachNode(map.grid, gridArea(map.grid), (node, x, z) => {
    if (!isWet(map, node)) sites.push({ x, z, radius: 60 })
  })
  const central = sites.filter(({ x, z }) => contains(search, x, z))
  const chosen = central.length > 0 ? central : sites
  return chosen.filter((_, i) => i % Math.ceil(chosen.length / 40) === 0)
}

/** The dry column nearest to a place, or the place itself if there is only water round it. */
function standNear(land: LandSampler, x: number, z: number): Vec3 {
  const around = land.sample(gridAround(x, z, 16, 1))
  let spawn: Vec3 = [x, levelAt(land, x, z), z]
  let nearest = Infinity
  forEachNode(around.grid, gridArea(around.grid), (node, columnX, columnZ) => {
    const distance = length(columnX - x, columnZ - z)
    if (around.height[node] < MIN_Y || isWet(around, node) || distance >= nearest) return
    nearest = distance
    spawn = [columnX, around.height[node] + 1, columnZ]
  })
  return spawn
}

/** Looks at the spawn from behind and above, clear of any hill between. */
function frame(
  land: LandSampler,
  spawn: Vec3,
  dx: number,
  dz: number,
  distance: number,
  pitch: number,
): Home {
  const [x, y, z] = spawn
  let lift = distance * pitch
  for (let share = 0.4; share < 1.15; share += 0.1) {
    const ground = levelAt(land, x - dx * distance * share, z - dz * distance * share)
    lift = Math.max(lift, (ground + 16 - y) / share)
  }
  // Aiming above the subject leaves room for the skyline.
  const target: Vec3 = [x, y + Math.round(lift * (pitch < 0.5 ? 0.35 : 0)), z]
  return {
    spawn,
    position: [Math.round(x - dx * distance), Math.round(y + lift), Math.round(z - dz * distance)],
    target,
  }
}

/** Looks at a spawn that the designer has placed, from the side where least is in the way. */
export function homeAt(land: LandSampler, spawn: Vec3): Home {
  const views = DIRECTIONS.map(([dx, dz]) => frame(land, spawn, dx, dz, 70, 0.5))
  return views.reduce((best, view) => (view.position[1] < best.position[1] ? view : best))
}

/** Finds the handsomest view near the origin, or on a heightmap: of a village if there is one, else of dry land. */
export function findHome(recipe: Recipe, land: LandSampler, villages: Villages, pictured?: Area): Home {
  const { shape, size } = recipe.terrain.bounds
  const { x, z } = pictured && shape === 'endless' ? recipe.terrain.heightmap : { x: 0, z: 0 }
  const square = (reach: number): Area => grow({ x0: x, z0: z, x1: x, z1: z }, reach)
  const search = pictured && shape === 'endless' ? intersection(square(SEARCH), pictured) : square(SEARCH)
  if (shape !== 'endless' && size <= 700)
    return frame(land, standNear(land, 0, 0), -0.6, -0.8, size * 1.15, 0.65)
  const map = land.overview(
    gridOver(square(Math.ceil((SEARCH + BACKDROP) / MAP_STRIDE) * MAP_STRIDE), MAP_STRIDE),
  )
  const settled = villages.sites(search)
  const sites =
    settled.length > 0
      ? settled
      : drySites(map, search).filter(({ x, z }) => map.height[nearestNode(map.grid, x, z)] >= MIN_Y)
  let best: View = { site: { x, z, radius: 60 }, dx: 0, dz: -1, score: -Infinity }
  for (const site of sites) {
    for (const [dx, dz] of DIRECTIONS) {
      // The afternoon sun stands in the west, and land looks best with it to one side or behind.
      const score = judge(map, recipe.biomes.list, site, dx, dz) + Math.min(dx, 0.3) * 0.7
      if (score > best.score) best = { site, dx, dz, score }
    }
  }
  const { site, dx, dz } = best
  const village = villages.sites({ x0: site.x, z0: site.z, x1: site.x + 1, z1: site.z + 1 }).at(0)
  return frame(
    land,
    village ? villages.centre(village) : standNear(land, site.x, site.z),
    dx,
    dz,
    90 + Math.min(site.radius, 100) * 0.8,
    0.33,
  )
}
