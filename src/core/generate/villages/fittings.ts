/** What is built on the shaped ground, block by block: steps, bridges, railings, retaining walls and lamps. */
import { contains, type Area } from '../../math/geometry.ts'
import type { Volume } from '../../voxels/volume.ts'
import { forEachNode, nearestNode } from '../grid.ts'
import { Claim, isWet, type Land, type PropSink } from '../samples.ts'
import { drawLamp, type BuildingStyle } from './buildings/index.ts'
import { isPaved, type Earthworks } from './earthworks.ts'
import { Use, type Markings } from './markings.ts'
import { MATERIALS } from './materials.ts'
import type { Works } from './plans.ts'

const PIER_SPACING = 4
/** The deepest that a retaining wall is faced. */
const TALLEST_WALL = 16

type Lamp = readonly [style: BuildingStyle, x: number, y: number, z: number]

export interface Fittings {
  /** Five numbers for each run of one block up a column: x, z, the first y, the y after the last, the block. */
  readonly runs: readonly number[]
  readonly lamps: readonly Lamp[]
}

/** The land is sampled block by block, over the area and one block around it. */
export function planFittings(
  land: Land,
  { height, markings }: Earthworks,
  works: Works,
  area: Area,
): Fittings {
  const { use, level, style, wallFrom } = markings
  const { columns } = land.grid
  /** In the order of `FACINGS`. */
  const sides = [-columns, 1, columns, -1]
  const runs: number[] = []
  const wayY = (node: number): number =>
    isWet(land, node) ? Math.max(level[node], land.water[node]) : height[node]
  const isRailing = (node: number): boolean => use[node] === Use.Kerb && isWet(land, node)

  const step = (node: number, x: number, z: number): void => {
    const y = wayY(node)
    const higher: number[] = []
    for (const side of sides) {
      const rise = isPaved(use[node + side]) ? wayY(node + side) - y : 0
      // A step here would be two blocks above that neighbour.
      if (rise < 0) return
      if (rise === 1) higher.push(side)
    }
    if (higher.length === 0) return
    const { stairs, slab, deckStairs, deckSlab, deck, retaining } = MATERIALS[style[node]]
    const wet = isWet(land, node)
    // Stairs suit a straight flight. Where the edge runs slantwise, slabs follow it better.
    const aside = Math.abs(higher[0]) === 1 ? columns : 1
    const straight =
      higher.length === 1 &&
      [aside, -aside].every(
        (side) => !isPaved(use[node + side + higher[0]]) || wayY(node + side + higher[0]) > y,
      )
    const block = straight ? (wet ? deckStairs : stairs)[sides.indexOf(higher[0])] : wet ? deckSlab : slab
    runs.push(x, z, y, y + 1, wet ? deck : retaining, x, z, y + 1, y + 2, block)
  }

  const bridge = (node: number, x: number, z: number): void => {
    const { deck, post, railing } = MATERIALS[style[node]]
    const y = wayY(node)
    runs.push(x, z, y, y + 1, deck)
    if (!isRailing(node)) {
      const inner =
        x % PIER_SPACING === 0 && z % PIER_SPACING === 0 && !sides.some((side) => isRailing(node + side))
      if (inner) runs.push(x, z, height[node] + 1, y, post)
      return
    }
    const joins = sides.reduce((bits, side, i) => bits | (isRailing(node + side) ? 1 << i : 0), 0)
    runs.push(x, z, y + 1, y + 2, railing[joins])
    const alongX = isRailing(node + 1) || isRailing(node - 1)
    if ((alongX ? x : z) % PIER_SPACING === 0) runs.push(x, z, height[node] + 1, y + 1, post)
  }

  /** Faces a column that stands above a neighbour, if either of them is part of the works. */
  const wall = (node: number, x: number, z: number): void => {
    let foot = height[node]
    let builder = node
    for (let i = 0; i < sides.length; i++) {
      const other = node + sides[i]
      const works = wallFrom[node] > 0 ? node : other
      if (wallFrom[works] === 0 || height[other] >= foot) continue
      // A single step is left to the grass, except at the edge of a walled terrace.
      const least = isPaved(use[node]) || isPaved(use[other]) ? Math.max(2, wallFrom[works]) : wallFrom[works]
      if (height[node] - height[other] < least) continue
      foot = height[other]
      builder = works
    }
    if (foot === height[node]) return
    const top = use[node] === Use.Plot || isPaved(use[node]) ? height[node] : height[node] + 1
    runs.push(x, z, Math.max(foot + 1, top - TALLEST_WALL), top, MATERIALS[style[builder]].retaining)
  }

  forEachNode(land.grid, area, (node, x, z) => {
    if (markings.claim[node] === Claim.None) return
    if (!isWet(land, node)) wall(node, x, z)
    else if (isPaved(use[node]) || isRailing(node)) bridge(node, x, z)
    if (use[node] === Use.Road || use[node] === Use.Street) step(node, x, z)
  })

  const lamps: Lamp[] = []
  for (const { layout } of works.villages) {
    for (const [x, z] of layout.lamps) {
      if (!contains(area, x, z)) continue
      const node = nearestNode(land.grid, x, z)
      const inTheWay = use[node] >= Use.Road && use[node] !== Use.Square
      const afloat = isWet(land, node) && use[node] !== Use.Square && !isRailing(node)
      if (!inTheWay && !afloat) lamps.push([layout.site.style, x, wayY(node), z])
    }
  }
  return { runs, lamps }
}

export function drawFittings(volume: Volume, { runs, lamps }: Fittings): void {
  for (let i = 0; i < runs.length; i += 5)
    volume.fill(runs[i], runs[i + 1], runs[i + 2], runs[i + 3], runs[i + 4])
  for (const lamp of lamps) drawLamp(volume, ...lamp)
}

/** Boxes that stand in for the decks of bridges in an area, from land that is sampled at its cells' middles. */
export function bridgeProps(land: Land, markings: Markings, area: Area, sink: PropSink): void {
  const { use, level, style } = markings
  const half = land.grid.stride / 2
  forEachNode(land.grid, area, (node, x, z) => {
    if (!isPaved(use[node]) || !isWet(land, node)) return
    const y = Math.max(level[node], land.water[node])
    sink(x - half, y, z - half, x + half, y + 1, z + half, MATERIALS[style[node]].deck)
  })
}
