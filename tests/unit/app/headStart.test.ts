import { setTimeout as pause } from 'node:timers/promises'
import { setFlagsFromString } from 'node:v8'
import { runInNewContext } from 'node:vm'
import { expect, test, vi } from 'vitest'
import { workersWithHeadStart } from '../../../src/app/headStart.ts'
import { createWorldWorker } from '../../../src/workers/create.ts'
import { DEFAULT } from '../engine/helpers.ts'

vi.mock('../../../src/workers/create.ts')

test('the early worker is not told to stop listening when garbage is collected before the engine takes it', async () => {
  const heard: string[] = []
  const worker = Object.assign(new EventTarget(), {
    postMessage({ id, type }: { id: string; type: string }) {
      heard.push(type)
      queueMicrotask(() => worker.dispatchEvent(new MessageEvent('message', { data: { id, type: 'RAW' } })))
    },
  })
  vi.mocked(createWorldWorker).mockReturnValue(worker as unknown as Worker)
  const createWorker = workersWithHeadStart(DEFAULT)

  setFlagsFromString('--expose-gc')
  const collect = runInNewContext('gc') as () => void
  for (let round = 0; round < 3; round++) {
    await pause()
    collect()
  }
  await pause()
  expect(heard).toEqual(['APPLY', 'APPLY'])
  expect(createWorker()).toBe(worker)
  expect(createWorldWorker).toHaveBeenCalledOnce()
})
