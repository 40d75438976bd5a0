import { distance, expect, greenShare, test } from './editor.ts'

test('the first view has land, water, trees and a named village', async ({ editor, page }) => {
  await editor.open('?quality=low')
  await expect(editor.slider('Water level')).toBeInViewport()
  const picture = await editor.picture()
  expect(greenShare(picture)).toBeGreaterThan(0.1)
  const colours = new Set(new Uint32Array(Uint8Array.from(picture.data).buffer))
  expect(colours.size).toBeGreaterThan(2000)

  const nearest = await page.waitForFunction(() => window.worldwright.store.getState().nearbyVillages?.[0])
  const village = (await nearest.jsonValue())!
  expect(distance(village.centre, (await editor.viewpoint()).position)).toBeLessThan(500)
  await expect(editor.button(`Marker of ${village.name}`)).toBeInViewport()

  // What a designer would find by pointing all over the picture.
  const { x, y, width, height } = (await editor.viewport.boundingBox())!
  const seen = await page.evaluate(
    (box) => {
      const canvas = document.querySelector('[aria-label="World viewport"] canvas')!
      return Array.from({ length: 400 }, (_, i) => {
        const clientX = box.x + (box.width * ((i % 20) + 0.5)) / 20
        const clientY = box.y + (box.height * (Math.floor(i / 20) + 0.5)) / 20
        canvas.dispatchEvent(new PointerEvent('pointermove', { clientX, clientY, isPrimary: true }))
        const { hover, engine } = window.worldwright.store.getState()
        // The pointer reaches through water, to the bed.
        return hover && `${hover.block} under ${engine!.blockAt(hover.at[0], hover.at[1] + 1, hover.at[2])}`
      })
    },
    { x, y, width, height },
  )
  for (const block of [/water/i, /leaves/i]) expect([...new Set(seen)].join()).toMatch(block)
})
