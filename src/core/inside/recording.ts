/** Records the planner as it lays out a village, as plain data. */
import { interpolate, nodeX, nodeZ } from '../generate/grid.ts'
import { landStage } from '../generate/land/index.ts'
import { areaAround } from '../generate/plane.ts'
import { wayLevel, type Land } from '../generate/samples.ts'
import type { Ground } from '../generate/villages/ground.ts'
import { villageStage } from '../generate/villages/index.ts'
import { surveyFill, surveyGrid } from '../generate/villages/site.ts'
import type { Way } from '../generate/villages/way.ts'
import type { Subject } from '../instruments/subject.ts'
import type { Area, Vec3 } from '../math/geometry.ts'

export interface Street {
  readonly points: readonly Vec3[]
  readonly width: number
}

/** One thing that the planner did. Places are the top blocks of the ground, or of the grade. */
export type Beat =
  | {
      readonly kind: 'flood'
      readonly stride: number
      /** In the order in which they were reached. Water is crossed, but is no good to build on. */
      readonly cells: readonly { readonly at: Vec3; readonly good: boolean }[]
    }
  | {
      readonly kind: 'level'
      readonly stride: number
      readonly cells: readonly { readonly at: Vec3; readonly rise: number }[]
    }
  | {
      readonly kind: 'search'
      readonly stride: number
      readonly purpose: 'main' | 'side' | 'country'
      readonly tried: readonly Vec3[]
      readonly goal: Vec3
      readonly street: Street
    }
  | {
      readonly kind: 'plot'
      readonly label: string
      readonly footprint: Area
      readonly y: number
      readonly height: number
    }
  | { readonly kind: 'prune'; readonly streets: readonly Street[] }

export interface Recording {
  readonly name: string
  readonly source: Vec3
  readonly square: Area
  readonly beats: readonly Beat[]
}

function topOf(land: Land, node: number): Vec3 {
  return [nodeX(land.grid, node), wayLevel(land, node), nodeZ(land.grid, node)]
}

function floodOf(land: Land, reached: readonly number[], buildable: Uint8Array): Beat {
  const cells = [...new Set(reached)].map((node) => ({ at: topOf(land, node), good: buildable[node] === 1 }))
  return { kind: 'flood', stride: land.grid.stride, cells }
}

/** Null if no village stands on that source. */
export function recordVillage(
  { generator, input }: Subject,
  [x, z]: readonly [number, number],
): Recording | null {
  const villages = generator.stage(villageStage, input)
  const site = villages.sites(areaAround(x, z, 0)).at(0)
  if (!site) return null
  const surveyed = generator.stage(landStage, input).sample(surveyGrid(x, z, site.radius))
  const order: number[] = []
  const good = surveyFill(surveyed, site, order)
  const beats = [floodOf(surveyed, order, good)]

  let ground!: Ground
  let grade: Float32Array
  let search: { goal: number; main: boolean; tried: number[] }
  const onGrade = (node: number): Vec3 => [nodeX(ground.grid, node), grade[node], nodeZ(ground.grid, node)]
  const streetOf = ({ points, width }: Way): Street => ({
    points: points.map(([east, south]) => [east, interpolate(ground.grid, grade, east, south), south]),
    width,
  })
  villages.retrace(site, {
    flooded(found, reached) {
      ground = found
      beats.push(floodOf(ground.land, reached, ground.buildable))
    },
    graded(planned) {
      grade = planned
      const cells = [...ground.buildable.keys()]
        .filter((node) => ground.buildable[node])
        .map((node) => ({ at: topOf(ground.land, node), rise: grade[node] - wayLevel(ground.land, node) }))
      beats.push({ kind: 'level', stride: ground.grid.stride, cells })
    },
    searching(goal, aim) {
      search = { goal, main: aim === 'square', tried: [] }
    },
    tried: (node) => void search.tried.push(node),
    laid(way) {
      beats.push({
        kind: 'search',
        stride: ground.grid.stride,
        purpose: beats.some(({ kind }) => kind === 'prune') ? 'country' : search.main ? 'main' : 'side',
        tried: search.tried.map(onGrade),
        goal: onGrade(search.goal),
        street: streetOf(way),
      })
    },
    built({ design, footprint, placement }) {
      beats.push({ kind: 'plot', label: design.kind.label, footprint, y: placement.y, height: design.height })
    },
    pruned: (ways) => void beats.push({ kind: 'prune', streets: ways.map(streetOf) }),
  })
  return { name: site.name, source: [x, site.y, z], square: ground.square, beats }
}
