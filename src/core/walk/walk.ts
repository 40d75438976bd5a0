import type { Vec3 } from '../math/geometry.ts'
import { clamp, lerp } from '../math/scalar.ts'
import type { Surroundings } from './surroundings.ts'
import { standing, tick, turned, type Control, type Gaze, type Walker } from './walker.ts'

export const TICK_MS = 50
/** Of a longer stall, as in a hidden tab, the rest is not made up for. */
const LONGEST_STALL_MS = 2000
/** Two presses of forward within this start a sprint. */
const DOUBLE_TAP_MS = 300

/** What a walker sees from, at some moment between two ticks. */
export interface Sight extends Gaze {
  readonly eye: Vec3
  readonly rush: number
}

/**
 * A walker in real time. Ticks are of one length, and each input counts from its own time, in milliseconds,
 * so the path does not depend on how often a frame is drawn.
 */
export class Walk {
  walker: Walker
  /** The last tick changed nothing, and so none will until a control or the world does. */
  resting = false
  private before: Walker
  /** When the last tick began. Undefined while the walk is paused. */
  private time: number | undefined
  private readonly world: Surroundings
  private readonly held = new Set<Control>()
  /** Pressed since the last tick, so that the shortest tap counts for one. */
  private readonly tapped = new Set<Control>()
  private forwardAt = -Infinity
  private dashing = false

  /** It begins paused. */
  constructor(world: Surroundings, feet: Vec3, gaze: Gaze) {
    this.world = world
    this.walker = this.before = standing(feet, gaze)
  }

  pause(): void {
    this.time = undefined
  }

  /** Goes on from a place. */
  resume(feet: Vec3, now: number): void {
    this.walker = this.before = standing(feet, this.walker)
    this.tapped.clear()
    this.resting = false
    this.time = now - TICK_MS
  }

  /** Call when the world has changed. */
  wake(now: number): void {
    this.advance(now)
    if (!this.resting || this.time === undefined) return
    this.resting = false
    this.time = now - TICK_MS
  }

  holds(control: Control): boolean {
    return this.held.has(control)
  }

  press(control: Control, now: number): void {
    if (this.held.has(control)) return
    this.wake(now)
    this.held.add(control)
    this.tapped.add(control)
    if (control !== 'forward') return
    this.dashing = now - this.forwardAt < DOUBLE_TAP_MS
    this.forwardAt = now
  }

  release(control: Control, now: number): void {
    if (!this.held.has(control)) return
    this.wake(now)
    this.held.delete(control)
  }

  releaseAll(now: number): void {
    for (const control of this.held) this.release(control, now)
  }

  /** Turns the head at once, by angles in radians. */
  look(right: number, up: number, now: number): void {
    this.wake(now)
    this.walker = { ...this.walker, ...turned(this.walker, right, up) }
    this.before = { ...this.before, ...turned(this.before, right, up) }
  }

  advance(now: number): void {
    if (this.time === undefined) return
    this.time = Math.max(this.time, now - LONGEST_STALL_MS)
    for (; !this.resting && this.time + TICK_MS <= now; this.time += TICK_MS) {
      const controls = new Set([...this.held, ...this.tapped])
      if (this.dashing) controls.add('sprint')
      this.before = this.walker
      this.walker = tick(this.world, this.walker, controls)
      this.resting = this.tapped.size === 0 && JSON.stringify(this.walker) === JSON.stringify(this.before)
      this.tapped.clear()
    }
  }

  sightAt(now: number): Sight {
    const share = this.time === undefined ? 1 : clamp((now - this.time) / TICK_MS, 0, 1)
    const mix = (of: (walker: Walker) => number): number => lerp(of(this.before), of(this.walker), share)
    return {
      eye: [mix(({ feet }) => feet[0]), mix((at) => at.feet[1] + at.eyeHeight), mix(({ feet }) => feet[2])],
      yaw: mix(({ yaw }) => yaw),
      pitch: mix(({ pitch }) => pitch),
      rush: mix(({ rush }) => rush),
    }
  }
}
