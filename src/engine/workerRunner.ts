import { wrap } from 'comlink'
import { dismissWorker, watchWorker } from './crashes.ts'
import type { Runner } from './runner.ts'

/** A runner in a Web Worker. If the worker crashes, every job of it fails with the cause. */
export function createWorkerRunner(worker: Worker): Runner {
  const remote = wrap<Runner>(worker)
  const watch = watchWorker(worker, (cause) => cause)
  return {
    load: (patch) => void remote.load(patch),
    build: (...order) => watch(remote.build(...order)),
    sign: (specs) => watch(remote.sign(specs)),
    home: () => watch(remote.home()),
    villages: (area) => watch(remote.villages(area)),
    ask: (name, question) => watch(remote.ask(name, question)),
    close: () => dismissWorker(worker),
  }
}
