import type { WorldInput } from '../core/document/document.ts'
import { createWorkerRunner } from '../engine/workerRunner.ts'
import { createWorldWorker } from '../workers/create.ts'

/** Returns a maker of workers. The first looks for the spawn while the page is still being laid out. */
export function workersWithHeadStart({ recipe, villages }: WorldInput): () => Worker {
  const worker = createWorldWorker()
  const early = createWorkerRunner(worker)
  let spare = true
  early.load({ changed: { recipe, villages } })
  // The engine will meet the same fault in a worker of its own, and report it.
  early.home().catch(() => (spare = false))
  return () => {
    const next = spare ? worker : createWorldWorker()
    spare = false
    return next
  }
}
