import type { Steps } from '../../core/formats/steps.ts'

const SLICE_MILLISECONDS = 10

/** Unlike a timer, a message is not held back in a hidden tab. */
export function nextTask(): Promise<void> {
  const { port1, port2 } = new MessageChannel()
  return new Promise((resolve) => {
    port1.onmessage = (): void => {
      port1.close()
      resolve()
    }
    port2.postMessage(undefined)
  })
}

/** Runs long work without freezing the page. */
export async function inSlices<Result>(steps: Steps<Result>): Promise<Result> {
  for (let sliceStart = performance.now(); ;) {
    const step = steps.next()
    if (step.done) return step.value
    if (performance.now() - sliceStart < SLICE_MILLISECONDS) continue
    await nextTask()
    sliceStart = performance.now()
  }
}

/** Runs jobs one after another, whether or not those before succeeded. */
export function createQueue(): <Result>(job: () => Promise<Result>) => Promise<Result> {
  let last: Promise<unknown> = Promise.resolve()
  return (job) => {
    const result = last.then(job)
    last = result.catch(() => undefined)
    return result
  }
}
