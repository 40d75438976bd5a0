/** One tick of a walker's life. Lengths are in blocks and times in ticks, and the figures are Minecraft's. */
import type { Vec3 } from '../math/geometry.ts'
import { clamp } from '../math/scalar.ts'
import { depthAt, fits, move, shifted, snap, STEP_HEIGHT } from './body.ts'
import { freed, TREADING_DEPTH } from './footing.ts'
import { canClimb, type Surroundings } from './surroundings.ts'

export type Control =
  | 'forward'
  | 'back'
  | 'left'
  | 'right'
  | 'jump'
  | 'sprint'
  | 'sneak'
  | 'turnLeft'
  | 'turnRight'
  | 'lookUp'
  | 'lookDown'

export interface Gaze {
  /** In radians: clockwise from north, and up from level. */
  readonly yaw: number
  readonly pitch: number
}

export interface Walker extends Gaze {
  readonly feet: Vec3
  readonly velocity: Vec3
  readonly onGround: boolean
  /** Above the feet. It eases after a step or a crouch. */
  readonly eyeHeight: number
  /** Eases from 0 to 1 in a sprint. */
  readonly rush: number
  /** Ticks until a held key jumps again. */
  readonly jumpWait: number
}

export const EYE_HEIGHT = 1.62
const SNEAKING_EYE_HEIGHT = 1.27
const DEGREE = Math.PI / 180
const STEEPEST = 89 * DEGREE
const KEY_TURN = { yaw: 5 * DEGREE, pitch: 3 * DEGREE }

const GRAVITY = 0.08
const FALL_DRAG = 0.98
const AIR_DRAG = 0.91
/** The share of speed that a floor leaves. */
const GRIP = { usual: 0.6, ice: 0.98 }
const PUSH = { ground: 0.098, air: 0.0196, sprinting: 1.3, sneaking: 0.3 }
const JUMP = { up: 0.42, sprintingAhead: 0.2, wait: 10, deepestWater: 0.4 }
const LADDER = { up: 0.2, fastest: 0.15 }
const WATER = { drag: 0.8, sprintingDrag: 0.9, sinking: 0.005, stroke: 0.04, steering: 0.08, hop: 0.3 }
/** Anything slower has stopped. */
const SLOWEST = 0.003

export function standing(feet: Vec3, { yaw, pitch }: Gaze): Walker {
  const velocity: Vec3 = [0, -GRAVITY * FALL_DRAG, 0]
  return { feet, yaw, pitch, velocity, onGround: false, eyeHeight: EYE_HEIGHT, rush: 0, jumpWait: 0 }
}

export function turned({ yaw, pitch }: Gaze, right: number, up: number): Gaze {
  return { yaw: yaw + right, pitch: clamp(pitch + up, -STEEPEST, STEEPEST) }
}

export function directionOf({ yaw, pitch }: Gaze): Vec3 {
  return [Math.sin(yaw) * Math.cos(pitch), Math.sin(pitch), -Math.cos(yaw) * Math.cos(pitch)]
}

function eased(value: number, goal: number): number {
  return Math.abs(goal - value) < 0.005 ? goal : (value + goal) / 2
}

function gripUnder(world: Surroundings, [x, y, z]: Vec3): number {
  const { name } = world.infoAt([Math.floor(x), Math.floor(y - 0.51), Math.floor(z)])
  return /[:_]ice$/.test(name) ? GRIP.ice : GRIP.usual
}

/** Takes from a velocity what would carry a sneaking walker over an edge. */
function keptOnLedge(world: Surroundings, feet: Vec3, [x, y, z]: Vec3): Vec3 {
  const drops = (east: number, south: number): boolean =>
    fits(world, [feet[0] + snap(east), feet[1] - STEP_HEIGHT, feet[2] + snap(south)])
  const east = drops(x, 0) ? 0 : x
  return [east, y, drops(east, z) ? 0 : z]
}

export function tick(world: Surroundings, walker: Walker, held: ReadonlySet<Control>): Walker {
  const between = (less: Control, more: Control): number => Number(held.has(more)) - Number(held.has(less))
  const gaze = turned(
    walker,
    between('turnLeft', 'turnRight') * KEY_TURN.yaw,
    between('lookDown', 'lookUp') * KEY_TURN.pitch,
  )
  const [ahead, aside] = [between('back', 'forward'), between('left', 'right')]
  const [jumping, sneaking] = [held.has('jump'), held.has('sneak')]
  const sprinting = held.has('sprint') && ahead > 0 && !sneaking
  const [sin, cos] = [Math.sin(gaze.yaw), Math.cos(gaze.yaw)]

  const from = freed(world, walker.feet)
  const depth = depthAt(world, from)
  const swimming = depth > 0
  const grip = walker.onGround && !swimming ? gripUnder(world, from) : undefined
  let [x, y, z] = walker.velocity
  let jumpWait = jumping ? Math.max(walker.jumpWait - 1, 0) : 0

  if (jumping && walker.onGround && depth <= JUMP.deepestWater) {
    if (jumpWait === 0) {
      y = JUMP.up
      x += sprinting ? sin * JUMP.sprintingAhead : 0
      z -= sprinting ? cos * JUMP.sprintingAhead : 0
      jumpWait = JUMP.wait
    }
  } else if (swimming) {
    y += between('sneak', 'jump') * WATER.stroke
    const dives = sprinting && depth >= TREADING_DEPTH && (depth > EYE_HEIGHT || gaze.pitch < -0.4)
    if (dives) y += (Math.sin(gaze.pitch) * 0.5 - y) * WATER.steering
  }

  const pace = swimming ? 1 : sprinting ? PUSH.sprinting : sneaking ? PUSH.sneaking : 1
  const footing = grip === undefined ? PUSH.air : PUSH.ground * (GRIP.usual / grip) ** 3
  const push = (pace * footing) / (Math.hypot(ahead, aside) || 1)
  x += (ahead * sin + aside * cos) * push
  z += (aside * sin - ahead * cos) * push

  if (!swimming && canClimb(world, from)) {
    x = clamp(x, -LADDER.fastest, LADDER.fastest)
    z = clamp(z, -LADDER.fastest, LADDER.fastest)
    y = Math.max(y, sneaking && !walker.onGround ? 0 : -LADDER.fastest)
  }
  if (sneaking && walker.onGround && y <= 0) [x, y, z] = keptOnLedge(world, from, [x, y, z])

  const { feet, stopped, stepped } = move(world, from, [x, y, z])
  const onGround = stopped[1] && y < 0
  const blocked = stopped[0] || stopped[2]
  if (stopped[1]) y = 0
  if ((blocked || jumping) && canClimb(world, feet)) y = LADDER.up

  if (!swimming) y = (y - GRAVITY) * FALL_DRAG
  else if (blocked && !sneaking) y = climbingOut(world, feet, y)
  // Unlike Minecraft's, a swimmer who is in up to the shoulders sinks no farther, and so can come to rest.
  else y = y * WATER.drag - (depth < TREADING_DEPTH ? WATER.sinking : 0)

  const drag = !swimming ? AIR_DRAG * (grip ?? 1) : sprinting ? WATER.sprintingDrag : WATER.drag
  const left = (speed: number): number => (Math.abs(speed) < SLOWEST ? 0 : speed)
  return {
    ...gaze,
    feet,
    velocity: [stopped[0] ? 0 : left(x * drag), swimming ? left(y) : y, stopped[2] ? 0 : left(z * drag)],
    onGround,
    eyeHeight: eased(walker.eyeHeight - stepped, sneaking && !swimming ? SNEAKING_EYE_HEIGHT : EYE_HEIGHT),
    rush: eased(walker.rush, Number(sprinting)),
    jumpWait,
  }
}

/** The upward speed of a swimmer who presses against a bank: they rise along it, and hop out at the surface. */
function climbingOut(world: Surroundings, feet: Vec3, speed: number): number {
  const clear = depthAt(world, shifted(feet, 1, STEP_HEIGHT)) === 0
  return clear ? WATER.hop : (speed + WATER.stroke) * WATER.drag
}
