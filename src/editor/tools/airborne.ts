import type { WorldDocument } from '../../core/document/document.ts'
import { editAt, withChanges } from '../../core/document/edits.ts'
import type { History } from '../../core/document/history.ts'
import type { Fall } from '../../core/edit/gravity.ts'

/** In blocks per second squared. */
const GRAVITY = 24
/** Each block of a column lets go this long after the one beneath it, in seconds. */
const STAGGER = 0.07
/** A slow frame advances a fall by no more than this, so that it is seen however slow the drawing. */
const LONGEST_STEP = 0.12

export interface FallingBlock {
  readonly fall: Fall
  y: number
  /** Seconds since it let go. */
  age: number
  landed: boolean
}

/**
 * The blocks that are on their way down. The document holds each at its landing place from the start,
 * so that one undo puts all back; only the picture waits for them.
 */
export class Airborne {
  blocks: FallingBlock[] = []

  get falling(): boolean {
    return this.blocks.some(({ landed }) => !landed)
  }

  add(falls: readonly Fall[]): void {
    this.blocks.push(...falls.map((fall, i) => ({ fall, y: fall.from[1], age: -i * STAGGER, landed: false })))
  }

  /** The document as it should be drawn. An undo calls off every fall, and any other change those that it covers. */
  shown({ document, future }: History): WorldDocument {
    if (future.length > 0) this.blocks = []
    this.blocks = this.blocks.filter(({ fall }) => editAt(document.edits, ...fall.to) === fall.state)
    const empty = this.blocks
      .filter(({ landed }) => !landed)
      .map(({ fall }) => ({ at: fall.to, state: fall.displaced }))
    return empty.length > 0 ? { ...document, edits: withChanges(document.edits, empty) } : document
  }

  /** Returns whether any block landed. */
  advance(seconds: number): boolean {
    let landed = false
    for (const block of this.blocks) {
      if (block.landed) continue
      const { from, to } = block.fall
      block.age += Math.min(seconds, LONGEST_STEP)
      block.y = Math.max(to[1], from[1] - (GRAVITY / 2) * Math.max(block.age, 0) ** 2)
      block.landed = block.y === to[1]
      landed ||= block.landed
    }
    return landed
  }

  /** Call once the mesh holds the blocks that have landed. */
  dropLanded(): void {
    this.blocks = this.blocks.filter(({ landed }) => !landed)
  }
}
