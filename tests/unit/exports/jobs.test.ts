import { describe, expect, it } from 'vitest'
import { cutUp } from '../../../src/exports/areas.ts'
import { runJob } from '../../../src/exports/run.ts'
import { collect } from './run.ts'

const order = { name: '', area: { x0: 0, z0: 0, x1: 100, z1: 1 }, options: {} }
const job = {
  pieces: ({ area }) => cutUp(area, 1),
  make: ({ x0 }) => x0,
  async *assemble(parts) {
    for await (const { part } of parts) yield part
  },
}
const turns = async (count: number) => {
  for (let i = 0; i < count; i++) await new Promise(setImmediate)
}

describe('a job', () => {
  it('gives its parts in order, however they arrive, and counts them', async () => {
    const makers = [7, 0, 2].map(
      (wait) =>
        async ({ x0 }) => (await turns(wait), x0),
    )
    const shares: number[] = []
    const parts = await collect(
      runJob(job, order, undefined, { hire: () => makers, onProgress: (share) => shares.push(share) }),
    )
    expect(parts).toEqual(Array.from({ length: 100 }, (_, i) => i))
    expect(shares).toEqual(parts.map((i) => (i + 1) / 100))
  })

  it('makes only a few parts ahead of a slow reader, and none once it has left', async () => {
    let made = 0
    const outputs = runJob(job, order, undefined, { hire: () => [() => made++, () => made++] })
    for await (const first of outputs) {
      await turns(50)
      expect(first).toBe(0)
      break
    }
    await turns(50)
    expect(made).toBeLessThan(10)
  })

  it('makes one part at a time in this thread', async () => {
    let busy = 0
    const make = async () => (busy++, await turns(2), busy--)
    expect(new Set(await collect(runJob({ ...job, make }, order, undefined)))).toEqual(new Set([1]))
  })

  it('fails with the first part that does', async () => {
    const maker = async ({ x0 }) => (x0 < 30 ? x0 : Promise.reject(new Error(`No ${x0}`)))
    await expect(collect(runJob(job, order, undefined, { hire: () => [maker, maker] }))).rejects.toThrow(
      'No 30',
    )
  })
})
