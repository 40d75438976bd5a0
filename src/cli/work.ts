/** Runs a job over an area on every core, with its progress on a terminal. */
import { availableParallelism } from 'node:os'
import { Worker } from 'node:worker_threads'
import { wrap } from 'comlink'
import nodeEndpoint from 'comlink/dist/esm/node-adapter.mjs'
import { watchCrashes } from '../engine/crashes.ts'
import { JOBS, type Assignment, type PartMaker } from '../exports/jobs.ts'
import { timeLeft } from '../exports/progress.ts'
import { runJob, type Maker } from '../exports/run.ts'
import { World } from '../exports/world.ts'

/** Each takes about 90 MB, and an export should stay under 1 GB on any machine. */
export const MOST_UNASKED = 8
/** A thread costs about as much to start as this many pieces do to make. */
const PIECES_PER_THREAD = 4
const BAR = 24

function startThread(assignment: Assignment): { worker: Worker; make: Maker } {
  // A thread needs 30 MB of heap. The lower its limits, the sooner it collects garbage, which costs little time.
  const resourceLimits = { maxYoungGenerationSizeMb: 8, maxOldGenerationSizeMb: 400 }
  const worker = new Worker(new URL(/* @vite-ignore */ './thread.js', import.meta.url), { resourceLimits })
  const watch = watchCrashes((crashed) =>
    worker.on('error', ({ message }) => crashed(`A thread stopped: ${message}`)),
  )
  const remote = wrap<PartMaker>(nodeEndpoint(worker))
  void remote.start(assignment)
  return { worker, make: (piece) => watch(remote.make(piece)) }
}

function showOnTerminal(line: string): void {
  if (process.stderr.isTTY) process.stderr.write(`\r${line}\x1b[K`)
}

export async function* work<Output>(
  assignment: Assignment,
  threads = Math.min(availableParallelism(), MOST_UNASKED),
): AsyncGenerator<Output> {
  const started: ReturnType<typeof startThread>[] = []
  const startedAt = performance.now()
  try {
    yield* runJob(JOBS[assignment.job], assignment.order, new World(assignment.document), {
      hire(pieces) {
        const count = Math.min(threads, Math.ceil(pieces / PIECES_PER_THREAD))
        while (count > 1 && started.length < count) started.push(startThread(assignment))
        return started.map(({ make }) => make)
      },
      onProgress(share) {
        const bar = '#'.repeat(share * BAR).padEnd(BAR, '.')
        showOnTerminal(`${bar} ${Math.floor(share * 100)}% ${timeLeft(share, performance.now() - startedAt)}`)
      },
    }) as AsyncIterable<Output>
  } finally {
    showOnTerminal('')
    await Promise.all(started.map(({ worker }) => worker.terminate()))
  }
}
