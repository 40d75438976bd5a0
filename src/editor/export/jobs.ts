/** Runs exports and checks in workers of their own, so that the viewport's stay free. */
import { proxy, type Remote } from 'comlink'
import { showSize } from '../../core/formats/files.ts'
import { fileStemOf } from '../../core/formats/names.ts'
import type { Order } from '../../exports/format.ts'
import { FORMATS } from '../../exports/formats.ts'
import type { Assignment } from '../../exports/jobs.ts'
import { inWorker } from '../chores.ts'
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

/** What the leading worker does. It gives the job's bytes. */
export type Lead = (assignment: Assignment, threads: number, tell: (news: News) => unknown) => Promise<Blob>

/** Gives nothing if it is aborted. */
export async function inWorkers(
  store: EditorStore,
  job: string,
  order: Order,
  signal: AbortSignal,
  tell: (news: News) => void,
): Promise<Blob | undefined> {
  const { createExportWorker, history } = store.getState()
  const threads = Math.min(navigator.hardwareConcurrency, MOST_THREADS)
  const aborted = new Promise<undefined>((resolve) =>
    signal.addEventListener('abort', () => resolve(undefined)),
  )
  const listener = proxy((news: News) => void (signal.aborted || tell(news)))
  const assignment = { job, order, document: history.document }
  // The workers that the leader starts end with it.
  return inWorker(createExportWorker, (leader: Remote<{ lead: Lead }>) =>
    Promise.race([leader.lead(assignment, threads, listener), aborted]),
  )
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
