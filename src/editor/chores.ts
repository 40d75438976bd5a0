/** Long work on a whole file. */
import { wrap, type Remote } from 'comlink'
import { dismissWorker, watchWorker } from '../engine/crashes.ts'
import type { EditorStore } from './store.ts'

/** Shows a label beside the project's name while a job lasts. */
export async function asChore<Result>(
  store: EditorStore,
  chore: string,
  job: () => Promise<Result>,
): Promise<Result> {
  store.setState({ chore })
  try {
    return await job()
  } finally {
    store.setState({ chore: undefined })
  }
}

export function startWorker(createWorker: (() => Worker) | undefined): Worker {
  if (!createWorker) throw new Error('This editor was started without a worker for it.')
  return createWorker()
}

/** The worker lasts for the one job, so its memory is given back. */
export async function inWorker<Work, Result>(
  createWorker: (() => Worker) | undefined,
  job: (work: Remote<Work>) => Promise<Result>,
): Promise<Result> {
  const worker = startWorker(createWorker)
  try {
    return await watchWorker(worker)(job(wrap<Work>(worker)))
  } finally {
    dismissWorker(worker)
  }
}

/** Reads a file for the open project. It is refused if another is open by then. */
export async function readForProject<Result>(
  store: EditorStore,
  read: () => Promise<Result>,
): Promise<Result> {
  const { id } = store.getState().project
  const result = await asChore(store, 'Reading…', read)
  if (store.getState().project.id !== id) throw new Error('Another project was opened meanwhile.')
  return result
}
