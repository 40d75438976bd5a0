import { CameraControlsImpl } from '@react-three/drei'
import { Box3, Vector3, type Clock, type PerspectiveCamera } from 'three'
import { MIN_Y, WORLD_REACH } from '../../core/voxels/coords.ts'
import type { EditorState, EditorStore, Viewpoint } from '../../editor/store.ts'
import type { EngineLink } from '../link.ts'
import { focusReach, rayAhead, viewOf } from '../view.ts'
import { WalkMode } from '../walk/walkMode.ts'
import { FlightKeys } from './flightKeys.ts'

/** Longer journeys are made in one leap. */
const LONGEST_GLIDE = 1500
/** Flight in blocks per second: this, plus the altitude. */
const SLOWEST_FLIGHT = 12
/** An orbit keeps the camera this far above the ground. */
const CLEARANCE = 1.6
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
  private placed = false
  /** The user, not a journey, moved the camera last. */
  private steered = false
  private aboveGround = true
  /** While there is one, it has the camera. */
  private walk: WalkMode | undefined

  constructor(rig: Rig, signal: AbortSignal) {
    const { controls, link, store } = rig
    this.rig = rig
    this.signal = signal
    this.keys = new FlightKeys(() => link.setMoving(true), signal)
    controls.setBoundary(BOUNDARY)
    const onControl = (): void => void (this.steered = true)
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
  }

  private get altitude(): number {
    const { camera, controls, link } = this.rig
    const { x, y, z } = camera.position
    return y - (link.engine.reader.heightAt(x, z) ?? controls.getTarget(new Vector3()).y)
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
    if (described === this.told) return
    this.told = described
    link.setView(viewOf(camera, target, this.altitude))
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
    void controls.setLookAt(...position, ...target, glide)
    controls.normalizeRotations()
    controls.update(0)
    this.placed = true
    this.steered = false
    this.told = ''
    link.setMoving(true)
    store.setState({ destination: undefined })
  }

  private fly(): void {
    const { controls, camera } = this.rig
    const seconds = this.keys.take()
    if (seconds.lengthSq() === 0) return
    const step = new Vector3(seconds.x, 0, -seconds.z).applyQuaternion(camera.quaternion)
    step.y += seconds.y
    this.shift(step.multiplyScalar(SLOWEST_FLIGHT + Math.max(this.altitude, 0)))
    this.steered = true
    controls.update(0)
  }

  /** Flight and zoom may enter the ground, to see caves, but an orbit that meets it rides up on it. */
  private keepAboveGround(): void {
    const { controls } = this.rig
    const depth = CLEARANCE - this.altitude
    if (depth > 0 && this.aboveGround && controls.currentAction === CameraControlsImpl.ACTION.ROTATE) {
      this.shift(new Vector3(0, depth, 0))
      controls.update(0)
    }
    this.aboveGround = this.altitude > 0
  }

  private shift(step: Vector3): void {
    const { controls } = this.rig
    void controls.moveTo(...controls.getTarget(new Vector3()).add(step).toArray(), false)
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
