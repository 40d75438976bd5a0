import { CameraControlsImpl } from '@react-three/drei'
import { Box3, MathUtils, Vector3, type Clock, type PerspectiveCamera } from 'three'
import { MIN_Y, WORLD_REACH } from '../../core/voxels/coords.ts'
import { beyond } from '../../core/voxels/cut.ts'
import { pointAlong, type Ray } from '../../core/voxels/ray.ts'
import type { EditorState, EditorStore, Viewpoint } from '../../editor/store.ts'
import type { EngineLink } from '../link.ts'
import { focusReach, nearPlane, rayAhead, viewOf } from '../view.ts'
import { WalkMode } from '../walk/walkMode.ts'
import { FlightKeys } from './flightKeys.ts'
import { zoomAbout } from './zoom.ts'

/** Longer journeys are made in one leap. */
const LONGEST_GLIDE = 1500
/** Flight in blocks per second: this, plus the altitude. */
const SLOWEST_FLIGHT = 12
/** A camera that rides on the ground stays this far above it. */
const CLEARANCE = 1.6
/** Below this altitude a zoom aims at blocks, and above it at the ground, which generates nothing. */
const BLOCK_ZOOM_ALTITUDE = 48
/** The seconds in which a journey, and a zoom, cover most of their way. */
const GLIDE_TIME = 0.22
const ZOOM_TIME = 0.07
/** The camera has arrived once it is this share of its distance from where it is going. */
const ARRIVED = 0.002
/** The camera may stand a little outside the world, to look at its edge. */
const REACH = WORLD_REACH + 1024
const BOUNDARY = new Box3(new Vector3(-REACH, MIN_Y - 64, -REACH), new Vector3(REACH, 4000, REACH))

interface Rig {
  readonly controls: CameraControlsImpl
  readonly canvas: HTMLElement
  readonly camera: PerspectiveCamera
  readonly clock: Clock
  readonly link: EngineLink
  readonly store: EditorStore
}

/** Moves the camera, and tells the engine and the store where it is. */
export class Pilot {
  private readonly rig: Rig
  private readonly keys: FlightKeys
  private readonly signal: AbortSignal
  /** The camera as the engine last heard of it. */
  private told = ''
  private toldAltitude = 0
  private placed = false
  /** The user, not a journey, moved the camera last. */
  private steered = false
  /** The camera is known to be above the ground, and stays so until the next flight or journey. */
  private riding = false
  /** While there is one, it has the camera. */
  private walk: WalkMode | undefined

  constructor(rig: Rig, signal: AbortSignal) {
    const { controls, link, store } = rig
    this.rig = rig
    this.signal = signal
    this.keys = new FlightKeys(() => link.setMoving(true), signal)
    controls.setBoundary(BOUNDARY)
    const onControl = (): void => this.steer()
    controls.addEventListener('control', onControl)
    const unsubscribe = store.subscribe(({ destination, history, status, tool }, before) => {
      if (tool !== before.tool && (tool === 'walk' || before.tool === 'walk')) link.touch()
      if (this.walk && (tool !== 'walk' || destination !== undefined)) this.stopWalking()
      const retry =
        before.status?.failure !== undefined && (status?.failure === undefined || history !== before.history)
      if (destination !== before.destination || retry) void this.travel(destination)
    })
    signal.addEventListener('abort', () => {
      unsubscribe()
      this.walk?.close()
      controls.removeEventListener('control', onControl)
    })
    const { destination, viewpoint } = store.getState()
    void this.travel(destination ?? viewpoint ?? 'home')
  }

  /** Call each frame, after the controls have moved. */
  update(): void {
    if (!this.placed) return
    const { controls, camera, link, store } = this.rig
    if (store.getState().tool === 'walk') return (this.walk ??= this.startWalking()).update()
    this.fly()
    this.keepAboveGround()
    const target = controls.getTarget(new Vector3(), false)
    const remaining = controls.getPosition(new Vector3(), true).distanceTo(camera.position)
    const moving = this.keys.down || remaining > controls.distance * ARRIVED
    if (moving) link.setMoving(true)
    else if (link.moving || remaining > 1e-6 || this.describe(target) !== this.told) this.rest()
    this.tell()
    if (link.moving) link.touch()
    this.riding ||= !link.working && this.altitude >= CLEARANCE
  }

  /** Moves toward or away from what a ray meets. */
  zoom(ray: Ray, factor: number): void {
    if (!this.placed || this.walk) return
    const { controls, clock, link } = this.rig
    const { reader } = link.engine
    const { altitude } = this
    const hit = (altitude < BLOCK_ZOOM_ALTITUDE ? reader.pickBlock(ray) : undefined) ?? reader.pickGround(ray)
    const pivot = new Vector3(...pointAlong(ray, Math.min(hit?.distance ?? Infinity, focusReach(altitude))))
    const from = controls.getPosition(new Vector3())
    const ahead = controls.getTarget(new Vector3()).sub(from)
    const to = zoomAbout(pivot, from, ahead.clone().normalize(), factor)
    const distance = MathUtils.clamp(ahead.length() * factor, controls.minDistance, controls.maxDistance)
    if (!link.moving) clock.getDelta()
    controls.smoothTime = ZOOM_TIME
    void controls.moveTo(...to.add(ahead.setLength(distance)).toArray(), true)
    void controls.dollyTo(distance, true)
    this.steer()
    link.setMoving(true)
  }

  private steer(): void {
    this.steered = true
    this.riding ||= this.altitude > 0
  }

  private get altitude(): number {
    const { camera, controls, link } = this.rig
    const { x, y, z } = camera.position
    const { reader } = link.engine
    const altitude = y - (reader.heightAt(x, z) ?? controls.getTarget(new Vector3()).y)
    // In front of a cut, its face is the ground.
    const before = reader.cut ? beyond(reader.cut, [x, y, z]) : 0
    return before > 0 ? Math.max(altitude, before) : altitude
  }

  private startWalking(): WalkMode {
    const { controls } = this.rig
    // A glide ends at once, where it was going.
    const [position, target] = [
      controls.getPosition(new Vector3(), true),
      controls.getTarget(new Vector3(), true),
    ]
    void controls.setLookAt(...position.toArray(), ...target.toArray(), false)
    controls.update(0)
    controls.enabled = false
    this.keys.clear()
    return new WalkMode(this.rig, target.toArray())
  }

  /** Leaves the camera where the walker stood, looking the same way. */
  private stopWalking(): void {
    const { controls, link, store } = this.rig
    const walk = this.walk!
    this.walk = undefined
    const { position, target } = walk.viewpoint
    walk.close()
    this.keys.clear()
    controls.enabled = true
    this.riding = false
    void controls.setLookAt(...position, ...target, false)
    controls.update(0)
    this.told = ''
    link.setMoving(true)
    if (store.getState().tool === 'walk') store.setState({ tool: 'look' })
  }

  private describe(target: Vector3): string {
    const { position, aspect } = this.rig.camera
    return [...position, ...target, aspect].map((value) => value.toFixed(3)).join()
  }

  private tell(): void {
    const { camera, controls, link } = this.rig
    const target = controls.getTarget(new Vector3(), false)
    const described = this.describe(target)
    const { altitude } = this
    // In every frame, since land may rise or sink under a camera at rest.
    camera.near = nearPlane(Math.min(controls.distance, altitude))
    camera.updateProjectionMatrix()
    if (described === this.told && Math.max(altitude, CLEARANCE) >= this.toldAltitude / 2) return
    this.told = described
    this.toldAltitude = altitude
    link.setView(viewOf(camera, target, altitude))
  }

  private async travel(destination: EditorState['destination']): Promise<void> {
    const { link, store } = this.rig
    if (destination !== 'home') return destination && this.goTo(destination)
    // The old picture stays until it is known where to draw the new one.
    this.placed = false
    link.setView(undefined)
    const { recipe } = store.getState().history.document
    const home = await link.engine.home()
    const state = store.getState()
    if (!home || this.signal.aborted || (state.destination ?? 'home') !== 'home' || this.placed) return
    // The answer is about another world if the recipe has changed since, but a drag cannot be waited for.
    if (state.history.document.recipe === recipe || state.history.gesture !== undefined) this.goTo(home)
    else await this.travel('home')
  }

  private goTo({ position, target }: Viewpoint): void {
    const { controls, camera, clock, link, store } = this.rig
    const near = camera.position.distanceTo(new Vector3(...position)) < LONGEST_GLIDE
    const glide = this.placed && near && !matchMedia('(prefers-reduced-motion)').matches
    // The time since the last frame was spent idle, and must not count toward the glide.
    clock.getDelta()
    controls.smoothTime = GLIDE_TIME
    void controls.setLookAt(...position, ...target, glide)
    controls.normalizeRotations()
    controls.update(0)
    this.placed = true
    this.steered = false
    this.riding = false
    this.told = ''
    link.setMoving(true)
    store.setState({ destination: undefined })
  }

  private fly(): void {
    const { camera } = this.rig
    const seconds = this.keys.take()
    if (seconds.lengthSq() === 0) return
    const step = new Vector3(seconds.x, 0, -seconds.z).applyQuaternion(camera.quaternion)
    step.y += seconds.y
    this.shift(step.multiplyScalar(SLOWEST_FLIGHT + Math.max(this.altitude, 0)))
    this.steered = true
    this.riding = false
  }

  /** Flight may enter the ground, to see caves. Otherwise the camera rides up on it, also when a slider raises it. */
  private keepAboveGround(): void {
    const { camera, link } = this.rig
    const { x, y, z } = camera.position
    const depth = (link.engine.reader.heightAt(x, z) ?? -Infinity) + CLEARANCE - y
    if (this.riding && depth > 1e-3) this.shift(new Vector3(0, depth, 0))
  }

  /** Moves the camera at once, and with it the end of any motion that is under way. */
  private shift(step: Vector3): void {
    const { controls } = this.rig
    const end = controls.getTarget(new Vector3(), true).add(step)
    void controls.moveTo(...controls.getTarget(new Vector3(), false).add(step).toArray(), false)
    void controls.moveTo(...end.toArray(), true)
    controls.update(0)
  }

  /** Ends the motion. After the user's own, the next orbit turns about the ground in the middle of the picture. */
  private rest(): void {
    const { controls, camera, link, store } = this.rig
    const position = controls.getPosition(new Vector3(), true)
    const target = controls.getTarget(new Vector3(), true)
    if (this.steered && controls.currentAction === CameraControlsImpl.ACTION.NONE) {
      const ground = link.engine.reader.pickGround(rayAhead(camera))
      const distance = Math.min(ground?.distance ?? controls.distance, focusReach(this.altitude))
      target.sub(position).setLength(Math.max(distance, controls.minDistance)).add(position)
      this.steered = false
    }
    void controls.setLookAt(...position.toArray(), ...target.toArray(), false)
    controls.update(0)
    link.setMoving(false)
    store.setState({ viewpoint: { position: position.toArray(), target: target.toArray() } })
  }
}
