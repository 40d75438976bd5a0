export type Watch = <Result>(job: Promise<Result>) => Promise<Result>

/** A crashed worker never answers. Jobs that pass through the returned function fail with the cause instead. */
export function watchCrashes(listen: (crashed: (cause: string) => void) => void): Watch {
  const waiting = new Set<(error: Error) => void>()
  let crash: Error | undefined
  listen((cause) => {
    crash = new Error(cause)
    for (const reject of waiting) reject(crash)
  })
  return (job) =>
    new Promise((resolve, reject) => {
      if (crash) return reject(crash)
      waiting.add(reject)
      void job.then(resolve, reject).finally(() => waiting.delete(reject))
    })
}

/** What a worker posts once it holds a lock of this name, which it keeps for life. */
export interface Lifeline {
  readonly lifeline: string
}

const watches = new WeakMap<Worker, Watch>()
const dismissed = new WeakSet<Worker>()

export function workerStopped(cause: string): string {
  return `A background worker stopped (${cause}).`
}

/** A worker that is killed sends no event, but its lock falls free. Call this before the worker has started. */
export function watchWorker(worker: Worker, word = workerStopped): Watch {
  const watch =
    watches.get(worker) ??
    watchCrashes((crashed) => {
      worker.addEventListener('error', (event) => crashed(word(event.message || 'it could not be loaded')))
      worker.addEventListener('message', async ({ data }: MessageEvent<Partial<Lifeline>>) => {
        if (!data.lifeline) return
        await navigator.locks.request(data.lifeline, () => undefined)
        if (!dismissed.has(worker)) crashed(word('the browser ended it'))
      })
    })
  watches.set(worker, watch)
  return watch
}

/** Ends a worker on purpose. Its jobs neither finish nor fail. */
export function dismissWorker(worker: Worker): void {
  dismissed.add(worker)
  worker.terminate()
}
