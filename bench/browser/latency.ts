import type { Browser, Page } from '@playwright/test'
import { goTo, settled } from '../../scripts/servedEditor.ts'
import type { Moment } from './probe.ts'

const DRAG_STEPS = 120
const CLICKS = 21

export function percentile(values: readonly number[], share: number): number {
  return values.toSorted((a, b) => a - b)[Math.min(Math.floor(values.length * share), values.length - 1)]
}

/** Drags a slider to and fro, at the pace of a hand. */
export async function dragSlider(page: Page, name = 'Water level'): Promise<void> {
  const slider = page.getByRole('slider', { name, exact: true })
  await slider.scrollIntoViewIfNeeded()
  const { x, y, width, height } = (await slider.boundingBox())!
  await page.mouse.move(x + width / 2, y + height / 2)
  await page.mouse.down()
  for (let step = 0; step < DRAG_STEPS; step++) {
    await page.mouse.move(x + width * (0.5 + 0.15 * Math.sin(step / 10)), y + height / 2)
    await page.waitForTimeout(16)
  }
  await page.mouse.up()
  await settled(page)
}

/** Milliseconds from inputs until their meshes are on show, and until the end of the first frame with them. */
export type Delays = Record<'meshes' | 'frames', number[]>

/** From each input event to the first preview of its value or a later one. */
export async function dragDelays(page: Page, slider: string): Promise<Delays> {
  await page.evaluate(() => void (window.probe.inputs.length = 0))
  await dragSlider(page, slider)
  const { inputs, meshes, frames } = await page.evaluate(() => window.probe)
  const until = (moments: Moment[]): number[] =>
    inputs.map(({ time }, index) => {
      const answers = (moment: Moment): boolean =>
        inputs.slice(index).some((input) => input.time < moment.time && input.world === moment.world)
      return moments.find(answers)!.time - time
    })
  return { meshes: until(meshes), frames: until(frames) }
}

interface TraceEvent {
  readonly name: string
  readonly pid: number
  readonly tid: number
  readonly tdur?: number
  readonly args: { readonly name?: string }
}

/** The CPU time of the page's longest task during a job, from Chromium's own trace. */
export async function longestTask(
  browser: Browser,
  page: Page,
  job: (page: Page) => Promise<unknown>,
): Promise<number> {
  await browser.startTracing(page, { categories: ['toplevel'] })
  await job(page)
  const events = (JSON.parse(String(await browser.stopTracing())) as { traceEvents: TraceEvent[] })
    .traceEvents
  const threadOf = ({ pid, tid }: TraceEvent): string => `${pid} ${tid}`
  const main = new Set(events.filter(({ args }) => args.name === 'CrRendererMain').map(threadOf))
  const tasks = events.filter((event) => main.has(threadOf(event)) && event.name.endsWith('RunTask'))
  if (tasks.length === 0) throw new Error('The trace holds no tasks of the page.')
  return tasks.reduce((longest, { tdur = 0 }) => Math.max(longest, tdur), 0) / 1000
}

/** From the press of the Break tool to the new mesh. */
export async function clickDelays(page: Page, westOfSpawn: number): Promise<Delays> {
  const [spawnX, y, z] = await page.evaluate(
    async () => (await window.worldwright.store.getState().engine!.home())!.spawn,
  )
  const x = spawnX - westOfSpawn
  await goTo(page, { position: [x + 12, y + 30, z + 12], target: [x, y, z] })
  await page.getByRole('button', { name: 'Break', exact: true }).click()
  const box = (await page.getByLabel('World viewport').boundingBox())!
  const delays: Delays = { meshes: [], frames: [] }
  for (let click = 0; click < CLICKS; click++) {
    const before = await page.evaluate(() => window.probe.frames.at(-1)!.edits)
    await page.mouse.move(box.x + box.width * (0.2 + (0.6 * click) / CLICKS), box.y + box.height * 0.7)
    await settled(page)
    await page.mouse.down()
    await page.mouse.up()
    await settled(page)
    const probe = await page.evaluate(() => window.probe)
    for (const kind of ['meshes', 'frames'] as const) {
      const shown = probe[kind].find(({ edits }) => edits > before)
      if (!shown) throw new Error('A click of the Break tool changed no mesh.')
      delays[kind].push(shown.time - probe.inputs.at(-1)!.time)
    }
  }
  return delays
}
