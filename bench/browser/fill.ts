import type { Browser, Page } from '@playwright/test'
import { goTo, settled } from '../../scripts/servedEditor.ts'
import { longestTask, percentile } from './latency.ts'

const SIDE = 100
const ROUNDS = 5

/** From a key press until all its meshes are on show. */
async function timeKey(page: Page, key: string): Promise<number> {
  await page.evaluate(() => void (window.probe.inputs.length = 0))
  await page.keyboard.press(key)
  await settled(page)
  const { inputs, meshes } = await page.evaluate(() => window.probe)
  const { time } = inputs[0]
  const shown = meshes.find((moment) => moment.time > time && !moment.busy)
  if (!shown) throw new Error(`${key} changed no mesh.`)
  return shown.time - time
}

/** Fills a selection of a million blocks, half under the ground beside the spawn, and undoes it. */
export async function measureFill(browser: Browser, page: Page): Promise<Record<string, number>> {
  const [x, y, z] = await page.evaluate(
    async () => (await window.worldwright.store.getState().engine!.home())!.spawn,
  )
  await goTo(page, { position: [x + 90, y + 70, z + 90], target: [x, y, z] })
  const low = [x - SIDE / 2, y - SIDE / 2, z - SIDE / 2] as const
  const selection = { low, high: [low[0] + SIDE, low[1] + SIDE, low[2] + SIDE] } as const
  await page.evaluate((box) => window.worldwright.store.setState({ selection: box }), selection)
  const [fills, undos]: number[][] = [[], []]
  for (let round = 0; round < ROUNDS; round++) {
    fills.push(await timeKey(page, 'Shift+F'))
    const filled = await page.evaluate(() => {
      const sections = [...window.worldwright.store.getState().history.document.edits.values()]
      return sections.reduce((sum, { cells }) => sum + cells.filter(Boolean).length, 0)
    })
    if (filled < SIDE ** 3) throw new Error(`The fill set only ${filled} blocks.`)
    // The pins of so large an edit are finished afterwards.
    await page.waitForFunction(
      () => window.worldwright.store.getState().history.document.shaping.due.length === 0,
    )
    await settled(page)
    undos.push(await timeKey(page, 'Control+z'))
  }
  return {
    firstFillMillionMs: fills[0],
    fillMillionMs: percentile(fills, 0.5),
    undoMillionMs: percentile(undos, 0.5),
    fillLongestTaskMs: await longestTask(browser, page, () => timeKey(page, 'Shift+F')),
  }
}
