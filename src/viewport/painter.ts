import type { RootState } from '@react-three/fiber'
import type { PerspectiveCamera } from 'three'
import { Form } from '../core/blocks/types.ts'
import { texturesOf, type PictureSize } from '../editor/looks/state.ts'
import { recipeOnShow } from '../editor/instruments/state.ts'
import { qualityOf, type EditorState, type EditorStore } from '../editor/store.ts'
import type { View } from '../engine/layout.ts'
import { QualityMeter } from '../engine/quality.ts'
import { EngineLink } from './link.ts'
import { LooseBlocks } from './render/looseBlocks.ts'
import { Ghosts } from './render/ghosts.ts'
import { whenDrawn } from './render/gpu.ts'
import { drawInParts } from './render/picture.ts'
import { WorldScene, type Medium, type Outlook } from './render/worldScene.ts'

/** Frames that take longer than this are spaced out, so that they leave time for the workers and the page. */
const SLOW_FRAME_MS = 50
/** While detail streams in, slow frames wait this many times their own length. */
const STREAMING_PAUSE = 4
const HASTY_SCALE = 0.5

/** Decides when a frame is drawn, and draws it. With nothing new to show, it does nothing. */
export class Painter {
  readonly link: EngineLink
  readonly scene: WorldScene
  private readonly store: EditorStore
  private readonly invalidate: () => void
  private readonly loose: LooseBlocks
  private readonly ghosts: Ghosts
  private readonly meter = new QualityMeter()
  private readonly software: boolean
  private framesInFlight = 0
  private skipped = false
  private closed = false
  /** A picture is being drawn, and the scene must stay as it is. */
  private held = false
  private timer: number | undefined
  /** The last frame: how long it took, when it began and ended, and what it showed. */
  private last = {
    milliseconds: 0,
    start: 0,
    end: 0,
    previews: 0,
    edits: 0,
    view: undefined as View | undefined,
  }

  constructor(store: EditorStore, createWorker: () => Worker, invalidate: () => void, software: boolean) {
    this.store = store
    this.invalidate = invalidate
    this.software = software
    this.scene = new WorldScene(software)
    this.link = new EngineLink(store, createWorker, () => this.request())
    // The textures are painted while the workers start.
    this.scene.showTextures(texturesOf(store.getState()))
    this.loose = new LooseBlocks(this.scene, this.link.engine)
    this.ghosts = new Ghosts(this.scene, this.link.engine.reader.registry)
  }

  draw({ gl, scene, camera, clock, viewport }: RootState): void {
    const { link, store, last } = this
    const { engine, view } = link
    const slow = this.software || last.milliseconds > SLOW_FRAME_MS
    this.skipped = this.framesInFlight >= (slow ? 1 : 3)
    // A slow frame of the old blocks would only hold up the one with the new.
    const premature =
      slow && engine.editing && view === last.view && engine.edits === last.edits && !link.animating
    if (!view || this.held || this.skipped || premature) return
    const start = performance.now()
    link.advanceEntities((start - last.start) / 1000)
    const state = store.getState()
    const quality = qualityOf(state)
    const { revision, working } = link

    // Without a GPU, frames on the way to a picture are drawn small and without shadows.
    const hasty = this.software && working
    const pixelRatio = viewport.dpr * (hasty ? HASTY_SCALE : 1)
    if (gl.getPixelRatio() !== pixelRatio) gl.setPixelRatio(pixelRatio)

    this.scene.showTextures(texturesOf(state))
    this.scene.showTiles(engine.mosaic)
    this.loose.show(link.airborne.blocks, link.swings.doors)
    this.ghosts.show(state.ghost)
    if (engine.previews !== last.previews) this.scene.shadows.clear()
    const drewShadows = this.scene.light(gl, camera as PerspectiveCamera, {
      ...this.lookFrom(view, state),
      time: state.animate ? clock.elapsedTime : 0,
      height: gl.domElement.height,
      showShadows: !hasty,
      castShadows: !working || (quality !== 'low' && !this.software),
    })
    gl.render(scene, camera)
    const { calls, triangles } = gl.info.render
    if (view !== last.view) {
      const { fov, aspect } = camera as PerspectiveCamera
      store.setState({ camera: { position: view.position, target: view.target, fov, aspect } })
    }
    this.last = { ...last, start, previews: engine.previews, edits: engine.edits, view }

    this.framesInFlight++
    void whenDrawn(gl.getContext() as WebGL2RenderingContext).then(() => {
      if (this.closed) return
      const end = performance.now()
      const milliseconds = end - Math.max(start, this.last.end)
      this.framesInFlight--
      this.last = { ...this.last, milliseconds, end }
      const measured = state.qualitySetting === 'auto' && !state.picturing && !drewShadows && !engine.busy
      store.setState({
        frame: { drawCalls: calls, quads: Math.round(triangles / 2), milliseconds },
        ...(measured && { measuredQuality: this.meter.record(quality, milliseconds) }),
      })
      link.markDrawn(revision)
      if (this.skipped) this.invalidate()
    })
    if (state.animate) this.invalidate()
  }

  /** A PNG of the tiles on show, without ghosts. */
  async drawPicture({ gl, camera }: RootState, size: PictureSize, signal: AbortSignal): Promise<Uint8Array> {
    const view = this.link.view!
    const state = this.store.getState()
    this.held = true
    try {
      this.ghosts.show(undefined)
      this.scene.light(gl, camera as PerspectiveCamera, {
        ...this.lookFrom(view, state),
        time: 0,
        height: size.height,
        showShadows: true,
        castShadows: true,
      })
      return await drawInParts(gl, this.scene.root, camera as PerspectiveCamera, size, signal)
    } finally {
      this.held = false
      this.link.touch()
    }
  }

  /** Draws the last frame again for `read`, without the resource pack, which is to leave no trace in a project. */
  redrawUnpacked({ gl, scene, camera }: RootState, read: () => void): void {
    const { history, pack } = this.store.getState()
    this.scene.withTextures(texturesOf({ history, pack: undefined }), () => gl.render(scene, camera))
    read()
    if (pack) gl.render(scene, camera)
  }

  close(): void {
    this.closed = true
    clearTimeout(this.timer)
    this.link.close()
    this.loose.show([], [])
    this.ghosts.show(undefined)
    this.scene.dispose()
  }

  private request(): void {
    const { last, link } = this
    const { engine } = link
    const news = engine.previews !== last.previews || engine.edits !== last.edits || link.view !== last.view
    const urgent = news || !engine.busy || link.animating
    if (urgent || (last.milliseconds < SLOW_FRAME_MS && !this.software)) {
      clearTimeout(this.timer)
      this.timer = undefined
      this.invalidate()
    } else {
      this.timer ??= window.setTimeout(
        () => {
          this.timer = undefined
          this.invalidate()
        },
        STREAMING_PAUSE * Math.max(last.milliseconds, SLOW_FRAME_MS),
      )
    }
  }

  private lookFrom(view: View, state: EditorState): Outlook {
    return {
      view,
      quality: qualityOf(state),
      settings: recipeOnShow(state).view,
      drape: state.drape,
      medium: this.mediumAt(view),
      cut: state.cut !== undefined,
    }
  }

  private mediumAt({ position }: View): Medium {
    const { reader } = this.link.engine
    if (position[1] >= (reader.heightAt(position[0], position[2]) ?? -Infinity)) return 'air'
    const form = reader.formAt(position)
    return form === Form.Water ? 'water' : form === Form.Opaque ? 'rock' : 'air'
  }
}
