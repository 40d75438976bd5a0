import { writeProject } from '../../src/core/formats/project.ts'
import { built, presetWorld } from '../unit/exports/worlds.ts'
import { difference, expect, test } from './editor.ts'
import { drop } from './files.ts'

test('the sides of slabs that stand in water do not flicker', async ({ editor, page }) => {
  const sea = presetWorld('first-steps', { terrain: { octaves: [] }, water: { level: 20 } })
  const pier = Array.from(
    { length: 200 },
    (_, i) => [(i % 20) - 10, 10 + Math.floor(i / 20), 0, 'birch_slab'] as const,
  )
  await editor.load()
  await drop(page, 'Pier.worldwright', writeProject({ document: built(sea, pier) }))
  await expect(editor.button('Projects: Pier')).toBeVisible()
  await page.evaluate(() => window.worldwright.store.setState({ notices: [] }))
  await editor.flyTo({ position: [5, 24, 12], target: [0, 16, 0] })
  const before = await editor.picture()
  await editor.flyTo({ position: [5.0003, 24.0002, 12.0001], target: [0, 16, 0] })
  expect(difference(before, await editor.picture())).toBeLessThan(0.002)
})
