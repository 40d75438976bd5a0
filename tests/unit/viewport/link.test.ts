import { expose } from 'comlink'
import { expect, onTestFinished, test, vi } from 'vitest'
import { createEditorStore } from '../../../src/editor/store.ts'
import { EngineLink } from '../../../src/viewport/link.ts'
import { DEFAULT, hollowRunner, viewAt } from '../engine/helpers.ts'

/** A worker on this thread, which makes tiles but fails to find villages. */
function createWorker(): Worker {
  const { port1, port2 } = new MessageChannel()
  expose({ ...hollowRunner(), villages: () => Promise.reject(new Error('out of memory')) }, port2)
  return Object.assign(port1, { terminate: () => port1.close() }) as unknown as Worker
}

test('a worker that fails while the picture is up to date is reported', async () => {
  vi.stubGlobal('window', globalThis)
  vi.stubGlobal('navigator', { hardwareConcurrency: 2 })
  const store = createEditorStore(DEFAULT, { destination: undefined })
  const link = new EngineLink(store, createWorker, () => undefined)
  onTestFinished(() => link.close())
  link.setView(viewAt(0, 0))
  await new Promise<void>((settled) => store.subscribe(({ status }) => status?.progress === 1 && settled()))
  link.markDrawn(link.revision)
  expect(store.getState().status).toMatchObject({ busy: false, failure: undefined })

  await link.engine.villages({ x0: 0, z0: 0, x1: 16, z1: 16 })
  expect(store.getState().status?.failure).toContain('out of memory')
})
