import type { WorldDocument } from '../../core/document/document.ts'
import { editAt, withChanges } from '../../core/document/edits.ts'
import type { History } from '../../core/document/history.ts'
import type { Fall } from '../../core/edit/gravity.ts'
import type { Meshed } from './meshed.ts'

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
  /** It waits, unseen, until its old place has left the mesh. */
  phase: 'new' | 'meshed' | 'falling' | 'landed'
}

/**
 * The blocks that are on their way down. The document holds each at its landing place from the start,
 * so that one undo puts all back; only the picture waits for them.
 */
export class Airborne {
  blocks: FallingBlock[] = []

  get falling(): boolean {
    return this.blocks.some(({ phase }) => phase === 'falling')
  }

  add(falls: readonly Fall[]): void {
    const below = new Map<string, number>()
    for (const fall of falls) {
      const [x, y, z] = fall.from
      const rank = below.get(`${x},${z}`) ?? 0
      below.set(`${x},${z}`, rank + 1)
      this.blocks.push({ fall, y, age: -rank * STAGGER, phase: 'new' })
    }
  }

  /** The document as it should be drawn. An undo calls off every fall, and any other change those that it covers. */
  shown({ document, future }: History): WorldDocument {
    if (future.length > 0) this.blocks = []
    this.blocks = this.blocks.filter(({ fall }) => editAt(document.edits, ...fall.to) === fall.state)
    const empty = this.blocks
      .filter(({ phase }) => phase !== 'landed')
      .map(({ fall }) => ({ at: fall.to, state: fall.displaced }))
    return empty.length > 0 ? { ...document, edits: withChanges(document.edits, empty) } : document
  }

  /** Returns whether any block landed. */
  advance(seconds: number): boolean {
    let landed = false
    for (const block of this.blocks) {
      if (block.phase === 'meshed' || block.phase === 'landed') continue
      const { from, to } = block.fall
      block.age += Math.min(seconds, LONGEST_STEP)
      block.y = Math.max(to[1], from[1] - (GRAVITY / 2) * Math.max(block.age, 0) ** 2)
      block.phase = block.y === to[1] ? 'landed' : 'falling'
      landed ||= block.phase === 'landed'
    }
    return landed
  }

  /** Call before each frame. It sees to it that each block is drawn once: in the mesh, or on its own. */
  follow({ infoAt, current }: Meshed): void {
    this.blocks = this.blocks.filter(
      ({ fall, phase }) => phase !== 'landed' || (!current && infoAt(fall.to)?.text === fall.displaced),
    )
    for (const block of this.blocks) {
      if (block.phase !== 'new' && block.phase !== 'meshed') continue
      block.phase = !current && infoAt(block.fall.from)?.text === block.fall.state ? 'meshed' : 'new'
    }
  }
}
