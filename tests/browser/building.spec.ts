import AxeBuilder from '@axe-core/playwright'
import type { Vec3 } from '../../src/core/math/geometry.ts'
import { difference, expect, test, type Editor } from './editor.ts'

const VIEW = { position: [6, 26, 22], target: [0, 6, 0] } as const

/** Level ground whose top block is at y = 5, with bricks in hand. */
async function openPlain(editor: Editor) {
  await editor.load()
  await editor.page.evaluate(() => {
    const { store } = window.worldwright
    const { document } = store.getState().history
    const recipe = { ...document.recipe, terrain: { ...document.recipe.terrain, octaves: [] } }
    store.setState({
      history: { document: { ...document, recipe }, past: [], future: [] },
      block: 'minecraft:bricks',
    })
  })
  await editor.settled()
  await editor.flyTo(VIEW)
}

/** The middle of the top of a block. */
const topOf = (x: number, z: number, y = 5): Vec3 => [x + 0.5, y + 1, z + 0.5]

async function drag(editor: Editor, ...points: Vec3[]) {
  await editor.pointAt(points[0])
  await editor.page.mouse.down()
  for (const point of points.slice(1)) await editor.pointAt(point)
  await editor.page.mouse.up()
}

test('shapes are shown before they are made, and Escape calls one off', async ({ editor, page }) => {
  await openPlain(editor)
  await editor.button('Shape').click()
  const bare = await editor.picture()
  await editor.pointAt(topOf(-6, -2))
  await page.mouse.down()
  await editor.pointAt(topOf(-2, 1))
  await expect(editor.viewport).toContainText('5 × 4 × 4 · 80 blocks')
  await editor.settled()
  expect(difference(bare, await editor.pictureNow())).toBeGreaterThan(0.02)
  await page.keyboard.press('Escape')
  await page.mouse.up()
  expect(await editor.undoSteps()).toEqual([])
  expect(difference(bare, await editor.picture())).toBe(0)

  await drag(editor, topOf(-6, -2), topOf(-2, 1))
  await editor.button('Wall').click()
  await drag(editor, topOf(2, -4), topOf(8, -4))
  await editor.button('Line').click()
  await page.keyboard.press('3')
  await drag(editor, topOf(0, 6), topOf(6, 6))
  expect(await editor.undoSteps()).toEqual(['Draw a box', 'Draw a wall', 'Draw a line'])
  expect(
    await editor.blocksAt([
      [-4, 9, 0],
      [-4, 10, 0],
      [5, 9, -4],
      [3, 6, 6],
    ]),
  ).toEqual(['bricks', 'air', 'bricks', 'oak_log'])
})

test('brushes add, erase and paint a mix through a filter, and a fill stops at its reach', async ({
  editor,
  page,
}) => {
  await openPlain(editor)
  await page.keyboard.press('b')
  await drag(editor, topOf(-8, 0), topOf(-4, 0), topOf(0, 0))
  await page.keyboard.down('Control')
  await drag(editor, topOf(6, 6))
  await page.keyboard.up('Control')
  expect(
    await editor.blocksAt([
      [-6, 8, 0],
      [-6, 9, 0],
      [6, 3, 6],
      [6, 2, 6],
    ]),
  ).toEqual(['bricks', 'air', 'air', expect.not.stringMatching('air')])

  await editor.button('Repaint').click()
  await editor.button('Only replace the block in hand').click()
  for (const slot of ['2', '3']) {
    await page.keyboard.press(slot)
    await editor.button('Add the block in hand to the mix').click()
  }
  await editor.type('Brush width value', '12')
  await drag(editor, topOf(-4, 0, 8))
  const painted = await editor.blocksAt(
    Array.from({ length: 16 }, (_, i): Vec3 => [-8 + (i >> 1), 6 + (i & 1), 0]),
  )
  expect(new Set(painted)).toEqual(new Set(['oak_planks', 'oak_log']))
  expect(await editor.blockAt([-4, 5, 3])).toBe('grass_block')

  await editor.button('Take Bricks out of the filter').click()
  await editor.button('Fill').click()
  await editor.type('Reach value', '3')
  await editor.pointAt(topOf(6, -6))
  await expect(editor.viewport).toContainText('37 blocks · stops at the reach')
  await drag(editor, topOf(6, -6))
  expect(
    await editor.blocksAt([
      [9, 5, -6],
      [10, 5, -6],
    ]),
  ).toEqual([expect.stringMatching('oak_'), 'grass_block'])
  expect(await editor.undoSteps()).toEqual(['Brush on', 'Brush away', 'Paint blocks', 'Flood fill'])
})

test('a selection is pulled, filled, turned, moved, stamped, hidden and reverted', async ({
  editor,
  page,
}) => {
  await openPlain(editor)
  const bare = await editor.picture()
  await page.keyboard.press('m')
  await drag(editor, topOf(-6, -1), topOf(-2, 1))
  await drag(editor, [-3.5, 6, 0.5], [-3.5, 10, 0.5])
  await expect(editor.viewport).toContainText('5 × 5 × 3')
  await editor.type('From y', '6')
  await editor.button('Fill in').click()
  await editor.button('Hollow').click()
  expect(
    await editor.blocksAt([
      [-6, 9, 0],
      [-4, 7, 0],
    ]),
  ).toEqual(['bricks', 'air'])
  await page.keyboard.press('r')
  expect(
    await editor.blocksAt([
      [-6, 9, 0],
      [-4, 9, 2],
    ]),
  ).toEqual(['air', 'bricks'])

  await editor.button('Move').click()
  await drag(editor, topOf(-9, 2))
  expect(
    await editor.blocksAt([
      [-4, 9, 2],
      [-9, 9, 4],
    ]),
  ).toEqual(['air', 'bricks'])
  await page.keyboard.press('Control+c')
  await page.keyboard.press('Control+v')
  await drag(editor, topOf(0, -8))
  await editor.button('Select').click()
  await editor.button('Save as a stamp').click()
  await editor.type('Stamp name', 'Hut')
  await drag(editor, topOf(6, 3))
  expect(
    await editor.blocksAt([
      [0, 9, -10],
      [6, 9, 5],
    ]),
  ).toEqual(['bricks', 'bricks'])
  expect((await editor.undoSteps()).slice(2)).toEqual([
    'Rotate',
    'Move',
    'Paste',
    'Save a stamp',
    'Rename a stamp',
    'Place Hut',
  ])
  expect((await new AxeBuilder({ page }).include('aside').analyze()).violations).toEqual([])

  await page.getByRole('menuitem', { name: 'Select' }).click()
  await page.getByRole('menuitem', { name: 'Revert to generated' }).click()
  expect(
    await editor.blocksAt([
      [-9, 9, 4],
      [6, 9, 5],
    ]),
  ).toEqual(['air', 'bricks'])
  await page.keyboard.press('Escape')
  await page.keyboard.press('Escape')
  await page.keyboard.press('Control+k')
  await page.keyboard.type('hide hand')
  await page.keyboard.press('Enter')
  await expect.poll(() => editor.blockAt([6, 9, 5])).toBe('air')
  await page.evaluate(() => window.worldwright.store.setState({ notices: [] }))
  expect(difference(bare, await editor.picture())).toBeLessThan(0.04)
  await editor.button('Hand work is hidden. Show it').click()
  await expect.poll(() => editor.blockAt([6, 9, 5])).toBe('bricks')
})

test('the help sheet lists the shortcuts, and none fires in a field or under a dialog', async ({
  editor,
  page,
}) => {
  await editor.load()
  await page.getByRole('searchbox', { name: 'Search blocks' }).pressSequentially('b3?')
  await expect(editor.button('Look')).toHaveAttribute('aria-pressed', 'true')
  await editor.button('Look').click()
  await page.keyboard.press('?')
  const sheet = page.getByRole('dialog', { name: 'Keys and mouse' })
  await expect(sheet).toContainText('Brush toolB')
  expect((await new AxeBuilder({ page }).include('dialog').analyze()).violations).toEqual([])
  await page.keyboard.press('b')
  await page.keyboard.press('Escape')
  await expect(sheet).toBeHidden()
  await expect(editor.button('Look')).toHaveAttribute('aria-pressed', 'true')
  await expect(editor.button('Look')).toBeFocused()
})
