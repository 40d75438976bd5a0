import { difference, expect, test } from './editor.ts'

test('shadows lie the same, by whichever way the camera came', async ({ editor }) => {
  const arriveFrom = async (x: number) => {
    for (const at of [x, 0]) await editor.flyTo({ position: [at, 30, 30], target: [at, 8, 0] })
    return editor.picture()
  }
  await editor.open()
  await editor.page.evaluate(() => window.worldwright.store.setState({ showHint: false }))
  await editor.flyTo({ position: [-40, 30, 30], target: [-40, 8, 0] })
  const fromWest = await arriveFrom(-3.3)
  await editor.flyTo({ position: [40, 30, 30], target: [40, 8, 0] })
  expect(difference(fromWest, await arriveFrom(4.7))).toBeLessThan(0.0002)
})
