import { writeFile } from 'node:fs/promises'
import type { CDPSession, Page } from '@playwright/test'

interface Usage {
  readonly usedSize: number
  readonly backingStorageSize: number
}

function megabytes({ usedSize, backingStorageSize }: Usage): number {
  return (usedSize + backingStorageSize) / 1e6
}

/** Playwright gives no session for a worker, so its messages go through the page's. */
async function heapOfWorker(protocol: CDPSession, targetId: string): Promise<number> {
  const { sessionId } = await protocol.send('Target.attachToTarget', { targetId })
  const send = async (method: string): Promise<Usage> => {
    const reply = new Promise<{ result: Usage; error?: { message: string } }>((resolve) => {
      protocol.on('Target.receivedMessageFromTarget', ({ message }) => {
        const heard = JSON.parse(message)
        if (heard.id) resolve(heard)
      })
    })
    await protocol.send('Target.sendMessageToTarget', {
      sessionId,
      message: JSON.stringify({ id: 1, method }),
    })
    const { result, error } = await reply
    if (error) throw new Error(`${method}: ${error.message}`)
    return result
  }
  await send('HeapProfiler.collectGarbage')
  return megabytes(await send('Runtime.getHeapUsage'))
}

/** What the page and its workers hold after a collection of garbage. */
export async function memoryOf(page: Page): Promise<Record<string, number>> {
  const protocol = await page.context().newCDPSession(page)
  await page.evaluate(() => void (window.probe.frames.length = 0))
  await protocol.send('HeapProfiler.collectGarbage')
  const pageMb = megabytes(await protocol.send('Runtime.getHeapUsage'))
  const { nodes, jsEventListeners: listeners } = await protocol.send('Memory.getDOMCounters')
  const workers = (await protocol.send('Target.getTargets')).targetInfos.filter(
    ({ type }) => type === 'worker',
  )
  let workersMb = 0
  for (const { targetId } of workers) workersMb += await heapOfWorker(protocol, targetId)
  await protocol.detach()
  const alive = await page.evaluate(() => window.probe.alive)
  return {
    pageMb,
    workersMb,
    workers: workers.length,
    nodes,
    listeners,
    ...alive,
  }
}

/** Writes a file for the Memory panel of Chromium's developer tools. */
export async function saveHeap(page: Page, path: string): Promise<void> {
  const protocol = await page.context().newCDPSession(page)
  const chunks: string[] = []
  protocol.on('HeapProfiler.addHeapSnapshotChunk', ({ chunk }) => chunks.push(chunk))
  await protocol.send('HeapProfiler.takeHeapSnapshot')
  await protocol.detach()
  await writeFile(path, chunks)
}
