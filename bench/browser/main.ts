import { parseArgs } from 'node:util'
import type { Page } from '@playwright/test'
import { newPage, settled, withServedEditor } from '../../scripts/servedEditor.ts'
import { QUALITIES } from '../../src/engine/quality.ts'
import { report, type Targets } from '../report.ts'
import { measureFill } from './fill.ts'
import { measureFrames } from './frames.ts'
import { measureInstruments } from './instruments.ts'
import { clickDelays, dragDelays, dragSlider, longestTask, percentile } from './latency.ts'
import { measureAreas, measureMemory } from './load.ts'
import { installProbe, watchInputs } from './probe.ts'

const LOADS = 3

const TARGETS: Targets = {
  firstPictureMs: { atMost: 1000 },
  sliderToPreviewP95Ms: { atMost: 100 },
  villageSliderToPreviewP95Ms: { atMost: 100 },
  worstInstrumentSlowdown: { atMost: 1.25 },
  fillMillionMs: { atMost: 250 },
  undoMillionMs: { atMost: 250 },
  clickToMeshMs: { atMost: 16 },
  townClickToMeshMs: { atMost: 16 },
  area512Ms: { atMost: 1000 },
  longestTaskMs: { atMost: 50 },
  drawCallsAtHigh: { atMost: 499 },
  timeForTenTimesTheArea: { atMost: 11 },
}

const { values } = parseArgs({
  options: {
    json: { type: 'boolean', default: false },
    only: { type: 'string', multiple: true },
    draw: { type: 'boolean', default: false },
  },
})

const figures = await withServedEditor(async (browser, address) => {
  async function onPage(
    quality: string,
    measure: (page: Page) => Promise<Record<string, number>>,
  ): Promise<Record<string, number>> {
    const page = await (values.draw ? newPage(browser, 1920, 1080) : newPage(browser, 1440, 900))
    await page.addInitScript(installProbe, values.draw)
    await page.goto(`${address}?quality=${quality}`)
    await settled(page)
    await page.evaluate(watchInputs)
    const measured = await measure(page)
    await page.close()
    return measured
  }

  const parts: Record<string, () => Promise<Record<string, number>>> = {
    async load() {
      const times: number[] = []
      for (let load = 0; load < LOADS; load++) {
        times.push(
          (await onPage('low', (page) => page.evaluate(() => ({ time: window.probe.frames[0].time })))).time,
        )
      }
      return { firstPictureMs: percentile(times, 0.5) }
    },
    drag: () =>
      onPage('low', async (page) => {
        const water = await dragDelays(page, 'Water level')
        const villages = await dragDelays(page, 'Building density')
        return {
          sliderToPreviewMs: percentile(water.meshes, 0.5),
          sliderToPreviewP95Ms: percentile(water.meshes, 0.95),
          sliderToFrameP95Ms: percentile(water.frames, 0.95),
          villageSliderToPreviewP95Ms: percentile(villages.meshes, 0.95),
          longestTaskMs: await longestTask(browser, page, dragSlider),
        }
      }),
    instruments: () => onPage('low', measureInstruments),
    fill: () => onPage('low', (page) => measureFill(browser, page)),
    click: () =>
      onPage('low', async (page) => {
        const country = await clickDelays(page, 200)
        const town = await clickDelays(page, 0)
        return {
          clickToMeshMs: percentile(country.meshes, 0.5),
          clickToFrameMs: percentile(country.frames, 0.5),
          townClickToMeshMs: percentile(town.meshes, 0.5),
        }
      }),
    area: () =>
      onPage('high', async (page) => {
        const { drawCalls, quads } = await page.evaluate(() => window.worldwright.store.getState().frame!)
        return { drawCallsAtHigh: drawCalls, quadsAtHigh: quads, ...(await measureAreas(page)) }
      }),
    memory: () => onPage('low', measureMemory),
    async frames() {
      const all: Record<string, number> = {}
      for (const quality of values.draw ? QUALITIES : [])
        Object.assign(all, await onPage(quality, (page) => measureFrames(page, quality)))
      return all
    },
  }
  const all: Record<string, number> = {}
  for (const [name, measure] of Object.entries(parts)) {
    if (values.only?.includes(name) ?? true) Object.assign(all, await measure())
  }
  return all
})
report(figures, TARGETS, values.json)
