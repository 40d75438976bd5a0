import { difference, expect, middleOf, test } from './editor.ts'

test('cutting, digging, inspecting and staging show the world, and only the digging changes it', async ({
  editor,
  page,
}) => {
  const state = () =>
    page.evaluate(() => {
      const { cut, part, heldSpot } = window.worldwright.store.getState()
      return { cut, part, heldSpot }
    })
  await editor.open()
  const whole = await editor.picture()

  await editor.button('Octaves').and(page.locator('[aria-pressed]')).click()
  const column = () => editor.blocksAt(Array.from({ length: 16 }, (_, y) => [-20, y, 9] as const))
  const before = await column()
  await editor.button('Solo octave 1').click()
  await expect.poll(column).toContain('clay')
  await page.getByRole('button', { name: /Octave 1 alone/ }).click()
  await expect.poll(column).toEqual(before)
  expect(before).not.toContain('clay')

  await editor.button('Cut').click()
  const handle = editor.slider('Handle of the cutting plane')
  await expect(handle).toBeVisible()
  await page.getByRole('region', { name: 'Cross-section' }).getByRole('button', { name: 'Close' }).click()
  expect(difference(whole, await editor.picture())).toBeGreaterThan(0.2)
  const first = (await state()).cut!
  await page.keyboard.press('.')
  expect(Math.abs((await state()).cut!.at - first.at)).toBe(1)
  await page.keyboard.press(',')
  const [grip, viewpoint] = [await middleOf(handle), await editor.viewpoint()]
  await page.mouse.move(grip.x, grip.y)
  await page.mouse.down()
  await page.mouse.move(grip.x, grip.y - 12, { steps: 2 })
  await page.mouse.up()
  await editor.settled()
  const cut = (await state()).cut!
  expect(cut.at).not.toBe(first.at)
  expect(await editor.viewpoint()).toEqual(viewpoint)
  expect(await editor.undoSteps()).toEqual([])

  await editor.button('Break').click()
  const { at } = await editor.pointAtMiddle()
  expect(at[cut.axis]).toBe(cut.keeps === 'low' ? cut.at - 1 : cut.at)
  await editor.clickMiddle()
  await expect.poll(() => editor.blockAt(at)).toBe('air')

  await editor.button('Inspect').click()
  const inspector = page.getByRole('region', { name: 'Inspector' })
  await expect(inspector.getByRole('row', { name: /^Octave 1/ })).toBeVisible()
  await editor.button('Hold').click()
  expect((await state()).heldSpot).toBeDefined()

  await editor.button('Stages').click()
  await editor.slider('Stage').press('Home')
  await expect(page.getByRole('button', { name: /Built up to: Height/ })).toBeVisible()
  await editor.button('Break').click()
  expect((await state()).part).toBeUndefined()
  await page.getByRole('button', { name: /End the cut/ }).click()
  expect((await state()).cut).toBeUndefined()
  expect(await editor.undoSteps()).toHaveLength(1)
})
