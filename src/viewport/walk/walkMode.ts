import { Euler, Vector3, type PerspectiveCamera } from 'three'
import type { Vec3 } from '../../core/math/geometry.ts'
import { pointAlong, type Ray } from '../../core/voxels/ray.ts'
import type { Land } from '../../core/walk/footing.ts'
import { Walk, type Sight } from '../../core/walk/walk.ts'
import { directionOf, EYE_HEIGHT } from '../../core/walk/walker.ts'
import { showSketch, type EditorState, type EditorStore, type Viewpoint } from '../../editor/store.ts'
import { applyTool, outlineOf } from '../../editor/tools/blockTools.ts'
import { doorHint, swingDoor } from '../../editor/walk/doors.ts'
import { aimInReach, placeBeside } from '../../editor/walk/hands.ts'
import { landOf } from '../../editor/walk/land.ts'
import type { EngineLink } from '../link.ts'
import { hoverOf } from '../pointer.ts'
import { CAMERA, viewOf } from '../view.ts'
import { arrivalAfterRetune, arrivalFrom, isMade, type Arrival } from './arrival.ts'
import { bindWalkKeys } from './keys.ts'
import { bindWalkMouse } from './mouse.ts'

/** In degrees. A sprint widens it. */
const FIELD_OF_VIEW = { walking: 70, sprinting: 8 }
/** The near plane's corners must stay inside the head, which can be 0.18 from a ceiling. */
const NEAREST = 0.09
/** Shadows gather this far ahead, and the orbit camera afterwards turns about the same point. */
const FOCUS = 4
/** A head that turned this lately, in milliseconds, counts as moving. */
const TURNING_MS = 150

interface WalkRig {
  readonly canvas: HTMLElement
  readonly camera: PerspectiveCamera
  readonly link: EngineLink
  readonly store: EditorStore
}

/** Has the camera, the keys and the mouse for as long as a walk lasts. */
export class WalkMode {
  private readonly rig: WalkRig
  private readonly land: Land
  private readonly walk: Walk
  private readonly listening = new AbortController()
  private readonly calm = matchMedia('(prefers-reduced-motion)').matches
  /** While the walker waits for land to stand on. */
  private arrival: Arrival | undefined
  /** The land's key, and its height where the walker is, at the last frame. */
  private landKey: string
  private ground: number | undefined
  private turnedAt = -Infinity
  /** What the engine and the store last heard. */
  private told = { view: '', rest: '', aim: '' }

  /** `target` is what the camera turns about. */
  constructor(rig: WalkRig, target: Vec3) {
    const { canvas, camera, link, store } = rig
    const { engine } = link
    const { signal } = this.listening
    this.rig = rig
    this.land = landOf(store, engine.reader)
    this.landKey = engine.wantedKey
    this.arrival = arrivalFrom(this.land, engine, camera, target)
    const feet = this.arrival.guess()
    const { x, y, z } = camera.getWorldDirection(new Vector3())
    const stays = camera.position.distanceTo(new Vector3(...feet)) < 2 * EYE_HEIGHT
    this.walk = new Walk(this.land, feet, { yaw: Math.atan2(x, -z), pitch: stays ? Math.asin(y) : 0 })

    bindWalkKeys(this.walk, store, () => link.touch(), signal)
    bindWalkMouse(canvas, store, { look: this.look, act: this.act }, signal)
    const unsubscribe = store.subscribe((state, before) => this.onStoreChange(state, before))
    signal.addEventListener('abort', unsubscribe)
  }

  get viewpoint(): Viewpoint {
    const ray = this.rayAt(performance.now())
    return { position: ray.origin, target: pointAlong(ray, FOCUS) }
  }

  /** Call each frame. It asks for another only while something moves. */
  update(): void {
    const { link, store } = this.rig
    const { walk, land, told } = this
    const now = performance.now()
    if (this.arrival) this.placeCamera(this.sightAt(now))
    if (this.arrival && link.view && isMade(land, link.engine, this.arrival.guess())) {
      walk.resume(this.arrival.settle(), now)
      this.arrival = undefined
    }
    walk.advance(now)
    this.placeCamera(this.sightAt(now))
    const moving = now - this.turnedAt < TURNING_MS || (!this.arrival && !walk.resting)
    link.setMoving(moving)
    if (moving) link.touch()
    this.showAim(now)
    if (this.arrival) return
    const { walker } = walk
    this.ground = land.heightAt(walker.feet[0], walker.feet[2])
    if (walker !== store.getState().walker) store.setState({ walker })
    if (moving || told.rest === told.view) return
    told.rest = told.view
    store.setState({ viewpoint: this.viewpoint })
  }

  close(): void {
    const { camera, store } = this.rig
    this.listening.abort()
    camera.fov = CAMERA.fov
    camera.updateProjectionMatrix()
    showSketch(store, 'walk', undefined)
    store.setState({ walker: undefined, walkPointer: 'free', hover: undefined })
  }

  private sightAt(now: number): Sight {
    const sight = this.walk.sightAt(now)
    const feet = this.arrival?.guess()
    return feet ? { ...sight, eye: [feet[0], feet[1] + EYE_HEIGHT, feet[2]] } : sight
  }

  private rayAt(now: number): Ray {
    const sight = this.sightAt(now)
    return { origin: sight.eye, direction: directionOf(sight) }
  }

  private placeCamera({ eye, yaw, pitch, rush }: Sight): void {
    const { camera, link } = this.rig
    camera.position.set(...eye)
    camera.near = NEAREST
    camera.quaternion.setFromEuler(new Euler(pitch, -yaw, 0, 'YXZ'))
    camera.updateMatrixWorld()
    camera.fov = FIELD_OF_VIEW.walking + (this.calm ? 0 : rush * FIELD_OF_VIEW.sprinting)
    const view = [...eye, yaw, pitch, camera.fov, camera.aspect].join()
    if (view === this.told.view) return
    this.told.view = view
    const target = camera.getWorldDirection(new Vector3()).multiplyScalar(FOCUS).add(camera.position)
    link.setView(viewOf(camera, target, 0))
  }

  private showAim(now: number): void {
    const { link, store } = this.rig
    const { reader } = link.engine
    const aim = this.arrival ? undefined : aimInReach(this.land, this.rayAt(now))
    const edges = aim ? outlineOf(reader, aim, 'plain').filter(({ kind }) => kind === 'line') : []
    const sketch = aim ? [...edges, ...doorHint(reader, aim, 'Right-click')] : []
    const described = JSON.stringify([sketch, aim?.block && reader.blockAt(...aim.block.at)])
    if (described === this.told.aim) return
    this.told.aim = described
    showSketch(store, 'walk', sketch)
    store.setState({ hover: aim && sketch.length > 0 ? hoverOf(link, aim) : undefined })
  }

  private readonly look = (right: number, up: number, time: number): void => {
    this.walk.look(right, up, time)
    this.turnedAt = performance.now()
    this.rig.link.setMoving(true)
  }

  private readonly act = (button: number, repeated: boolean): boolean => {
    const { land, walk } = this
    const { engine, toolContext: context } = this.rig.link
    // A held button waits for the picture, so that nothing is broken unseen.
    if (this.arrival || (repeated && engine.editing)) return true
    const now = performance.now()
    walk.advance(now)
    const aim = aimInReach(land, this.rayAt(now))
    if (button === 0) applyTool(context, 'break', aim)
    if (button === 1) applyTool(context, 'pick', aim)
    if (button !== 2) return button === 0
    if (!repeated && !walk.holds('sneak') && swingDoor(context, aim)) return false
    placeBeside(context, land, walk.walker.feet, aim)
    return true
  }

  private onStoreChange(state: EditorState, before: EditorState): void {
    const { walk, land } = this
    const { wantedKey } = this.rig.link.engine
    if (wantedKey !== this.landKey) {
      this.landKey = wantedKey
      this.arrival ??= arrivalAfterRetune(land, walk.walker.feet, this.ground)
      walk.pause()
    } else if (state.history.document !== before.history.document || state.hideEdits !== before.hideEdits) {
      walk.wake(performance.now())
    }
  }
}
