/** Runs exports and checks in workers of their own, so that the viewport's stay free. */
import { createEndpoint, proxy, transfer, wrap, type Remote } from 'comlink'
import { showSize } from '../../core/formats/files.ts'
import { fileStemOf } from '../../core/formats/names.ts'
import { dismissWorker, watchWorker } from '../../engine/crashes.ts'
import type { Order } from '../../exports/format.ts'
import { FORMATS } from '../../exports/formats.ts'
import type { Assignment } from '../../exports/jobs.ts'
import { startWorker } from '../chores.ts'
import { download } from '../files.ts'
import type { EditorStore } from '../store.ts'
import { shortened } from '../words.ts'

/** More would take memory that a tab may not have. */
const MOST_THREADS = 8
/** Leaves room in a file's name for a format's suffix. */
const LONGEST_STEM = 44

export interface News {
  /** How much is done, 0 to 1. */
  readonly share?: number
  /** What the job has given, where that is not bytes. */
  readonly output?: unknown
}

/** What the leading worker does. It gives the job's bytes. `hire` starts a worker, and gives a line to it. */
export type Lead = (
  assignment: Assignment,
  threads: number,
  hire: () => Promise<MessagePort>,
  tell: (news: News) => unknown,
) => Promise<Blob>

/** Gives nothing if it is aborted. */
export function inWorkers(
  store: EditorStore,
  job: string,
  order: Order,
  signal: AbortSignal,
  tell: (news: News) => void,
): Promise<Blob | undefined> {
  const { createExportWorker, history } = store.getState()
  const threads = Math.min(navigator.hardwareConcurrency, MOST_THREADS)
  const assignment = { job, order, document: history.document }
  const listener = proxy((news: News) => void (signal.aborted || tell(news)))

  const crew: Worker[] = []

  return new Promise<Blob | undefined>((resolve, reject) => {
    /** The failure of any worker is the job's. */
    function employ<Work>(): Remote<Work> {
      const worker = startWorker(createExportWorker)
      crew.push(worker)
      watchWorker(worker)(new Promise(() => undefined)).catch(reject)
      return wrap<Work>(worker)
    }
    // The page starts them all: in Firefox, a worker that starts another can hang for good.
    async function hire(): Promise<MessagePort> {
      if (crew.length === 0) throw new Error('The job is over.')
      const port = await employ()[createEndpoint]()
      return transfer(port, [port])
    }
    signal.addEventListener('abort', () => resolve(undefined))
    employ<{ lead: Lead }>().lead(assignment, threads, proxy(hire), listener).then(resolve, reject)
  }).finally(() => crew.splice(0).forEach(dismissWorker))
}

/** Exports the world as it is now, and hands the file to the browser's downloads. */
export async function exportFile(store: EditorStore, formatName: string, order: Order): Promise<void> {
  const { extension, usage } = FORMATS[formatName]
  const suffix = FORMATS[formatName].suffix?.(order)
  const name = suffix ? `${shortened(fileStemOf(order.name), LONGEST_STEM)} ${suffix}` : order.name
  const fileName = fileStemOf(name) + extension
  const { notify } = store.getState()
  const control = new AbortController()
  const job = { fileName, startedAt: performance.now(), cancel: () => control.abort() }
  const show = ({ share = 0 }: News): void => store.setState({ exporting: { ...job, share } })
  show({})
  try {
    const file = await inWorkers(store, formatName, order, control.signal, show)
    if (!file) return
    download(name, extension, file)
    notify('info', `Exported ${fileName}, ${showSize(file.size)}. ${usage}`)
  } catch (error) {
    notify('error', `Could not export ${fileName}. ${(error as Error).message}`)
  } finally {
    control.abort()
    store.setState({ exporting: undefined })
  }
}
