/** A long random run, in rounds. After each, it compares the picture with a fresh load's and weighs the editor. */
import { mkdirSync, writeFileSync } from 'node:fs'
import { parseArgs } from 'node:util'
import type { Page } from '@playwright/test'
import { PNG } from 'pngjs'
import { newPage, settled, withServedEditor } from '../../../scripts/servedEditor.ts'
import { createDocument } from '../../../src/core/document/document.ts'
import { presetNamed } from '../../../src/core/document/presets.ts'
import { writeProject } from '../../../src/core/formats/project.ts'
import { report, type Targets } from '../../report.ts'
import { compareWithFreshLoad } from './compare.ts'
import { Hand } from './hand.ts'
import { memoryOf, saveHeap } from './memory.ts'
import { Run } from './run.ts'

const OUT = '.cache/random'
const YARDSTICK = writeProject({ document: createDocument(presetNamed('first-steps').recipe) })

const TARGETS: Targets = {
  faults: { atMost: 0 },
  staleTiles: { atMost: 0 },
  worstPictureDifference: { atMost: 0.001 },
  lateMemoryGrowth: { atMost: 1.1 },
}

const { values } = parseArgs({
  options: {
    actions: { type: 'string', default: '2000' },
    round: { type: 'string', default: '200' },
    seed: { type: 'string', default: '1' },
    heaps: { type: 'boolean', default: false },
  },
})
const [actions, round] = [values.actions, values.round].map(Number)
if (![actions, round].every((count) => Number.isInteger(count) && count > 0))
  throw new Error('--actions and --round take whole numbers above 0.')

/** A larger world takes more memory by right, so the editor is weighed in one small project, and then goes back. */
async function weigh(page: Page, done: number): Promise<Record<string, number>> {
  const project = await page.evaluate(() => window.worldwright.store.getState().project)
  await new Hand(page, '').drop('Yardstick.worldwright', YARDSTICK)
  await page.waitForFunction((id) => window.worldwright.store.getState().project.id !== id, project.id)
  await settled(page)
  const memory = await memoryOf(page)
  if (values.heaps) await saveHeap(page, `${OUT}/${done}.heapsnapshot`)
  await page.evaluate((to) => window.worldwright.store.getState().keeper!.open(to), project)
  return memory
}

mkdirSync(OUT, { recursive: true })
const figures = await withServedEditor(async (browser, address) => {
  const page = await newPage(browser, 1060, 560)
  const run = await Run.start(page, `${address}?preset=first-steps&quality=low`, values.seed)
  const rounds: Record<string, number>[] = []
  while (run.log.length < actions) {
    for (let left = Math.min(round, actions - run.log.length); left > 0; left--) {
      await run.act()
      writeFileSync(`${OUT}/actions.txt`, [...run.log, '', ...run.refusals, '', ...run.faults].join('\n'))
    }
    const done = run.log.length
    const { worked, fresh, difference, staleTiles } = await compareWithFreshLoad(page)
    writeFileSync(`${OUT}/${done}-worked.png`, PNG.sync.write(worked))
    writeFileSync(`${OUT}/${done}-fresh.png`, PNG.sync.write(fresh))
    const { pageMb: atWorkMb } = await memoryOf(page)
    rounds.push({ done, difference, staleTiles: staleTiles.length, atWorkMb, ...(await weigh(page, done)) })
    console.log(
      Object.entries(rounds.at(-1)!)
        .map(([name, value]) => `${name} ${+value.toPrecision(4)}`)
        .join(', '),
    )
    if (staleTiles.length > 0) console.error(`Stale tiles: ${staleTiles.join(' ')}`)
  }
  for (const fault of run.faults) console.error(fault)
  // Caches fill, and code is compiled, in the first half.
  const [middle, last] = [rounds[(rounds.length - 1) >> 1], rounds.at(-1)!]
  return {
    lateMemoryGrowth: Math.max(last.pageMb / middle.pageMb, last.workersMb / middle.workersMb),
    faults: run.faults.length,
    staleTiles: rounds.reduce((sum, { staleTiles }) => sum + staleTiles, 0),
    worstPictureDifference: Math.max(...rounds.map(({ difference }) => difference)),
  }
})
report(figures, TARGETS, false)
if (Object.entries(figures).some(([name, value]) => value > TARGETS[name].atMost!)) process.exitCode = 1
