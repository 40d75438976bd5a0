/** Cuts, fills and paves the land to what has been marked out on it. */
import type { Pin } from '../../document/shaping.ts'
import { intersection } from '../../math/geometry.ts'
import { hash2, unit } from '../../math/hash.ts'
import { clamp, lerp, smoothstep } from '../../math/scalar.ts'
import { MIN_Y } from '../../voxels/coords.ts'
import { forEachNode, interpolate, nodeX, nodeZ } from '../grid.ts'
import { HIGHEST_GROUND, LOWEST_GROUND } from '../land/settings.ts'
import { Claim, isWet, type Groundworks, type Land } from '../samples.ts'
import { pinArea } from '../shaping/active.ts'
import { columnOf } from '../shaping/pinnedGround.ts'
import { housesOn } from './limits.ts'
import { BANK, markOut, UNLEVELLED, Use, type Markings } from './markings.ts'
import { MATERIALS } from './materials.ts'
import type { Works } from './plans.ts'
import { siteArea } from './sites.ts'

/** A bank is this many blocks wide for each that it rises, up to `BANK`. */
const BANK_RUN = 2

export interface Earthworks extends Groundworks {
  readonly markings: Markings
}

export function isPaved(use: number): boolean {
  return use >= Use.Road && use <= Use.Doorstep
}

export function shapeLand(land: Land, works: Works): Earthworks {
  const { grid } = land
  const markings = markOut(grid, works)
  const open = new Float32Array(land.height)

  for (const village of works.villages) {
    const { site, grid: lattice, grade, levelling } = village.layout

    forEachNode(grid, siteArea(site), (node, x, z) => {
      const share = interpolate(lattice, levelling, x, z)
      if (share > 0) open[node] = lerp(open[node], interpolate(lattice, grade, x, z), share)
    })
  }

  const { use, level, claim, style, bankDistance, bankLevels, bankWeights } = markings
  const height = land.height.slice()
  const paving = new Uint16Array(height.length)
  for (let node = 0; node < height.length; node++) {
    if (use[node] === Use.Open && bankWeights[node] === 0 && open[node] === height[node]) continue
    if (use[node] >= Use.Road) claim[node] = Claim.Built
    if (isWet(land, node) || land.height[node] < MIN_Y) continue
    let y = open[node]
    if (use[node] !== Use.Open) y = level[node] === UNLEVELLED ? land.height[node] : level[node]
    else if (bankWeights[node] > 0) {
      const banked = bankLevels[node] / bankWeights[node]
      const width = Math.min(BANK, 1 + BANK_RUN * Math.abs(banked - y))
      y = lerp(banked, y, smoothstep(0, width, bankDistance[node]))
    }
    y = Math.round(y)
    height[node] = y < height[node] ? Math.min(height[node], Math.max(y, waterBeside(land, node))) : y
    if (isPaved(use[node])) {
      const { square, road, street } = MATERIALS[style[node]]
      const blocks = use[node] === Use.Square ? square : use[node] === Use.Road ? road : street
      const x = nodeX(grid, node)
      const z = nodeZ(grid, node)
      paving[node] = blocks[isWorn(x, z, use[node]) ? (hash2(1, x, z) >>> 0) % blocks.length : 0]
    }
  }
  const earthworks = { height, paving, claim, markings }
  for (const pin of works.held) holdGround(land, earthworks, pin)
  return earthworks
}

/** Gives a pin the levelling that it had, in place of any other. */
function holdGround(land: Land, { height, claim, markings }: Earthworks, pin: Pin): void {
  const area = pinArea(pin)
  forEachNode(land.grid, area, (node, x, z) => {
    markings.wallFrom[node] = 0
    if (isWet(land, node) || land.height[node] < MIN_Y) return
    const y = clamp(land.height[node] + pin.layers.works[columnOf(x, z)], LOWEST_GROUND, HIGHEST_GROUND)
    height[node] = Math.max(y, Math.min(land.height[node], waterBeside(land, node)))
  })
  for (const { footprint } of housesOn([pin]))
    forEachNode(land.grid, intersection(footprint, area), (node) => (claim[node] = Claim.Built))
}

/** Paving is mostly its first block. The others come in patches, more of them in town. */
function isWorn(x: number, z: number, use: number): boolean {
  const share = use === Use.Square ? 0.8 : use === Use.Road ? 0.15 : 0.35
  return unit(hash2(0, (x + (z & 1)) >> 2, (z + (x & 1)) >> 2)) < share
}

/** The y of the highest water that a dry column holds back, or that would cover it if it sank. */
function waterBeside(land: Land, node: number): number {
  const { columns } = land.grid
  const column = node % columns
  const top = (other: number): number => (isWet(land, other) ? land.water[other] - 1 : MIN_Y)
  return Math.max(
    land.water[node] - 1,
    column > 0 ? top(node - 1) : MIN_Y,
    column < columns - 1 ? top(node + 1) : MIN_Y,
    node >= columns ? top(node - columns) : MIN_Y,
    node + columns < land.height.length ? top(node + columns) : MIN_Y,
  )
}
