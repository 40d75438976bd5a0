import type { Area } from '../core/math/geometry.ts'
import type { Job, Made, Order } from './format.ts'
import type { World } from './world.ts'

/** Makes the part for a piece of the job in hand: in a worker, or in this thread. */
export type Maker = (piece: Area) => unknown

/** Pieces that a maker has been given ahead, so that it never waits for the next. */
const PIECES_PER_MAKER = 2
/** A slow piece holds up those after it. This many, for each maker, may be under way or waiting. */
const BACKLOG_PER_MAKER = 4

/** The parts that one thread makes share its world's memory, so each waits for the last. */
export function oneAtATime(make: Maker): Maker {
  let last: Promise<unknown> = Promise.resolve()
  return (piece) => (last = last.then(() => make(piece)))
}

async function* inOrder(pieces: readonly Area[], makers: readonly Maker[]): AsyncGenerator<Made<unknown>> {
  const loads = makers.map(() => 0)
  const parts: Promise<unknown>[] = []
  let next = 0
  let wanted = true

  function handOut(): void {
    while (wanted && next < pieces.length && parts.length < makers.length * BACKLOG_PER_MAKER) {
      const idlest = loads.indexOf(Math.min(...loads))
      if (loads[idlest] === PIECES_PER_MAKER) return
      loads[idlest]++
      const part = Promise.resolve(pieces[next++]).then(makers[idlest])
      parts.push(part)
      part.then(
        () => (loads[idlest]--, handOut()),
        // The failure is thrown when the part's turn comes.
        () => (wanted = false),
      )
    }
  }

  try {
    for (const piece of pieces) {
      handOut()
      const part = await parts[0]
      void parts.shift()
      yield { piece, part }
    }
  } finally {
    wanted = false
  }
}

export interface Crew {
  /** Starts up to this many makers. Without any, the work is done in this thread. */
  readonly hire?: (most: number) => readonly Maker[]
  /** Hears the share of the pieces that is done, 0 to 1. */
  readonly onProgress?: (share: number) => void
}

/** The output is the same whatever the crew. */
export function runJob<Options, Part, Output>(
  job: Job<Options, Part, Output>,
  order: Order<Options>,
  world: World,
  { hire, onProgress }: Crew = {},
): AsyncIterable<Output> {
  async function* parts(): AsyncGenerator<Made<Part>> {
    const pieces = job.pieces(order, world)
    const hired = hire?.(pieces.length) ?? []
    const makers = hired.length > 0 ? hired : [oneAtATime((piece) => job.make(piece, order, world))]
    let done = 0
    for await (const made of inOrder(pieces, makers)) {
      onProgress?.(++done / pieces.length)
      yield made as Made<Part>
    }
  }
  return job.assemble(parts(), order, world)
}
