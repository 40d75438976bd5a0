import type { WorldDocument } from '../core/document/document.ts'
import { NO_EDITS } from '../core/document/edits.ts'
import { NO_SHAPING } from '../core/document/shaping.ts'
import type { History } from '../core/document/history.ts'
import { partOf } from '../core/inside/parts.ts'
import { showWhole } from '../editor/inside/parts.ts'
import { qualityOf, type EditorState, type EditorStore } from '../editor/store.ts'
import { Airborne } from '../editor/tools/airborne.ts'
import { meshedBy } from '../editor/tools/meshed.ts'
import type { DoorContext } from '../editor/walk/doors.ts'
import { Swings } from '../editor/walk/swings.ts'
import { Engine } from '../engine/engine.ts'
import type { View } from '../engine/layout.ts'
import { createWorkerRunner } from '../engine/workerRunner.ts'

/** A slider that has rested this long gets its detail, though the hand is still on it. */
const SLIDER_REST_MS = 250
const STATUS_INTERVAL_MS = 120

/** Besides the document, these need a new frame when they change. */
const DRAWN = ['destination', 'animate', 'ghost', 'cut', 'pack', 'drape'] as const

function workerCount(): number {
  return Math.min(Math.max(navigator.hardwareConcurrency - 1, 2), 8)
}

/** Ties an engine to the store: documents go in, and the status comes out. */
export class EngineLink {
  readonly engine: Engine
  readonly airborne = new Airborne()
  readonly swings = new Swings()
  readonly toolContext: DoorContext
  view: View | undefined
  /** The camera is on the move. */
  moving = false
  /** Rises with every change that needs a new frame; `drawn` is its value at the last frame on screen. */
  revision = 0
  private drawn = -1
  private readonly store: EditorStore
  private readonly onChange: () => void
  private readonly unsubscribe: () => void
  private restTimer: number | undefined
  private statusTimer: number | undefined
  private shown = ''

  /** `onChange` is called when a new frame is needed. */
  constructor(store: EditorStore, createWorker: () => Worker, onChange: () => void) {
    this.store = store
    this.onChange = onChange
    this.engine = new Engine(store.getState().history.document, {
      createRunner: () => createWorkerRunner(createWorker()),
      workers: workerCount(),
      onChange: () => this.onEngineChange(),
    })
    this.toolContext = {
      store,
      reader: this.engine.reader,
      drop: (falls) => this.airborne.add(falls),
      swing: (places) => this.swings.add(places, meshedBy(this.engine)),
    }
    this.engine.reader.cut = store.getState().cut
    showWhole(store)
    this.unsubscribe = store.subscribe((state, before) => this.onStoreChange(state, before))
    store.setState({ engine: this.engine })
    this.report()
  }

  /** Whether anything is still to be made, moved or landed. */
  get working(): boolean {
    const travelling = this.store.getState().destination !== undefined
    return this.engine.busy || this.moving || travelling || this.hasEntities
  }

  /** Whether a block is falling or swinging. */
  get animating(): boolean {
    return this.airborne.falling || this.swings.turning
  }

  private get hasEntities(): boolean {
    return this.airborne.blocks.length + this.swings.doors.length > 0
  }

  setView(view: View | undefined): void {
    this.view = view
    this.engine.setView(view, qualityOf(this.store.getState()))
    this.touch()
  }

  setMoving(moving: boolean): void {
    if (moving === this.moving) return
    this.moving = moving
    this.touch()
  }

  /** Moves the blocks that are out of the mesh. `seconds` have passed since the last frame that was drawn. */
  advanceEntities(seconds: number): void {
    if (!this.hasEntities) return
    const { airborne, swings } = this
    const meshed = meshedBy(this.engine)
    // Time that was spent waiting for the mesh is not made up for.
    const [falling, turning] = [airborne.falling, swings.turning]
    airborne.follow(meshed)
    swings.follow(meshed)
    const arrived = [airborne.advance(falling ? seconds : 0), swings.advance(turning ? seconds : 0)]
    if (arrived.includes(true)) this.sendDocument()
    if (this.animating || arrived.includes(true)) this.touch()
  }

  /** Call when a frame that was begun at a revision is on screen. */
  markDrawn(revision: number): void {
    this.drawn = revision
    this.report()
  }

  touch(): void {
    this.revision++
    this.report()
    this.onChange()
  }

  close(): void {
    this.unsubscribe()
    clearTimeout(this.restTimer)
    clearTimeout(this.statusTimer)
    this.engine.close()
    this.store.setState({ engine: undefined, status: undefined, hover: undefined })
  }

  private sendDocument(): void {
    const { history, hideEdits, part, shownRecipe } = this.store.getState()
    if (part) return this.engine.setDocument(partOf(history.document, part), history.document)
    const document = hideEdits
      ? { ...history.document, shaping: NO_SHAPING, edits: NO_EDITS }
      : this.withoutEntities(history)
    this.engine.setDocument(shownRecipe ? { ...document, recipe: shownRecipe } : document)
  }

  private withoutEntities(history: History): WorldDocument {
    return this.swings.shown(this.airborne.shown(history), this.engine.reader)
  }

  private onStoreChange(state: EditorState, before: EditorState): void {
    const { document, gesture } = state.history
    const changed =
      document !== before.history.document ||
      state.hideEdits !== before.hideEdits ||
      state.shownRecipe !== before.shownRecipe ||
      state.part !== before.part
    if (state.cut !== before.cut) this.engine.setCut(state.cut)
    if (changed || gesture !== before.history.gesture) {
      clearTimeout(this.restTimer)
      const dragging = gesture !== undefined && document.edits === before.history.document.edits
      // The engine is told of the document first, or it would start on the detail of the one before.
      if (dragging) this.engine.holdDetail(true)
      if (changed) this.sendDocument()
      if (dragging) this.restTimer = window.setTimeout(() => this.engine.holdDetail(false), SLIDER_REST_MS)
      else this.engine.holdDetail(false)
    }
    if (qualityOf(state) !== qualityOf(before)) this.setView(this.view)
    else if (changed || DRAWN.some((key) => state[key] !== before[key])) this.touch()
  }

  private onEngineChange(): void {
    const shown = `${this.engine.mosaic.version} ${this.engine.busy}`
    if (shown === this.shown) return this.report()
    this.shown = shown
    this.touch()
  }

  private get busy(): boolean {
    return this.engine.failure === undefined && (this.working || this.drawn !== this.revision)
  }

  /** A failure, or a change between busy and idle, is told at once, and the figures a few times a second. */
  private report(): void {
    const publish = (): void => {
      clearTimeout(this.statusTimer)
      this.statusTimer = undefined
      this.store.setState({ status: { ...this.engine.status, busy: this.busy } })
    }
    const { status } = this.store.getState()
    if (this.busy !== status?.busy || this.engine.failure !== status.failure) publish()
    else if (this.busy) this.statusTimer ??= window.setTimeout(publish, STATUS_INTERVAL_MS)
  }
}
