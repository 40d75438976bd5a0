import { PRESETS } from '../../src/core/document/presets.ts'
import { difference, expect, greenShare, middleOf, test } from './editor.ts'

test('dragging the water level floods the world during the drag, as one undo step', async ({
  editor,
  page,
}) => {
  await editor.open()
  const dry = await editor.picture()
  expect(greenShare(dry)).toBeGreaterThan(0.03)
  expect(await editor.blockAt([0, 12, 0])).toBe('air')

  const slider = editor.slider('Water level')
  const { y } = await middleOf(slider)
  const { x, width } = (await slider.boundingBox())!
  const [min, max] = await slider.evaluate((input: HTMLInputElement) => [
    Number(input.min),
    Number(input.max),
  ])
  const spotOf = (level: number) => x + 6 + ((width - 12) * (level - min)) / (max - min)
  await page.mouse.move(spotOf(4), y)
  await page.mouse.down()
  await page.mouse.move(spotOf(16), y, { steps: 6 })
  await expect.poll(async () => difference(dry, await editor.pictureNow())).toBeGreaterThan(0.03)
  await page.mouse.move(spotOf(18), y - 60, { steps: 2 })
  await page.mouse.up()

  expect(greenShare(await editor.picture())).toBeLessThan(greenShare(dry) / 2)
  const { level } = (await editor.recipe()).water
  expect(
    await editor.blocksAt([
      [0, 12, 0],
      [0, level - 1, 0],
      [0, level, 0],
    ]),
  ).toEqual(['water', 'water', 'air'])
  expect(await editor.undoSteps()).toEqual(['Water level'])

  await editor.button('Undo').click()
  expect(difference(dry, await editor.picture())).toBeLessThan(0.001)
  await expect(slider).toHaveValue('4')
  await page.keyboard.press('Control+Shift+Z')
  await expect(slider).toHaveValue(String(level))
})

test('two drags of one slider are two steps, even while a field has the focus', async ({ editor, page }) => {
  await editor.load()
  const { x, y } = await middleOf(editor.slider('Water level'))
  await editor.field('Water level value').focus()
  for (const start of [x - 40, x + 20]) {
    await page.mouse.move(start, y)
    await page.mouse.down()
    await page.mouse.move(start + 20, y, { steps: 3 })
    await page.mouse.up()
  }
  expect(await editor.undoSteps()).toEqual(['Water level', 'Water level'])
})

test('sliders and folders work from the keyboard', async ({ editor, page }) => {
  await editor.load()
  await page.getByRole('link', { name: 'Water' }).press('Enter')
  await page.keyboard.press('Tab')
  await expect(editor.slider('Water level')).toBeFocused()
  for (const key of ['ArrowRight', 'ArrowUp', 'Shift+ArrowRight', 'ArrowLeft']) await page.keyboard.press(key)
  expect((await editor.recipe()).water.level).toBe(15)
  await page.keyboard.press('Control+Z')
  await expect(editor.field('Water level value')).toHaveValue('16')
  await page.keyboard.press('Control+Y')
  await expect(editor.field('Water level value')).toHaveValue('15')

  await editor.button('Mountains').press('Enter')
  await expect(
    page.getByRole('group', { name: 'Mountains', exact: true }).getByRole('slider').first(),
  ).toBeVisible()
})

test('focusing and leaving any field changes nothing', async ({ editor, page }) => {
  await editor.load()
  await editor.type('Haze value', '0.123456789')
  const before = await editor.recipe()
  expect(before.view.haze).toBe(0.123456789)
  const visited = await page.evaluate(() => {
    const fields = document.querySelectorAll<HTMLElement>('input, select')
    for (const field of fields) field.focus()
    return fields.length
  })
  await editor.slider('Haze').focus()
  for (const key of ['Tab', 'Enter', 'Tab']) await page.keyboard.press(key)
  expect(visited).toBeGreaterThan(50)
  expect(await editor.recipe()).toEqual(before)
  expect(await editor.undoSteps()).toEqual(['Haze'])
})

test('a bad value gets a message and changes nothing', async ({ editor, page }) => {
  await editor.load()
  for (const bad of ['9999', '4.5', 'deep', '']) {
    await editor.type('Water level value', bad)
    await expect(page.getByRole('alert')).toHaveText(/^Expected a whole number from -?\d+ to \d+\.$/)
    await expect(editor.field('Water level value')).toHaveValue('4')
  }
  expect(await editor.undoSteps()).toEqual([])
  await editor.type('Water level value', '5')
  await expect(page.getByRole('alert')).toHaveCount(0)
})

test("a curve's point is dragged as one undo step", async ({ editor, page }) => {
  await editor.load()
  await editor.button('Continents').click()
  const point = page.getByRole('slider', { name: /point 2$/ }).first()
  const before = await point.getAttribute('aria-valuenow')
  const { x, y } = await middleOf(point)
  await page.mouse.click(x + 2, y + 2)
  expect(await editor.undoSteps()).toEqual([])
  await page.mouse.down()
  await page.mouse.move(x + 2, y - 28, { steps: 4 })
  await page.mouse.up()
  expect((await middleOf(point)).y).toBeCloseTo(y - 30, -0.5)
  expect(await editor.undoSteps()).toHaveLength(1)
  await editor.button('Undo').click()
  await expect(point).toHaveAttribute('aria-valuenow', before!)
})

test('every preset has a thumbnail, and choosing one can be undone', async ({ editor, page }) => {
  await editor.load()
  const before = await editor.recipe()
  await editor.button('Presets').click()
  const thumbnails = page.getByRole('dialog').locator('img')
  await expect
    .poll(() =>
      thumbnails.evaluateAll((images: HTMLImageElement[]) => images.map((image) => image.naturalWidth > 0)),
    )
    .toEqual(PRESETS.map(() => true))
  await editor.button(PRESETS[1].name).click()
  expect(await editor.recipe()).toEqual(PRESETS[1].recipe)
  await page.keyboard.press('Control+Z')
  expect(await editor.recipe()).toEqual(before)
})

test('hiding the panels gives the viewport the whole width', async ({ editor, page }) => {
  await editor.load()
  await page.keyboard.press('f')
  await expect.poll(async () => (await editor.viewport.boundingBox())?.width).toBe(page.viewportSize()!.width)
  await editor.button('Show the panels').click()
  await expect(editor.slider('Water level')).toBeVisible()
})
