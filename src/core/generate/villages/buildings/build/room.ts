import type { Storey } from '../layout/layout.ts'
import { eachCell, inRect, inset } from '../layout/rect.ts'
import type { Canvas } from './canvas.ts'
import { isTaken } from './shell.ts'

export type Cell = readonly [x: number, z: number]

const BLOCKED = 0
const FREE = 1
/** One must be able to walk here: inside a door, at the end of stairs, in front of a chest. */
const KEPT = 2

/** The floor of one storey as it fills up. It refuses anything that would cut a kept cell off from the others. */
export class Room {
  readonly storey: Storey
  /** Every cell inside the walls. */
  readonly cells: Cell[] = []
  private readonly width: number
  private readonly states: Uint8Array

  constructor(canvas: Canvas, storey: Storey) {
    const { outline, floor } = storey
    this.storey = storey
    this.width = outline.x1 - outline.x0 + 1
    this.states = new Uint8Array(this.width * (outline.z1 - outline.z0 + 1))
    eachCell(outline, (x, z) => {
      if (inset(outline, x, z) <= 0 || isTaken(canvas, storey, x, z)) return
      this.cells.push([x, z])
      if (canvas.get(x, floor + 1, z) === 0)
        this.states[this.index([x, z])] = canvas.isReserved(x, floor + 1, z) ? KEPT : FREE
    })
  }

  isWall([x, z]: Cell): boolean {
    return inset(this.storey.outline, x, z) === 0
  }

  isFree(cell: Cell): boolean {
    return this.state(cell) === FREE
  }

  isOpen(cell: Cell): boolean {
    return this.state(cell) !== BLOCKED
  }

  /** Whether `cells` could be filled, with `access` still reached. */
  fits(cells: readonly Cell[], access?: Cell): boolean {
    if (!cells.every((cell) => this.isFree(cell))) return false
    const states = this.states.slice()
    for (const cell of cells) states[this.index(cell)] = BLOCKED
    if (access) {
      if (!this.isOpen(access) || states[this.index(access)] === BLOCKED) return false
      states[this.index(access)] = KEPT
    }
    // Walls border the floor, so a step never leaves the array.
    const queue = [states.indexOf(KEPT)]
    for (const at of queue) {
      if (!states[at]) continue
      states[at] = BLOCKED
      queue.push(at - 1, at + 1, at - this.width, at + this.width)
    }
    return !states.includes(KEPT)
  }

  fill(cells: readonly Cell[], access?: Cell): void {
    for (const cell of cells) this.states[this.index(cell)] = BLOCKED
    if (access) this.states[this.index(access)] = KEPT
  }

  private state(cell: Cell): number {
    return inRect(this.storey.outline, cell[0], cell[1]) ? this.states[this.index(cell)] : BLOCKED
  }

  private index([x, z]: Cell): number {
    return (z - this.storey.outline.z0) * this.width + x - this.storey.outline.x0
  }
}
