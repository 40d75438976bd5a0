import type { WorldDocument, WorldInput } from '../../core/document/document.ts'
import type { Answer, QueryName, Question } from '../../core/instruments/queries.ts'
import { workerStopped } from '../../engine/crashes.ts'
import { Snapshot } from '../../engine/orders.ts'
import { Pool } from '../../engine/pool.ts'
import type { Runner } from '../../engine/runner.ts'
import type { EditorStore } from '../store.ts'
import { generatorOf } from '../terrain/generator.ts'
import { recipeOnShow } from './state.ts'

/** A slider that has rested this long no longer needs the machine for its preview. */
const REST_MS = 200
const RETRY_MS = 40
/** While the preview follows a change, the worker rests this many times as long as it has worked, up to a limit. */
const PAUSE_SHARE = 5
const LONGEST_PAUSE_MS = 1500

export interface AskOptions {
  /** Withdraws a query that has not started. Its promise then gives undefined. */
  readonly signal?: AbortSignal
  /**
   * Queries wait while the viewport's preview follows a change. With this, one goes ahead all the same once the
   * last of its name has been done for so many milliseconds and the worker has rested. It is for quick queries, which
   * must stay live in a drag.
   */
  readonly patience?: number
}

interface Request extends AskOptions {
  readonly name: QueryName
  readonly question: unknown
  readonly resolve: (answer: unknown) => void
  readonly reject: (error: Error) => void
}

/** Runs the instruments' queries one at a time, in a worker of their own that starts with the first. */
export class Surveyor {
  private readonly store: EditorStore
  private readonly createRunner: () => Runner
  private readonly unsubscribe: () => void
  private pool: Pool | undefined
  private seen: { readonly document: WorldDocument; readonly snapshot: Snapshot } | undefined
  private waiting: Request[] = []
  private working = false
  private readonly doneAt = new Map<QueryName, number>()
  private restedAt = -Infinity
  private changedAt = -Infinity
  private timer: ReturnType<typeof setTimeout> | undefined

  /** It puts itself in the store. */
  constructor(store: EditorStore, createRunner: () => Runner) {
    this.store = store
    this.createRunner = createRunner
    this.unsubscribe = store.subscribe(({ history }, before) => {
      if (history.document !== before.history.document) this.changedAt = performance.now()
    })
    store.setState({ surveyor: this })
  }

  /** The world on show, with its edits and its keys. */
  get snapshot(): Snapshot {
    const state = this.store.getState()
    const { document } = state.history
    const recipe = recipeOnShow(state)
    if (this.seen?.document !== document || this.seen.snapshot.input.recipe !== recipe) {
      const shown = recipe === document.recipe ? document : { ...document, recipe }
      this.seen = { document, snapshot: new Snapshot(shown, generatorOf(state), this.seen?.snapshot) }
    }
    return this.seen.snapshot
  }

  /** It stays the same object until something that generation reads has changed. */
  get input(): WorldInput {
    return this.snapshot.input
  }

  /** The answer is about the world as it is when the query starts. */
  ask<Name extends QueryName>(
    name: Name,
    question: Question<Name>,
    options: AskOptions = {},
  ): Promise<Answer<Name> | undefined> {
    return new Promise((resolve, reject) => {
      this.waiting.push({ ...options, name, question, resolve: resolve as Request['resolve'], reject })
      this.advance()
    })
  }

  close(): void {
    this.unsubscribe()
    clearTimeout(this.timer)
    this.pool?.close()
    this.waiting = []
    if (this.store.getState().surveyor === this) this.store.setState({ surveyor: undefined })
  }

  private get previewing(): boolean {
    const { engine, history } = this.store.getState()
    if (!engine || engine.failure !== undefined) return false
    const dragging = history.gesture !== undefined && performance.now() - this.changedAt < REST_MS
    return dragging || engine.shownKey !== engine.wantedKey
  }

  private advance(): void {
    clearTimeout(this.timer)
    for (const request of this.waiting) if (request.signal?.aborted) request.resolve(undefined)
    this.waiting = this.waiting.filter(({ signal }) => !signal?.aborted)
    if (this.working || this.waiting.length === 0) return
    const next = this.previewing ? this.mostOverdue() : 0
    if (next >= 0) void this.start(this.waiting.splice(next, 1)[0])
    else this.timer = setTimeout(() => this.advance(), RETRY_MS)
  }

  /** The position of the query that may go ahead of the preview, or -1. */
  private mostOverdue(): number {
    const dueAt = this.waiting.map(({ name, patience = Infinity }) => (this.doneAt.get(name) ?? 0) + patience)
    const first = Math.min(...dueAt)
    return Math.max(first, this.restedAt) <= performance.now() ? dueAt.indexOf(first) : -1
  }

  private async start({ name, question, resolve, reject }: Request): Promise<void> {
    this.working = true
    const startedAt = performance.now()
    try {
      this.pool ??= new Pool(this.createRunner, 1)
      resolve(await this.pool.run(0, this.input, (runner) => runner.ask(name, question)))
    } catch (error) {
      // The next query gets a new worker.
      this.pool?.close()
      this.pool = undefined
      reject(new Error(workerStopped((error as Error).message)))
    }
    this.working = false
    const now = performance.now()
    this.doneAt.set(name, now)
    this.restedAt = now + Math.min(PAUSE_SHARE * (now - startedAt), LONGEST_PAUSE_MS)
    this.advance()
  }
}
