import type { BlockInfo } from '../../core/blocks/registry.ts'
import type { WorldDocument } from '../../core/document/document.ts'
import { withChanges } from '../../core/document/edits.ts'
import type { Vec3 } from '../../core/math/geometry.ts'
import { clamp, smoothstep } from '../../core/math/scalar.ts'
import { isHinged, isOpen, leavesOf, type Leaf } from '../../core/walk/hinges.ts'
import type { WorldReader } from '../../engine/worldReader.ts'
import type { Meshed } from '../tools/meshed.ts'

const SWING_SECONDS = 0.28
/** A slow frame advances a swing by no more than this, so that it is seen however slow the drawing. */
const LONGEST_STEP = 0.1

export interface Swing {
  /** Both halves of a door, or the one place of a gate or trapdoor. */
  readonly places: readonly Vec3[]
  /** Its leaves as they stand when it is open. */
  parts: readonly (Leaf & { readonly at: Vec3; readonly state: string })[]
  /** From 0, shut, to 1, and the one of those that the document has. */
  openness: number
  goal: number
  /** It is out of the mesh, and so must be drawn on its own. */
  drawn: boolean
  /** There is no mesh for it to leave, so it ends at once. */
  unseen: boolean
}

/** How much of the turn from open to shut is made. */
export function shutShare({ openness }: Swing): number {
  return 1 - smoothstep(0, 1, openness)
}

function isMoving({ openness, goal }: Swing): boolean {
  return openness !== goal
}

/** Takes a door's parts from its halves, if they are open. */
function shape(door: Swing, halves: readonly BlockInfo[]): void {
  if (!isOpen(halves[0]) || door.parts[0]?.state === halves[0].text) return
  door.parts = halves.flatMap((half, i) =>
    leavesOf(half).map((leaf) => ({ ...leaf, at: door.places[i], state: half.text })),
  )
}

/**
 * The doors, gates and trapdoors that are swinging. The document has each one's new state from the start, so that
 * it is one undo step; only the picture waits. A swing heads for whatever the document has, so a second click or
 * an undo turns it back.
 */
export class Swings {
  doors: Swing[] = []

  get turning(): boolean {
    return this.doors.some((door) => door.drawn && isMoving(door))
  }

  /** Starts from the pose that is on show. Too far off to be drawn block by block, a door just changes. */
  add(places: readonly Vec3[], { infoAt }: Meshed): void {
    const halves = places.flatMap((at) => infoAt(at) ?? []).filter(isHinged)
    const known = this.doors.some((door) => door.places[0].join() === places[0].join())
    if (known || halves.length < places.length) return
    const openness = Number(isOpen(halves[0]))
    const door: Swing = { places, parts: [], openness, goal: openness, drawn: false, unseen: false }
    shape(door, halves)
    this.doors.push(door)
  }

  /** The document as it should be meshed. */
  shown(document: WorldDocument, reader: Pick<WorldReader, 'registry' | 'blockAt'>): WorldDocument {
    this.doors = this.doors.filter((door) => {
      const halves = door.places.map((at) => reader.registry.info(reader.blockAt(...at, document.edits)))
      if (!halves.every(isHinged)) return false
      door.goal = Number(isOpen(halves[0]))
      shape(door, halves)
      return true
    })
    const gaps = this.doors
      .filter(isMoving)
      .flatMap(({ places }) => places.map((at) => ({ at, state: 'minecraft:air' })))
    return gaps.length > 0 ? { ...document, edits: withChanges(document.edits, gaps) } : document
  }

  /** Call before each frame. It sees to it that each door is drawn once: in the mesh, or on its own. */
  follow({ infoAt, current }: Meshed): void {
    for (const door of this.doors) {
      const info = infoAt(door.places[0])
      door.drawn = info !== undefined && !isHinged(info)
      door.unseen = !door.drawn && (current || info === undefined)
    }
    // A tile without the door may still be on its way, so a swing is kept until all tiles are current.
    if (current) this.doors = this.doors.filter(isMoving)
  }

  /** Returns whether any door came to the end of its swing. */
  advance(seconds: number): boolean {
    const moving = this.doors.filter(isMoving)
    for (const door of moving) {
      const step = door.unseen ? 1 : door.drawn ? Math.min(seconds, LONGEST_STEP) / SWING_SECONDS : 0
      door.openness = clamp(door.goal, door.openness - step, door.openness + step)
    }
    return !moving.every(isMoving)
  }
}
