import { builtInBlock } from '../../../../blocks/registry.ts'
import { Form } from '../../../../blocks/types.ts'
import type { Model } from '../data/model.ts'
import type { Style } from '../data/styles.ts'
import { Dice } from '../dice.ts'
import type { Layout } from '../layout/layout.ts'
import { inRect, quartersOf, STEP, turn } from '../layout/rect.ts'
import type { Facing } from '../types.ts'
import { orient, resolveBlock, withProperties } from './states.ts'

/** The lowest y that a building draws by itself: a boat's hull, the bed of a well. */
export const LOWEST = -1

/** A template (see `Materials`) or an id. */
export type Block = string | number

/** Calls `visit` for each letter of a model that faces `facing`, with its front row's first cell at (x, z). */
export function eachLetter(
  { layers, base = 1 }: Model,
  [x, y, z]: readonly [number, number, number],
  facing: Facing,
  visit: (x: number, y: number, z: number, letter: string) => void,
): void {
  const [rightX, rightZ] = STEP[turn(facing, 1)]
  const [backX, backZ] = STEP[turn(facing, 2)]
  layers.forEach((layer, up) => {
    let right = 0
    let back = 0
    for (const letter of layer) {
      if (letter === ' ') [right, back] = [-1, back + 1]
      else if (letter !== '.')
        visit(x + right * rightX + back * backX, y + base + up, z + right * rightZ + back * backZ, letter)
      right++
    }
  })
}

/** The blocks of one building while they are drawn, in its layout's coordinates. Height is the fastest axis. */
export class Canvas {
  readonly layout: Layout
  readonly style: Style
  readonly dice: Dice
  readonly blocks: Uint16Array
  readonly columnHeight: number
  /** Cells that later parts must leave alone: where people walk, and chimneys. */
  private readonly reserved: Uint8Array
  private readonly ids = new Map<string, number>()

  constructor(layout: Layout, style: Style) {
    const { x0, z0, x1, z1 } = layout.bounds
    this.layout = layout
    this.style = style
    this.dice = new Dice(layout.seed)
    this.columnHeight = layout.height - LOWEST
    this.blocks = new Uint16Array((x1 - x0 + 1) * (z1 - z0 + 1) * this.columnHeight)
    this.reserved = new Uint8Array(this.blocks.length)
  }

  id(block: Block): number {
    if (typeof block === 'number') return block
    let id = this.ids.get(block)
    if (id === undefined) this.ids.set(block, (id = resolveBlock(block, this.layout.materials)))
    return id
  }

  /** A block laid along an axis, if it is a log. */
  laid(block: string, axis: 'x' | 'z'): number {
    const key = `${block} ${axis}`
    let id = this.ids.get(key)
    if (id === undefined) this.ids.set(key, (id = withProperties(this.id(block), { axis })))
    return id
  }

  /** A block whose text faces north, turned to face another way. */
  facing(block: Block, facing: Facing): number {
    return orient(this.id(block), quartersOf(facing))
  }

  /** Air outside the bounds. */
  get(x: number, y: number, z: number): number {
    const index = this.index(x, y, z)
    return index < 0 ? 0 : this.blocks[index]
  }

  isSolid(x: number, y: number, z: number): boolean {
    return builtInBlock(this.get(x, y, z)).shape.form === Form.Opaque
  }

  isReserved(x: number, y: number, z: number): boolean {
    return this.reserved[this.index(x, y, z)] === 1
  }

  /** Inside the bounds, empty, and not reserved. */
  isFree(x: number, y: number, z: number): boolean {
    const index = this.index(x, y, z)
    return index >= 0 && this.blocks[index] === 0 && this.reserved[index] === 0
  }

  put(x: number, y: number, z: number, block: Block): void {
    const index = this.index(x, y, z)
    if (index < 0) throw new Error(`A block at ${x}, ${y}, ${z} lies outside its building's layout.`)
    this.blocks[index] = this.id(block)
  }

  /** Fills a column from `y0` to `y1`, both included. */
  pillar(x: number, y0: number, y1: number, z: number, block: Block): void {
    for (let y = y0; y <= y1; y++) this.put(x, y, z, block)
  }

  /** Puts a block only where the cell is free, and says whether it was. */
  add(x: number, y: number, z: number, block: Block): boolean {
    const free = this.isFree(x, y, z)
    if (free) this.put(x, y, z, block)
    return free
  }

  reserve(x: number, y0: number, y1: number, z: number): void {
    for (let y = y0; y <= y1; y++) this.reserved[this.index(x, y, z)] = 1
  }

  stamp(model: Model, x: number, y: number, z: number, facing: Facing = 'north'): void {
    eachLetter(model, [x, y, z], facing, (cellX, cellY, cellZ, letter) => {
      const entry = model.legend[letter]
      if (entry === undefined) throw new Error(`A model uses "${letter}", which its legend lacks.`)
      this.put(
        cellX,
        cellY,
        cellZ,
        this.facing(typeof entry === 'string' ? entry : this.dice.pick(entry), facing),
      )
    })
  }

  private index(x: number, y: number, z: number): number {
    const { bounds, height } = this.layout
    if (!inRect(bounds, x, z) || y < LOWEST || y >= height) return -1
    return ((z - bounds.z0) * (bounds.x1 - bounds.x0 + 1) + x - bounds.x0) * this.columnHeight + y - LOWEST
  }
}
