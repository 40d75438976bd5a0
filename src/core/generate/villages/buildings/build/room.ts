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

  /** Half of the floor is taken. */
  isCrowded(): boolean {
    return 2 * this.cells.filter((cell) => this.isOpen(cell)).length <= this.cells.length
  }

  /** Whether `cells` could be filled, leaving `access` and all the rest of the floor within reach. */
  fits(cells: readonly Cell[], access?: Cell): boolean {
    return this.cutOff(cells, access)?.every((state) => state === BLOCKED) ?? false
  }

  /** Stairs are less particular: they may shut off a corner, as long as nothing there is kept. */
  fitsStairs(cells: readonly Cell[], access: Cell): boolean {
    return this.cutOff(cells, access)?.includes(KEPT) === false
  }

  fill(cells: readonly Cell[], access?: Cell): void {
    this.cutOff(cells, access)?.forEach((state, index) => {
      if (state !== BLOCKED) this.states[index] = BLOCKED
    })
    for (const cell of cells) this.states[this.index(cell)] = BLOCKED
    if (access) this.states[this.index(access)] = KEPT
  }

  /** The states of the cells that filling `cells` would put out of reach; nothing if they cannot be filled. */
  private cutOff(cells: readonly Cell[], access?: Cell): Uint8Array | undefined {
    if (!cells.every((cell) => this.isFree(cell)) || (access && !this.isOpen(access))) return undefined
    const states = this.states.slice()
    for (const cell of cells) states[this.index(cell)] = BLOCKED
    if (access) {
      if (states[this.index(access)] === BLOCKED) return undefined
      states[this.index(access)] = KEPT
    }
    // Walls border the floor, so a step never leaves the array.
    const queue = [states.indexOf(KEPT)]
    for (const at of queue) {
      if (!states[at]) continue
      states[at] = BLOCKED
      queue.push(at - 1, at + 1, at - this.width, at + this.width)
    }
    return states
  }

  private state(cell: Cell): number {
    return inRect(this.storey.outline, cell[0], cell[1]) ? this.states[this.index(cell)] : BLOCKED
  }

  private index([x, z]: Cell): number {
    return (z - this.storey.outline.z0) * this.width + x - this.storey.outline.x0
  }
}
