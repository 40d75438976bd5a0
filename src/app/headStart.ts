import type { WorldInput } from '../core/document/document.ts'
import type { Runner } from '../engine/runner.ts'
import { createWorkerRunner } from '../engine/workerRunner.ts'
import { createWorldWorker } from '../workers/create.ts'

/** Returns a maker of workers. The first looks for the spawn while the page is still being laid out. */
export function workersWithHeadStart({ recipe, villages }: WorldInput): () => Worker {
  const worker = createWorldWorker()
  // The runner is held until the engine has its own: Comlink stops a worker listening once its last proxy is collected.
  let early: Runner | undefined = createWorkerRunner(worker)
  early.load({ changed: { recipe, villages } })
  // The engine will meet the same fault in a worker of its own, and report it.
  early.home().catch(() => (early = undefined))
  return () => {
    const next = early ? worker : createWorldWorker()
    early = undefined
    return next
  }
}
