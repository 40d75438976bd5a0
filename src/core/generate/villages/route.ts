import { length } from '../plane.ts'

/** A* over a grid, in eight directions. */
import FlatQueue from 'flatqueue'

export interface RouteMap {
  readonly columns: number
  /** What a step onto each node costs: 1 on open ground, less on a road, more over water, Infinity if barred. */
  readonly toll: Float32Array
  readonly height: Float32Array
  /** The cost of a step's rise, squared. */
  readonly slopeCost: number
  /** Steps that rise or fall by more are barred. */
  readonly steepest: number
  /** The cost of turning by an eighth. A quarter turn costs four times as much, and sharper ones are barred. */
  readonly turnCost: number
  /** The length of a diagonal step. Above the true one, routes favour the axes, as houses do. */
  readonly diagonal: number
}

const STEP_X = [1, 1, 0, -1, -1, -1, 0, 1]
const STEP_Z = [0, 1, 1, 1, 0, -1, -1, -1]

const open = new FlatQueue<number>()

/**
 * The nodes of a cheap way from `start` towards `goal`, up to the first that `arrived` accepts. The estimate
 * assumes open ground, so a road's discount draws in the routes that pass near it, and not distant ones.
 */
export function findRoute(
  map: RouteMap,
  start: number,
  goal: number,
  arrived: (node: number) => boolean,
): number[] | undefined {
  const { columns, toll, height, slopeCost, steepest, turnCost, diagonal } = map
  const rows = toll.length / columns
  const goalColumn = goal % columns
  const goalRow = (goal - goalColumn) / columns
  const cost = new Float32Array(toll.length).fill(Infinity)
  const heading = new Uint8Array(toll.length)
  const done = new Uint8Array(toll.length)
  cost[start] = 0
  open.clear()
  open.push(start, 0)
  for (let node = open.pop(); node !== undefined; node = open.pop()) {
    if (done[node]) continue
    done[node] = 1
    if (arrived(node)) return retrace(heading, columns, start, node)
    const column = node % columns
    const row = (node - column) / columns
    const first = node === start
    for (let turn = first ? -4 : -2; turn <= (first ? 3 : 2); turn++) {
      const direction = (heading[node] + turn) & 7
      const nextColumn = column + STEP_X[direction]
      const nextRow = row + STEP_Z[direction]
      if (nextColumn < 0 || nextColumn >= columns || nextRow < 0 || nextRow >= rows) continue
      const next = nextRow * columns + nextColumn
      if (done[next]) continue
      const run = direction & 1 ? diagonal : 1
      const rise = height[next] - height[node]
      if (Math.abs(rise) > steepest * run) continue
      const total =
        cost[node] + run * toll[next] + (slopeCost * rise * rise) / run + (first ? 0 : turnCost * turn * turn)
      if (total >= cost[next]) continue
      cost[next] = total
      heading[next] = direction
      open.push(next, total + length(nextColumn - goalColumn, nextRow - goalRow))
    }
  }
  return undefined
}

function retrace(heading: Uint8Array, columns: number, start: number, end: number): number[] {
  const nodes = [end]
  for (let node = end; node !== start; nodes.push(node)) {
    node -= STEP_Z[heading[node]] * columns + STEP_X[heading[node]]
  }
  return nodes.reverse()
}
