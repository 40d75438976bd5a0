/** One of these leads each export: others like it make the parts, and it puts the file together. */
import { wrap } from 'comlink'
import type { Lead } from '../editor/export/jobs.ts'
import { JOBS, PartMaker, type Assignment } from '../exports/jobs.ts'
import { runJob, type Maker } from '../exports/run.ts'
import { World } from '../exports/world.ts'
import { serve } from './serve.ts'

/** Bytes move to the browser's store of blobs, which can spill to disk, in batches of this size. */
const BATCH_BYTES = 4_000_000

const maker = new PartMaker()

function makerAt(line: Promise<MessagePort>, assignment: Assignment): Maker {
  const started = line.then(async (port) => {
    const remote = wrap<PartMaker>(port)
    await remote.start(assignment)
    return { remote }
  })
  return async (piece) => (await started).remote.make(piece)
}

const lead: Lead = async (assignment, threads, hire, tell) => {
  const outputs = runJob(JOBS[assignment.job], assignment.order, new World(assignment.document), {
    hire: (most) => Array.from({ length: Math.min(most, threads) }, () => makerAt(hire(), assignment)),
    onProgress: (share) => void tell({ share }),
  })
  const blobs: Blob[] = []
  const batch: Uint8Array[] = []
  let bytes = 0
  for await (const output of outputs) {
    if (!(output instanceof Uint8Array)) {
      await tell({ output })
      continue
    }
    batch.push(output)
    bytes += output.length
    if (bytes > (blobs.length + 1) * BATCH_BYTES) blobs.push(new Blob(batch.splice(0) as BlobPart[]))
  }
  return new Blob([...blobs, ...(batch as BlobPart[])])
}

serve({ lead, start: maker.start.bind(maker), make: maker.make.bind(maker) })
