import { expose } from 'comlink'
import type { Lifeline } from '../engine/crashes.ts'

/** Resolves once the lock is held, or refused: pages without https or without storage get no locks. */
function holdLifeline(): Promise<unknown> {
  return new Promise((held) => {
    const lifeline = `worldwright.worker.${crypto.randomUUID()}`
    navigator.locks
      .request(lifeline, () => {
        held(postMessage({ lifeline } satisfies Lifeline))
        return new Promise(() => undefined)
      })
      .catch(held)
  }).catch(() => undefined)
}

/** Offers a worker's functions to its owner. No job starts before `watchWorker` can tell that the worker has died. */
export function serve(functions: object): void {
  const ready = holdLifeline()
  expose(functions, {
    postMessage: (message, transfer) => postMessage(message, { transfer }),
    addEventListener: (type, listener) =>
      addEventListener(type, (event) => void ready.then(() => (listener as EventListener)(event))),
    // Comlink would stop listening when any one proxy is collected, but a worker lasts until it is dismissed.
    removeEventListener: () => undefined,
  })
}
