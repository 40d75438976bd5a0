import { layTiles, type LayoutOptions, type View } from './layout.ts'
import type { Order, Snapshot } from './orders.ts'
import { PREVIEW_DETAIL } from './quality.ts'
import type { Tile } from './tiles.ts'

/** A preview that keeps the workers longer than this makes the next one coarser; a third of it, finer. */
const BUDGET_MS = 75
/** A world of so few tiles is redone at full detail, with no coarse picture between. */
const SMALL_WORLD = 16

interface Pass {
  readonly key: string
  readonly waiting: Order[]
  readonly tiles: Tile[]
  readonly count: number
}

/** One coarse pass over the whole view. It is always finished, and shown whole, before the next starts. */
export class Preview {
  private readonly workers: number
  private level = 0
  private pass: Pass | undefined
  private view: View | undefined

  constructor(workers: number) {
    this.workers = workers
  }

  get running(): boolean {
    return this.pass !== undefined
  }

  /** Whether the last pass was made for this view. */
  covers(view: View | undefined): boolean {
    return view === this.view
  }

  start(snapshot: Snapshot, view: View, options: LayoutOptions, wanted: readonly Order[]): void {
    const { split, smallest, cells, rough } = PREVIEW_DETAIL[this.level]
    const detail = {
      split: Math.min(split, options.detail.split),
      smallest,
      rough,
      cells: (size: number, altitude: number) =>
        Math.min(cells(size, altitude), options.detail.cells(size, altitude)),
    }
    const waiting =
      wanted.length <= SMALL_WORLD
        ? [...wanted]
        : layTiles(view, { ...options, detail, preview: true }).map((spec) => snapshot.order(spec))
    this.pass = { key: snapshot.keys.far, waiting, tiles: [], count: waiting.length }
    this.view = view
  }

  next(choose: (waiting: readonly Order[]) => number): Order | undefined {
    return this.pass?.waiting.splice(choose(this.pass.waiting), 1).at(0)
  }

  add(tile: Tile): void {
    this.pass?.tiles.push(tile)
  }

  /** Ends the pass if all its tiles have come, and hands them over with their far key. */
  takeFinished(): Pick<Pass, 'key' | 'tiles'> | undefined {
    const { pass } = this
    if (!pass || pass.tiles.length < pass.count) return undefined
    this.pass = undefined
    if (pass.count > SMALL_WORLD) {
      const milliseconds = pass.tiles.reduce((sum, tile) => sum + tile.milliseconds, 0) / this.workers
      if (milliseconds > BUDGET_MS) this.level = Math.max(this.level - 1, 0)
      if (milliseconds < BUDGET_MS / 3) this.level = Math.min(this.level + 1, PREVIEW_DETAIL.length - 1)
    }
    return pass
  }

  cancel(): void {
    this.pass = undefined
    this.view = undefined
  }
}
