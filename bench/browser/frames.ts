/** Frame rates while the camera is on the move, with every draw call carried out. */
import type { Page } from '@playwright/test'
import { goTo, settled } from '../../scripts/servedEditor.ts'
import { percentile } from './latency.ts'

const MOVE_MS = 4000

async function orbit(page: Page): Promise<void> {
  const { x, y, width, height } = (await page.getByLabel('World viewport').boundingBox())!
  await page.mouse.move(x + width / 2, y + height / 2)
  await page.mouse.down({ button: 'right' })
  for (let start = performance.now(), passed = 0; passed < MOVE_MS; passed = performance.now() - start)
    await page.mouse.move(x + width * (0.5 + 0.4 * Math.sin(passed / 600)), y + height / 2)
  await page.mouse.up({ button: 'right' })
}

/** Sideways, so that the camera keeps its height, and new land streams in all the way. */
function fly(page: Page): Promise<void> {
  return page.keyboard.press('Shift+KeyD', { delay: MOVE_MS })
}

/** Backward and turning, so that no wall brings the view to rest. */
async function walk(page: Page): Promise<void> {
  await page.keyboard.down('ArrowLeft')
  await page.keyboard.press('KeyS', { delay: MOVE_MS })
  await page.keyboard.up('ArrowLeft')
}

async function timeFrames(page: Page, move: (page: Page) => Promise<void>): Promise<Record<string, number>> {
  await settled(page)
  await page.evaluate(() => void (window.probe.frames.length = 0))
  await move(page)
  const times = await page.evaluate(() => window.probe.frames.map(({ time }) => time))
  const gaps = times.slice(1).map((time, i) => time - times[i])
  return {
    Fps: (1000 * gaps.length) / (times.at(-1)! - times[0]),
    FrameP99Ms: percentile(gaps, 0.99),
  }
}

/** The keys start with the name of the page's quality. */
export async function measureFrames(page: Page, quality: string): Promise<Record<string, number>> {
  const home = await page.evaluate(() => window.worldwright.store.getState().viewpoint!)
  const figures: Record<string, number> = {}
  for (const [name, move] of Object.entries({ Orbit: orbit, Flight: fly, Walk: walk })) {
    await goTo(page, home)
    if (move === walk) {
      await page.evaluate(() => window.worldwright.store.setState({ tool: 'walk' }))
      await page.waitForFunction(() => window.worldwright.store.getState().walker)
    }
    for (const [key, value] of Object.entries(await timeFrames(page, move)))
      figures[quality + name + key] = value
  }
  return figures
}
