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

export function watchWorker(worker: Worker): Watch {
  return watchCrashes((crashed) =>
    worker.addEventListener('error', (event) => crashed(event.message || 'it could not be loaded')),
  )
}
