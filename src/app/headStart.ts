import type { WorldInput } from '../core/document/document.ts'
import { createWorkerRunner } from '../engine/workerRunner.ts'
import { createWorldWorker } from '../workers/create.ts'

/** Returns a maker of workers. The first looks for the spawn while the page is still being laid out. */
export function workersWithHeadStart({ recipe, villages }: WorldInput): () => Worker {
  let early: Worker | undefined = createWorldWorker()
  const runner = createWorkerRunner(early)
  runner.load({ changed: { recipe, villages } })
  // The engine will meet the same fault in a worker of its own, and report it.
  runner.home().catch(() => (early = undefined))
  return () => {
    const worker = early ?? createWorldWorker()
    early = undefined
    return worker
  }
}
