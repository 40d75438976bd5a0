/** Makes, moves and ends the cross-section. */
import type { Find } from '../../core/inside/prospect.ts'
import { offset, vector } from '../../core/math/cuboid.ts'
import { FACE_NORMALS, type Vec3 } from '../../core/math/geometry.ts'
import { clamp } from '../../core/math/scalar.ts'
import { MAX_Y, MIN_Y, WORLD_REACH } from '../../core/voxels/coords.ts'
import { cutFace, type Cut } from '../../core/voxels/cut.ts'
import type { EditorStore, Viewpoint } from '../store.ts'
import { generatorOf } from '../terrain/generator.ts'
import { asSentence } from '../words.ts'

/** The camera stands this many times the height of a cut face away from it, within these distances. */
const STANDOFF = 1.15
const NEAREST = 60
const FARTHEST = 260
const ABOVE_LEVEL_CUT = 70
const ABOVE_GROUND = 24

export function cutRange(axis: Cut['axis']): [least: number, most: number] {
  return axis === 1 ? [MIN_Y + 1, MAX_Y + 1] : [-WORLD_REACH, WORLD_REACH]
}

/** A level step of one block the way that the camera faces. */
function aheadOf({ position, target }: Viewpoint): Vec3 {
  const [x, , z] = offset(target, position, -1)
  const length = Math.hypot(x, z)
  return length > 0 ? [x / length, 0, z / length] : [0, 0, -1]
}

/** Faces an upright cut from a little above and aside, with the surface and the bedrock both in view. */
function facing(cut: Cut, { at, ground }: Find, from: Viewpoint): Viewpoint {
  const onPlane = vector((axis) => (axis === cut.axis ? cut.at : at[axis]))
  if (cut.axis === 1) {
    const [x, y, z] = offset(onPlane, aheadOf(from), -ABOVE_LEVEL_CUT)
    return { position: [x, y + ABOVE_LEVEL_CUT * 1.3, z], target: onPlane }
  }
  const away = clamp((ground - MIN_Y) * STANDOFF, NEAREST, FARTHEST)
  const [east, , south] = FACE_NORMALS[cutFace(cut)]
  const target: Vec3 = [onPlane[0], ground - away * 0.36, onPlane[2]]
  return { position: offset(target, [east + south * 0.2, 0.5, south - east * 0.2], away), target }
}

/**
 * Cuts near the middle of the view, where there is most to see, and takes the camera there. Without an axis the cut
 * is upright, across the line of sight. An upright cut takes away the side that the camera is on.
 */
export async function startCut(store: EditorStore, chosen?: Cut['axis']): Promise<void> {
  const { viewpoint, surveyor, project, notify } = store.getState()
  if (!viewpoint || !surveyor) return
  const ahead = aheadOf(viewpoint)
  const axis = chosen ?? (Math.abs(ahead[0]) > Math.abs(ahead[2]) ? 0 : 2)
  const [x, , z] = viewpoint.target.map(Math.round)
  const find = await surveyor.ask('prospect', { axis, x, z }, { patience: 0 }).catch((error: Error) => {
    notify('error', `The cross-section could not be placed. ${asSentence(error.message)}`)
  })
  if (!find || store.getState().project.id !== project.id) return
  const keeps = axis !== 1 && ahead[axis] > 0 ? 'high' : 'low'
  const cut: Cut = { axis, keeps, at: find.at[axis] + (keeps === 'low' ? 1 : 0) }
  store.setState(({ tool }) => ({
    cut,
    destination: facing(cut, find, viewpoint),
    tool: tool === 'walk' ? 'look' : tool,
  }))
}

export function moveCut(store: EditorStore, to: number): void {
  const { cut } = store.getState()
  const at = cut && clamp(Math.round(to), ...cutRange(cut.axis))
  if (cut && at !== cut.at) store.setState({ cut: { ...cut, at: at! } })
}

/** Moves the plane into what is kept, or with a negative count back out. */
export function deepenCut(store: EditorStore, blocks: number): void {
  const { cut } = store.getState()
  if (cut) moveCut(store, cut.at + (cut.keeps === 'low' ? -blocks : blocks))
}

/** Keeps the other side, and takes the camera round to face it. */
export function flipCut(store: EditorStore): void {
  const { cut, viewpoint } = store.getState()
  if (!cut || cut.axis === 1) return
  const mirrored = (place: Vec3): Vec3 =>
    vector((axis) => (axis === cut.axis ? 2 * cut.at - place[axis] : place[axis]))
  store.setState({
    cut: { ...cut, keeps: cut.keeps === 'low' ? 'high' : 'low' },
    destination: viewpoint && { position: mirrored(viewpoint.position), target: mirrored(viewpoint.target) },
  })
}

/** A camera that would be left in the rock, or looking at it, comes up to the surface. */
export function endCut(store: EditorStore): void {
  const state = store.getState()
  const { viewpoint, destination, history } = state
  if (!state.cut) return
  const from = destination ?? viewpoint
  store.setState({ cut: undefined })
  if (!from || from === 'home') return
  const depthOf = ([x, y, z]: Vec3): number =>
    generatorOf(state).standAt(history.document, Math.floor(x), Math.floor(z))[1] - y
  const rise = Math.max(depthOf(from.target), depthOf(from.position) + ABOVE_GROUND)
  if (rise <= 0) return
  const up = (place: Vec3): Vec3 => offset(place, [0, rise, 0])
  store.setState({ destination: { position: up(from.position), target: up(from.target) } })
}
