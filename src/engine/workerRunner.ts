import { wrap } from 'comlink'
import type { Runner } from './runner.ts'

/** A runner in a Web Worker. If the worker crashes, every job of it fails with the cause. */
export function createWorkerRunner(worker: Worker): Runner {
  const remote = wrap<Runner>(worker)
  const waiting = new Set<(error: Error) => void>()
  let crash: Error | undefined
  worker.addEventListener('error', (event) => {
    crash = new Error(event.message || 'it could not be loaded')
    for (const reject of waiting) reject(crash)
  })
  const watch = <Result>(job: Promise<Result>): Promise<Result> =>
    new Promise((resolve, reject) => {
      if (crash) return reject(crash)
      waiting.add(reject)
      void job.then(resolve, reject).finally(() => waiting.delete(reject))
    })
  return {
    load: (input, patch) => void remote.load(input, patch),
    build: (spec, edits) => watch(remote.build(spec, edits)),
    sign: (specs) => watch(remote.sign(specs)),
    home: () => watch(remote.home()),
    villages: (area) => watch(remote.villages(area)),
    ask: (name, question) => watch(remote.ask(name, question)),
    close: () => worker.terminate(),
  }
}
