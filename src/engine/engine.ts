import type { WorldDocument } from '../core/document/document.ts'
import { Generator } from '../core/generate/generator.ts'
import type { Village } from '../core/generate/villages/village.ts'
import type { Area } from '../core/math/geometry.ts'
import { hash2 } from '../core/math/hash.ts'
import type { Cut } from '../core/voxels/cut.ts'
import { workerStopped } from './crashes.ts'
import { layTiles, type LayoutOptions, type View } from './layout.ts'
import { Mosaic } from './mosaic.ts'
import { Snapshot, type Order } from './orders.ts'
import { Pool } from './pool.ts'
import { Preview } from './preview.ts'
import { QUALITY_DETAIL, type Quality } from './quality.ts'
import type { Home, Runner } from './runner.ts'
import { contentsOf, type EngineStatus } from './status.ts'
import { isCutAs, type Tile } from './tiles.ts'
import { WorldReader } from './worldReader.ts'

/** One job at work and one waiting, so that a worker never idles while its answer travels. */
const JOBS_PER_WORKER = 2
/** A worker looks this far down the queue for a tile beside those that it has made. */
const LOOK_AHEAD = 12
/** The tiles whose signatures one job checks. */
const CHECKED_AT_ONCE = 24
/** The tiles that follow a moving cut in one frame. The nearest go first. */
const CUT_AT_ONCE = 48

export interface EngineOptions {
  readonly createRunner: () => Runner
  readonly workers: number
  /** Called whenever the tiles on show or the status may have changed. */
  readonly onChange: () => void
}

/**
 * Keeps the tiles on show in step with a document and a view. Jobs go out in this order: edits and strokes, the
 * preview of a changed world, then full detail from the camera outward. After a change of shaping, a tile that
 * it does not lie on is only checked, and redone if its signature has changed.
 */
export class Engine {
  readonly mosaic = new Mosaic()
  readonly reader: WorldReader
  /** The main thread's, which the tools share. */
  readonly generator = new Generator()
  /** The far key of the world that the tiles on show belong to. */
  shownKey = ''
  /** Rises when a preview replaces the whole picture. */
  previews = 0
  /** Rises when the tiles of an edit are shown. */
  edits = 0
  /** Why the world cannot be drawn, if it cannot. */
  failure: string | undefined
  private readonly options: EngineOptions
  private readonly preview: Preview
  private pool: Pool
  private snapshot: Snapshot
  /** What `home` and `villages` are about. */
  private whole: Snapshot
  private view: View | undefined
  private quality: Quality = 'low'
  private holding = false
  /** What is on the move is a terrain brush, not a slider. */
  private stroking = false
  private wanted: Order[] = []
  /** The places being made, and whether for an edit. */
  private running = new Map<string, boolean>()
  /** The workers that are checking signatures. */
  private checking = new Set<number>()

  constructor(document: WorldDocument, options: EngineOptions) {
    this.options = options
    this.pool = new Pool(options.createRunner, options.workers)
    this.preview = new Preview(options.workers)
    this.snapshot = this.whole = new Snapshot(document, this.generator)
    this.reader = new WorldReader(this.generator, this.mosaic, () => this.snapshot)
    this.reader.registry.define(document.ownBlocks)
  }

  /**
   * After a failure, this starts new workers and tries again. If only a part of a world is to be shown, `whole` is
   * that world.
   */
  setDocument(document: WorldDocument, whole?: WorldDocument): void {
    if (this.failure !== undefined) {
      this.failure = undefined
      this.pool = new Pool(this.options.createRunner, this.options.workers)
    }
    this.reader.registry.define(document.ownBlocks)
    const before = this.snapshot
    this.snapshot = new Snapshot(document, this.generator, before)
    this.whole = whole ? new Snapshot(whole, this.generator, this.whole) : this.snapshot
    this.stroking = this.holding && before.keys.near === this.snapshot.keys.near
    if (this.stroking) this.snapshot.readable = before.readable
    this.plan()
  }

  /** Without a view, the picture stays as it is. */
  setView(view: View | undefined, quality: Quality): void {
    this.view = view
    this.quality = quality
    this.plan()
  }

  setCut(cut: Cut | undefined): void {
    this.reader.cut = cut
    this.plan()
  }

  /** While a slider is on the move, a preview is not sharpened: the next would only blur it again. */
  holdDetail(holding: boolean): void {
    this.holding = holding
    if (holding) return
    this.stroking = false
    this.snapshot.readable = this.snapshot.input
    this.advance()
  }

  /** The state of a block, as text. */
  blockAt(x: number, y: number, z: number): string {
    return this.reader.registry.info(this.reader.blockAt(x, y, z)).text
  }

  biomeAt(x: number, z: number): string {
    return this.generator.biomeAt(this.snapshot.readable, x, z)
  }

  /** Undefined if the worker fails, which the status then tells. */
  home(): Promise<Home | undefined> {
    return this.run(this.pool.idlest, this.whole, (runner) => runner.home())
  }

  async villages(area: Area): Promise<readonly Village[]> {
    return (await this.run(this.pool.idlest, this.whole, (runner) => runner.villages(area))) ?? []
  }

  /** The far key of the document. */
  get wantedKey(): string {
    return this.snapshot.keys.far
  }

  get busy(): boolean {
    if (this.failure !== undefined) return false
    if (!this.view || this.preview.running || this.shownKey !== this.wantedKey) return true
    return !this.wanted.every((order) => this.mosaic.shows(order))
  }

  /** Whether an edit has yet to reach the tiles on show. */
  get editing(): boolean {
    return [...this.running.values()].includes(true)
  }

  get status(): EngineStatus {
    const { wanted, mosaic, failure } = this
    const queue = wanted.filter((order) => !mosaic.has(order)).length
    const progress = this.view ? 1 - queue / Math.max(wanted.length, 1) : 0
    const { workers } = this.options
    return { busy: this.busy, progress, queue, workers, failure, ...contentsOf(mosaic.shown.values()) }
  }

  close(): void {
    this.pool.close()
    this.view = undefined
  }

  private layoutOptions({ position, target }: View): LayoutOptions {
    const ground = this.reader.heightAt(position[0], position[2]) ?? target[1]
    return {
      detail: QUALITY_DETAIL[this.quality],
      altitude: position[1] - ground,
      bounds: this.snapshot.bounds,
      cut: this.reader.cut,
    }
  }

  private plan(): void {
    const { view, snapshot, mosaic } = this
    if (view) {
      const options = this.layoutOptions(view)
      this.wanted = layTiles(view, options).map((spec) => snapshot.order(spec))
      mosaic.want(this.wanted)
      if (!this.preview.running && (this.shownKey !== snapshot.keys.far || this.isLost())) {
        this.preview.start(snapshot, view, options, this.wanted)
      }
    }
    this.advance()
  }

  /** Whether the camera has leapt to where nothing, or next to nothing, is on show. */
  private isLost(): boolean {
    const nearest = this.wanted.at(0)?.spec
    if (!nearest || this.preview.covers(this.view)) return false
    const tile = this.mosaic.tileAt(nearest.x, nearest.z)
    return !tile || tile.spec.size >= nearest.size * 16
  }

  private advance(): void {
    const finished = this.preview.takeFinished()
    if (finished) {
      this.mosaic.replaceAll(finished.tiles)
      this.shownKey = finished.key
      this.previews++
      return this.plan()
    }
    if (this.view && this.failure === undefined) {
      if (this.preview.running) this.sendPreview()
      else this.sendDetail()
    }
    this.options.onChange()
  }

  private sendPreview(): void {
    while (Math.min(...this.pool.loads) < JOBS_PER_WORKER * 2) {
      const worker = this.pool.idlest
      const order = this.preview.next((waiting) => this.choose(waiting, worker))
      if (!order) return
      this.build(order, worker, (tile) => this.preview.add(tile))
    }
  }

  private sendDetail(): void {
    const { mosaic, running, pool } = this
    // The tiles on both sides of an edit change in one frame.
    const { editing } = this
    if (!editing) mosaic.arrange()
    const send = (order: Order, worker: number, isEdit: boolean): void => {
      running.set(order.place, isEdit)
      this.build(order, worker, (tile) => {
        running.delete(order.place)
        if (isEdit && !this.editing) this.edits++
        if (order.snapshot.keys.far === this.shownKey) mosaic.offer(tile)
      })
    }
    const waiting: Order[] = []
    const doubted: Order[] = []
    let recut = 0
    for (const order of this.wanted) {
      if (mosaic.has(order) || running.has(order.place)) continue
      const old = mosaic.shown.get(order.place)
      if (old?.spec.stride === order.spec.stride && !isCutAs(old, order.spec)) {
        if (!editing && recut++ < CUT_AT_ONCE) send(order, old.worker, true)
        continue
      }
      const isEdit =
        old?.generatedKey === order.generatedKey &&
        (old.editsKey !== order.editsKey || old.masksKey !== order.masksKey)
      // One batch is shown before the next is sent, or a stroke would never show.
      if (!isEdit) (old?.ownKey === order.ownKey ? doubted : waiting).push(order)
      else if (!editing) send(order, old.worker, true)
    }
    if (!this.holding) this.sendChecks(doubted)
    while (
      (!this.holding || this.stroking) &&
      waiting.length > 0 &&
      Math.min(...pool.loads) < JOBS_PER_WORKER
    ) {
      const worker = pool.idlest
      send(waiting.splice(this.choose(waiting, worker), 1)[0], worker, false)
    }
  }

  /** Asks the workers that made these tiles, and so have their plans, whether they are still right. */
  private sendChecks(doubted: readonly Order[]): void {
    const { mosaic, running, checking, pool, snapshot } = this
    pool.loads.forEach((_, worker) => {
      if (checking.has(worker)) return
      const batch = doubted
        .map((order) => ({ order, tile: mosaic.shown.get(order.place)! }))
        .filter(({ tile }) => tile.worker === worker)
        .slice(0, CHECKED_AT_ONCE)
      if (batch.length === 0) return
      checking.add(worker)
      for (const { order } of batch) running.set(order.place, false)
      const specs = batch.map(({ order }) => order.spec)
      void this.run(worker, snapshot, (runner) => runner.sign(specs)).then((signatures) => {
        if (!signatures) return
        checking.delete(worker)
        batch.forEach(({ order, tile }, i) => {
          running.delete(order.place)
          if (signatures[i] === tile.signature) tile.key = order.key
          else tile.key = tile.ownKey = ''
        })
        this.advance()
      })
    })
  }

  /** The index of the order that a worker should take: early in the queue, and in its own part of the map. */
  private choose(waiting: readonly Order[], worker: number): number {
    const owner = ({ spec }: Order): number =>
      (hash2(0, spec.x >> 8, spec.z >> 8) >>> 0) % this.options.workers
    return Math.max(
      waiting.slice(0, LOOK_AHEAD).findIndex((order) => owner(order) === worker),
      0,
    )
  }

  private build(order: Order, worker: number, receive: (tile: Tile) => void): void {
    const { spec, key, ownKey, generatedKey, editsKey, masksKey, edits } = order
    void this.run(worker, order.snapshot, (runner) =>
      runner.build(spec, edits, order.snapshot.ownKinds),
    ).then((built) => {
      if (!built) return
      receive({
        ...built,
        spec,
        key,
        ownKey,
        generatedKey,
        editsKey,
        masksKey,
        madeWith: order.snapshot.edits,
        worker,
      })
      this.advance()
    })
  }

  private async run<Result>(
    worker: number,
    { input }: Snapshot,
    job: (runner: Runner) => Promise<Result>,
  ): Promise<Result | undefined> {
    const { pool } = this
    const current = (): boolean => pool === this.pool && this.failure === undefined
    try {
      const result = await pool.run(worker, input, job)
      return current() ? result : undefined
    } catch (error) {
      if (current()) this.fail(error as Error)
      return undefined
    }
  }

  private fail({ message }: Error): void {
    this.failure = workerStopped(message)
    this.pool.close()
    this.running = new Map()
    this.checking = new Set()
    this.preview.cancel()
    this.options.onChange()
  }
}
