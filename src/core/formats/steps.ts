/** Long work that pauses often, so that whoever runs it can let other things happen in between. */
export type Steps<Result> = Generator<void, Result, void>

/** Runs all the steps now. */
export function finish<Result>(steps: Steps<Result>): Result {
  for (;;) {
    const step = steps.next()
    if (step.done) return step.value
  }
}
