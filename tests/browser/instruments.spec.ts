import type { Locator, Page } from '@playwright/test'
import { PNG } from 'pngjs'
import { difference, distance, expect, greenShare, middleOf, tabTo, test, type Editor } from './editor.ts'
import { downloaded } from './files.ts'

const mapOf = (page: Page) => page.getByRole('application', { name: 'The world from above' })
const pictureOf = async (element: Locator) => PNG.sync.read(await element.screenshot())
const level = async (editor: Editor) => (await editor.recipe()).water.level

async function drag(page: Page, element: Locator, right: number, down: number) {
  const { x, y } = await middleOf(element)
  await page.mouse.move(x, y)
  await page.mouse.down()
  await page.mouse.move(x + right, y + down, { steps: 3 })
  await page.mouse.up()
}

/** The place that the foot of the map names. */
async function placeRead(page: Page) {
  const text = await page
    .getByRole('region', { name: 'Map' })
    .getByText(/^x -?\d+, z/)
    .innerText()
  return text.match(/-?\d+/g)!.map(Number)
}

async function expectToLookAt(editor: Editor, place: number[]) {
  await expect
    .poll(async () => distance((await editor.viewpoint()).target.toSpliced(1, 1), place))
    .toBeLessThan(1.5)
}

test('the map, the layers, the chart, seeds and snapshots work with a pointer', async ({ editor, page }) => {
  await editor.open()
  const hint = page.getByRole('note', { name: 'Hint' })

  await test.step('the first screen has a hint and no instrument', async () => {
    await expect(page.getByRole('main').getByRole('region')).toHaveCount(0)
    await expect(hint).toBeVisible()
    await editor.button('Got it').click()
    await expect(hint).toBeHidden()
  })

  await test.step('the map pans, zooms, is saved, and flies', async () => {
    const map = mapOf(page)
    await editor.button('Map').click()
    await expect(map).toHaveAttribute('aria-busy', 'false')
    const { x, y } = await middleOf(map)
    await drag(page, map, 60, 0)
    await page.mouse.move(x, y + 40)
    await expect.poll(async () => (await placeRead(page))[0]).toBeLessThan(-8)
    const [place, before] = [await placeRead(page), await pictureOf(map)]
    await page.mouse.wheel(0, 300)
    await expect.poll(async () => difference(before, await pictureOf(map))).toBeGreaterThan(0.1)
    expect(distance(await placeRead(page), place)).toBeLessThan(1.5)

    const saved = PNG.sync.read((await downloaded(page, () => editor.button('Save picture').click())).bytes)
    expect(saved.width / before.width).toBeCloseTo(2, 1)
    expect(saved.height, 'with the legend beneath').toBeGreaterThan(2 * before.height + 40)
    expect(greenShare(saved)).toBeGreaterThan(0.05)

    await page.getByRole('checkbox', { name: 'Minimap' }).check()
    await page.mouse.click(x, y + 40)
    await expect(map).toBeHidden()
    await expectToLookAt(editor, place)
    const minimap = await middleOf(page.getByRole('img', { name: 'The land round the camera' }))
    await page.mouse.click(minimap.x + 5, minimap.y)
    await expect.poll(async () => (await editor.viewpoint()).target[0]).toBeGreaterThan(place[0] + 14)
    await editor.button('Hide').click()
  })

  const natural = await editor.picture()
  await test.step('a layer colours the terrain, and leaves no trace', async () => {
    await editor.button('Layers').click()
    await editor.button('Height').click()
    await editor.button('Layers').click()
    await expect(page.getByRole('group', { name: 'Legend' })).toContainText('Height')
    await expect(page.getByRole('group', { name: 'Layer on show' })).toHaveAttribute('aria-busy', 'false')
    expect(greenShare(await editor.picture())).toBeLessThan(greenShare(natural) / 4)
    await editor.button('Natural colours').click()
    expect(difference(natural, await editor.picture())).toBeLessThan(0.01)
    expect(await editor.undoSteps()).toEqual([])
  })

  await editor.button('Compare').click()
  await editor.field('Name of the new snapshot').fill('Low sea')
  await editor.button('Keep snapshot').click()

  await test.step('a drag in the chart is one change of a setting', async () => {
    await editor.button('Chart').click()
    await expect(page.getByRole('list', { name: 'Shares of the biomes' })).toHaveText('Plains 100%')
    const { hot } = (await editor.recipe()).biomes.thresholds
    await drag(page, editor.slider('Border: hot').locator('span'), 21, 0)
    expect((await editor.recipe()).biomes.thresholds.hot).toBeCloseTo(hot + 0.1, 1)
    await drag(page, editor.slider('Waterline'), 24, 0)
    expect(await level(editor)).toBeGreaterThan(14)
    await expect(page.getByRole('slider', { name: 'Water level' })).toHaveCount(1)
    await expect(editor.field('Water level value')).toHaveValue(`${await level(editor)}`)
    await expect(page.getByText('0% is dry land')).toHaveText(/^0%/)
    expect(await editor.undoSteps()).toHaveLength(3)
  })

  await test.step('a flip shows the other world from the same camera', async () => {
    await editor.button('Compare').click()
    const high = await level(editor)
    await expect(page.getByRole('row', { name: `Water level 4 ${high}` })).toBeVisible()
    await editor.settled()
    const viewpoint = await editor.viewpoint()
    expect(await editor.blockAt([0, 13, 0])).toBe('water')
    await editor.button('Flip').click()
    await editor.settled()
    expect(await editor.blockAt([0, 13, 0])).toBe('air')
    expect([await editor.viewpoint(), await level(editor)]).toEqual([viewpoint, high])
    await editor.button('Restore Low sea').click()
    expect(await level(editor)).toBe(4)
  })

  await test.step('a click takes a seed', async () => {
    await editor.button('Seeds').click()
    const offer = page.getByRole('button', { name: /\d+% land 0 villages/ }).nth(2)
    await offer.click()
    await expect(editor.field('Seed')).toHaveValue(await offer.locator('b').innerText())
    await expect(offer).toHaveAttribute('aria-pressed', 'true')
  })

  await editor.reload()
  await expect(editor.button('Map')).toBeVisible()
  await expect(hint).toBeHidden()
})

test('they work by keyboard alone', async ({ editor, page }) => {
  const { keyboard } = page
  async function press(element: Locator, key = 'Enter') {
    await tabTo(page, element)
    await keyboard.press(key)
  }
  async function next(from: string, to: string) {
    await keyboard.press('Escape')
    await expect(editor.button(from)).toBeFocused()
    await press(editor.button(to))
  }
  await editor.open()

  await keyboard.press('ControlOrMeta+k')
  await keyboard.type('instruments map')
  await keyboard.press('Enter')
  await expect(mapOf(page)).toBeFocused()
  await next('Map', 'Map')
  await expect(mapOf(page)).toBeFocused()
  for (const key of ['-', 'ArrowRight', 'ArrowUp']) await keyboard.press(key)
  const place = await placeRead(page)
  expect(place.map(Math.sign)).toEqual([1, -1])
  await keyboard.press('Enter')
  await expectToLookAt(editor, place)

  await next('Map', 'Layers')
  await press(editor.button('Slope'), 'Space')
  await expect(page.getByRole('group', { name: 'Legend' })).toContainText('degrees')
  await tabTo(page, editor.button('Natural'), 'Shift+Tab')
  await keyboard.press('Space')

  await next('Layers', 'Chart')
  const { wet } = (await editor.recipe()).biomes.thresholds
  await press(editor.slider('Border: wet'), 'ArrowUp')
  expect((await editor.recipe()).biomes.thresholds.wet).toBeCloseTo(wet + 0.01)
  await press(editor.slider('Waterline'), 'ArrowRight')
  expect(await level(editor)).toBe(5)

  await next('Chart', 'Seeds')
  await press(editor.button('Variations'))
  const before = await editor.recipe()
  await press(page.getByRole('button', { name: /^Variation 1 / }))
  expect(await editor.recipe()).not.toEqual(before)

  await next('Seeds', 'Compare')
  await press(editor.field('Name of the new snapshot'))
  await keyboard.press('ControlOrMeta+z')
  await expect(page.getByRole('list', { name: 'Snapshots' })).toBeHidden()
  await keyboard.type('Varied')
  await keyboard.press('Enter')
  await press(editor.button('Flip'))
  await expect(page.getByText('Showing "Varied"')).toBeVisible()
  await keyboard.press('Escape')
  await expect(editor.button('Compare')).toBeFocused()
  await expect(page.getByRole('button', { name: /^A snapshot/ })).toBeHidden()
})
