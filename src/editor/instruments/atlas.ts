import QuickLRU from 'quick-lru'
import { gridArea, gridOver } from '../../core/generate/grid.ts'
import { perObject } from '../../core/math/memo.ts'
import { ownColoursOf } from '../../core/instruments/blockColours.ts'
import type { Landmarks } from '../../core/instruments/map.ts'
import type { Paint, Sheet } from '../../core/instruments/paint.ts'
import { grow, holds, overlaps, type Area } from '../../core/math/geometry.ts'
import { digest } from '../../core/math/hash.ts'
import { clamp } from '../../core/math/scalar.ts'
import { areaOf, placeOf, squareAt, type Square } from '../../engine/tiles.ts'
import type { EditorStore } from '../store.ts'
import type { Surveyor } from './surveyor.ts'

const TILE_PIXELS = 128
const COARSEST_TILE = 64
/** The first look at a view has this many times fewer samples each way than its tiles. */
const OVERVIEW = 4
/** At coarser strides, edited blocks are not drawn. Their marks show them. */
const EDITS_STRIDE = 4
const LANDMARKS_SIDE = 2048

export interface AtlasView {
  readonly area: Area
  /** Blocks per pixel. */
  readonly scale: number
  readonly paint?: Paint
  /** That of `AskOptions`, for the overview. */
  readonly patience: number
}

interface Page {
  readonly sheet: Sheet
  /** Names the world and the colours. */
  readonly world: string
  /** Names the edits too. */
  readonly key: string
  readonly madeAt: number
}

interface Job {
  readonly area: Area
  /** Gives false if it was withdrawn. */
  readonly run: (signal: AbortSignal) => Promise<boolean>
}

/** What has been drawn outlasts a map, so that the next opens at once. */
const shelfOf = perObject((_: Surveyor) => ({
  pages: new QuickLRU<string, Page>({ maxSize: 160 }),
  landmarks: new QuickLRU<string, { marks: Landmarks; world: string; seed: string }>({ maxSize: 400 }),
}))

const ownColours = perObject(ownColoursOf)

function squaresOver(area: Area, size: number): Square[] {
  const first = squareAt(area.x0, area.z0, size)
  const squares: Square[] = []
  for (let z = first.z; z < area.z1; z += size)
    for (let x = first.x; x < area.x1; x += size) squares.push({ x, z, size })
  return squares
}

/** Keeps the sheets of one map in step with its view and the world: an overview first, then tiles from the middle out. */
export class Atlas {
  /** Why it has stopped, if it has. It tries again when the view or the world changes. */
  error: string | undefined
  /** Rises whenever there may be something new to draw. */
  version = 0
  private readonly store: EditorStore
  private readonly surveyor: Surveyor
  private readonly shelf: ReturnType<typeof shelfOf>
  private readonly onChange: () => void
  private readonly unsubscribe: () => void
  private view: AtlasView | undefined
  private paintKey = ''
  private asking: AbortController | undefined

  constructor(store: EditorStore, surveyor: Surveyor, onChange: () => void) {
    this.store = store
    this.surveyor = surveyor
    this.shelf = shelfOf(surveyor)
    this.onChange = onChange
    let { snapshot } = surveyor
    this.unsubscribe = store.subscribe(() => {
      if (snapshot === surveyor.snapshot) return
      snapshot = surveyor.snapshot
      this.replan()
    })
  }

  get busy(): boolean {
    return this.asking !== undefined
  }

  /** In the order to draw them. Those of an earlier world lie under the rest, until they are covered. */
  get sheets(): Sheet[] {
    const { view, world, stride } = this
    const rank = (page: Page): number =>
      page.world !== world ? -Infinity : page.sheet.grid.stride === stride ? 0 : -page.sheet.grid.stride
    if (!view) return []
    const sheets = [...this.shelf.pages.values()]
      .filter(({ sheet }) => overlaps(gridArea(sheet.grid), view.area))
      .sort((a, b) => rank(a) - rank(b) || a.madeAt - b.madeAt)
      .map(({ sheet }) => sheet)
    const cover = sheets.findLastIndex(({ grid }) => holds(gridArea(grid), view.area))
    return sheets.slice(Math.max(cover, 0))
  }

  get landmarks(): Landmarks[] {
    const { seed } = this.surveyor.input.recipe
    return (this.view ? squaresOver(this.view.area, LANDMARKS_SIDE) : []).flatMap((square) => {
      const known = this.shelf.landmarks.get(placeOf(square))
      return known?.seed === seed ? [known.marks] : []
    })
  }

  show(view: AtlasView): void {
    if (view.paint !== this.view?.paint) this.paintKey = view.paint ? digest(JSON.stringify(view.paint)) : ''
    this.view = view
    this.version++
    this.replan()
  }

  close(): void {
    this.unsubscribe()
    this.view = undefined
    this.asking?.abort()
  }

  private get stride(): number {
    return clamp(2 ** Math.ceil(Math.log2(this.view?.scale ?? 1)), 1, COARSEST_TILE)
  }

  private get land(): string {
    const { keys, shapingKey } = this.surveyor.snapshot
    return `${keys.far} ${shapingKey}`
  }

  private get world(): string {
    return `${this.land} ${this.paintKey}`
  }

  private replan(): void {
    this.error = undefined
    this.asking?.abort()
    void this.work()
    this.onChange()
  }

  private async work(): Promise<void> {
    if (this.asking) return
    for (let job; this.view && this.error === undefined && (job = this.nextJob(this.view));) {
      this.asking = new AbortController()
      try {
        if (await job.run(this.asking.signal)) this.version++
      } catch (error) {
        this.error = (error as Error).message
      }
      this.asking = undefined
      this.onChange()
    }
    // After an undo, sheets that were covered may be the right ones again.
    this.version++
  }

  private nextJob(view: AtlasView): Job | undefined {
    const [x, z] = [(view.area.x0 + view.area.x1) / 2, (view.area.z0 + view.area.z1) / 2]
    const away = ({ area }: Job): number =>
      Math.hypot(x - clamp(x, area.x0, area.x1), z - clamp(z, area.z0, area.z1))
    const jobs = [...this.tileJobs(view), ...this.landmarkJobs(view)]
    return this.overviewJob(view) ?? jobs.sort((a, b) => away(a) - away(b)).at(0)
  }

  private overviewJob({ area: seen, paint, patience }: AtlasView): Job | undefined {
    const { world, shelf } = this
    const stride = this.stride * OVERVIEW
    const covers = (page: Page | undefined): boolean => page?.world === world
    const tiled = squaresOver(seen, TILE_PIXELS * this.stride).every((square) =>
      covers(shelf.pages.get(placeOf(square))),
    )
    const known = [...shelf.pages.values()].some(
      (page) => covers(page) && page.sheet.grid.stride <= stride && holds(gridArea(page.sheet.grid), seen),
    )
    if (tiled || known) return undefined
    const wide = grow(seen, (seen.x1 - seen.x0) / 12)
    const { x, z } = squareAt(wide.x0, wide.z0, stride)
    const grid = gridOver({ ...wide, x0: x, z0: z }, stride, true)
    const run = async (signal: AbortSignal): Promise<boolean> => {
      const sheet = await this.surveyor.ask('map', { grid, paint }, { signal, patience })
      if (sheet)
        shelf.pages.set(JSON.stringify(grid), { sheet, world, key: world, madeAt: performance.now() })
      return sheet !== undefined
    }
    return { area: wide, run }
  }

  private tileJobs({ area: seen, paint }: AtlasView): Job[] {
    const { world, stride, shelf, surveyor } = this
    const own = ownColours(this.store.getState().history.document.ownBlocks)
    return squaresOver(seen, TILE_PIXELS * stride).flatMap((square) => {
      const order =
        stride <= EDITS_STRIDE ? surveyor.snapshot.order({ ...square, stride, caves: 0 }) : undefined
      const key = `${world} ${order?.key} ${order?.editsKey && Object.values(own)}`
      if (shelf.pages.get(placeOf(square))?.key === key) return []
      const area = areaOf(square)
      const run = async (signal: AbortSignal): Promise<boolean> => {
        const sheet = await surveyor.ask(
          'map',
          { grid: gridOver(area, stride), edits: order?.edits, own, paint },
          { signal },
        )
        if (sheet) shelf.pages.set(placeOf(square), { sheet, world, key, madeAt: performance.now() })
        return sheet !== undefined
      }
      return [{ area, run }]
    })
  }

  private landmarkJobs({ area: seen }: AtlasView): Job[] {
    const { land: world, shelf, surveyor } = this
    const { seed } = surveyor.input.recipe
    return squaresOver(seen, LANDMARKS_SIDE).flatMap((square) => {
      if (shelf.landmarks.get(placeOf(square))?.world === world) return []
      const area = areaOf(square)
      const run = async (signal: AbortSignal): Promise<boolean> => {
        const marks = await surveyor.ask('landmarks', area, { signal })
        if (marks) shelf.landmarks.set(placeOf(square), { marks, world, seed })
        return marks !== undefined
      }
      return [{ area, run }]
    })
  }
}
