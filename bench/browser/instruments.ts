import type { Page } from '@playwright/test'
import type { InstrumentState } from '../../src/editor/instruments/state.ts'
import { settled } from '../../scripts/servedEditor.ts'
import { dragDelays, percentile } from './latency.ts'

const CLOSED = { instrument: undefined, layer: undefined, showMinimap: false }
const SETUPS: Record<string, Partial<InstrumentState>> = {
  closed: {},
  map: { instrument: 'map' },
  seeds: { instrument: 'seeds' },
  chart: { instrument: 'biomes' },
  inspector: { instrument: 'inspector' },
  octaves: { instrument: 'octaves' },
  chartLayerAndMinimap: { instrument: 'biomes', layer: 'height', showMinimap: true },
}

/** The Water level slider's delay with instruments open and closed. */
export async function measureInstruments(page: Page): Promise<Record<string, number>> {
  const delays: Record<string, number[]> = {}
  // The first drag warms the workers up.
  await dragDelays(page, 'Water level')
  for (const [name, setup] of Object.entries(SETUPS)) {
    await page.evaluate((state) => window.worldwright.store.setState(state), { ...CLOSED, ...setup })
    if (setup.instrument)
      await page.locator('main > section :is([aria-busy], [aria-pressed])').first().waitFor()
    await page.waitForFunction(() => !document.querySelector('[aria-busy=true]'))
    await settled(page)
    delays[name] = (await dragDelays(page, 'Water level')).meshes
  }
  const medians = Object.values(delays).map((times) => percentile(times, 0.5))
  return {
    ...Object.fromEntries(
      Object.entries(delays).flatMap(([name, times]) => [
        [`${name}SliderMs`, percentile(times, 0.5)],
        [`${name}SliderP95Ms`, percentile(times, 0.95)],
      ]),
    ),
    worstInstrumentSlowdown: Math.max(...medians.slice(1)) / medians[0],
  }
}
