import { ACTIONS } from '../../bench/browser/random/actions.ts'
import { compareWithFreshLoad } from '../../bench/browser/random/compare.ts'
import { Run } from '../../bench/browser/random/run.ts'
import { expect, SMALL_WORLD, test } from './editor.ts'

test.use({ contextOptions: { reducedMotion: 'reduce' } })

test('random actions raise no error, and leave the picture of a fresh load', async ({ page }) => {
  const run = await Run.start(page, `./${SMALL_WORLD}`, 'short')
  for (const kind of Object.keys(ACTIONS).toReversed()) await run.act(kind)
  while (run.log.length < 40) await run.act()
  const { fresh, difference, staleTiles } = await compareWithFreshLoad(page)
  const story = run.log.join('\n')
  expect(run.faults, story).toEqual([])
  expect(staleTiles, story).toEqual([])
  expect(difference, story).toBeLessThan(0.001)
  expect(new Set(fresh.data).size, 'a picture, and not a blank').toBeGreaterThan(50)
  expect(await page.evaluate(() => window.worldwright.store.getState().history.past.length)).toBeGreaterThan(
    3,
  )
})
