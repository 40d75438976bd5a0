import type { Page } from '@playwright/test'
import { goTo, settled } from '../../scripts/servedEditor.ts'
import { percentile } from './latency.ts'

const REGENERATIONS = 200
const FLIGHT = { blocks: 20_000, step: 200 }

/** Sets the seed, and the side of a square world if one is given. Resolves to the milliseconds until all is shown. */
function regenerate(page: Page, seed: string, until: 'preview' | 'settled', size?: number): Promise<number> {
  return page.evaluate(
    async (wish) => {
      const { store } = window.worldwright
      const start = performance.now()
      store.getState().transact({
        label: 'Seed',
        change(document) {
          const { terrain } = document.recipe
          const bounds = wish.size ? ({ shape: 'square', size: wish.size } as const) : terrain.bounds
          return {
            ...document,
            recipe: { ...document.recipe, seed: wish.seed, terrain: { ...terrain, bounds } },
          }
        },
      })
      const engine = store.getState().engine!
      while (wish.until === 'settled' ? engine.busy : engine.shownKey !== engine.wantedKey) {
        await new Promise((resolve) => setTimeout(resolve, 4))
      }
      return performance.now() - start
    },
    { seed, until, size },
  )
}

/** Square worlds that lie wholly at full detail. The page must be at high quality. */
export async function measureAreas(page: Page): Promise<Record<string, number>> {
  async function timeOf(size: number): Promise<{ milliseconds: number; chunks: number }> {
    await regenerate(page, 'warm-up', 'settled', size)
    await goTo(page, { position: [0, 130, 1], target: [0, 70, 0] })
    const times: number[] = []
    for (let round = 0; round < 7; round++)
      times.push(await regenerate(page, `area ${round}`, 'settled', size))
    await settled(page)
    const { chunks } = await page.evaluate(() => window.worldwright.store.getState().status!)
    if (chunks !== (size / 16) ** 2)
      throw new Error(`A square of ${size} has ${chunks} chunks at full detail.`)
    return { milliseconds: percentile(times, 0.5), chunks }
  }
  const small = await timeOf(128)
  const large = await timeOf(512)
  const growth = large.milliseconds / small.milliseconds / (large.chunks / small.chunks)
  return { area512Ms: large.milliseconds, timeForTenTimesTheArea: growth * 10 }
}

/** Memory at the same view of the same world, before and after long use. */
export async function measureMemory(page: Page): Promise<Record<string, number>> {
  const protocol = await page.context().newCDPSession(page)
  const { seed, home } = await page.evaluate(() => {
    const { history, viewpoint } = window.worldwright.store.getState()
    return { seed: history.document.recipe.seed, home: viewpoint! }
  })
  async function atHome(): Promise<{ heap: number; textures: number; buffers: number }> {
    await regenerate(page, seed, 'settled')
    await goTo(page, home)
    await page.evaluate(
      () => void (window.probe.frames.length = window.probe.meshes.length = window.probe.inputs.length = 0),
    )
    await protocol.send('HeapProfiler.collectGarbage')
    const { usedSize, backingStorageSize } = await protocol.send('Runtime.getHeapUsage')
    return { heap: (usedSize + backingStorageSize) / 1e6, ...(await page.evaluate(() => window.probe.alive)) }
  }
  await regenerate(page, 'warm-up', 'settled')
  const before = await atHome()
  for (let round = 1; round <= REGENERATIONS; round++) {
    await regenerate(page, `round ${round}`, round % 20 === 0 ? 'settled' : 'preview')
  }
  for (let flown = FLIGHT.step; flown <= FLIGHT.blocks; flown += FLIGHT.step) {
    await goTo(page, { position: [flown, 200, 0], target: [flown + 200, 80, 0] })
  }
  const after = await atHome()
  return {
    heapBeforeMb: before.heap,
    heapAfterMb: after.heap,
    texturesBefore: before.textures,
    texturesAfter: after.textures,
    buffersBefore: before.buffers,
    buffersAfter: after.buffers,
  }
}
