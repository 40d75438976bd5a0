import type { Vec3 } from '../../src/core/math/geometry.ts'
import { difference, distance, expect, test, type Editor } from './editor.ts'

const above = ([x, y, z]: Vec3, blocks = 1): Vec3 => [x, y + blocks, z]

/** Looks down at a grass block of the small world from close by, and returns it. */
async function lookAtGrass(editor: Editor): Promise<Vec3> {
  await editor.open()
  const places = Array.from({ length: 1600 }, (_, i): Vec3 => [(i % 40) - 20, 8, Math.floor(i / 40) - 20])
  const [x, y, z] = places[(await editor.blocksAt(places)).indexOf('grass_block')]
  await editor.flyTo({ position: [x + 0.5, y + 11, z + 1.5], target: [x + 0.5, y + 1, z + 0.5] })
  expect((await editor.pointAtMiddle()).at).toEqual([x, y, z])
  return [x, y, z]
}

test('place, break, undo and redo change the world and the picture', async ({ editor, page }) => {
  const grass = await lookAtGrass(editor)
  await expect(page.getByRole('contentinfo')).toContainText(`x ${grass[0]} y ${grass[1]} z ${grass[2]} Grass`)
  await editor.clickMiddle()
  expect(await editor.undoSteps()).toEqual([])

  await editor.button('Place').click()
  const untouched = await editor.picture()
  await editor.clickMiddle()
  await expect.poll(() => editor.blockAt(above(grass))).toBe('cobblestone')
  const placed = await editor.picture()
  expect(difference(untouched, placed)).toBeGreaterThan(0.003)

  await editor.button('Undo').click()
  expect(difference(untouched, await editor.picture())).toBeLessThan(0.0005)
  expect(await editor.blockAt(above(grass))).toBe('air')
  await editor.button('Redo').click()
  expect(difference(placed, await editor.picture())).toBeLessThan(0.0005)

  await editor.button('Break').click()
  for (const at of [above(grass), grass]) {
    await editor.clickMiddle()
    await expect.poll(() => editor.blockAt(at)).toBe('air')
  }
  expect(difference(untouched, await editor.picture())).toBeGreaterThan(0.003)
  expect(await editor.undoSteps()).toHaveLength(3)
})

test('a picked block is placed, and outlives a change of the land and a reload', async ({ editor, page }) => {
  const grass = await lookAtGrass(editor)
  await page.keyboard.press('i')
  await editor.clickMiddle()
  await page.keyboard.press('p')
  await editor.clickMiddle()
  await expect.poll(() => editor.blockAt(above(grass))).toBe('grass_block')

  await editor.type('Ground level value', '0')
  await editor.settled()
  expect(await editor.blocksAt([grass, above(grass)])).toEqual(['air', 'grass_block'])

  // A reload starts with the Look tool, which has no hotbar.
  await editor.button('Look').click()
  const [before, viewpoint] = [await editor.picture(), await editor.viewpoint()]
  await editor.reload()
  expect(difference(before, await editor.picture())).toBeLessThan(0.002)
  expect(await editor.blockAt(above(grass))).toBe('grass_block')
  expect(distance((await editor.viewpoint()).position, viewpoint.position)).toBeLessThan(0.01)
})

test('sand falls when its support is broken, and one undo puts it all back', async ({ editor, page }) => {
  const grass = await lookAtGrass(editor)
  const column = [1, 2, 3].map((blocks) => above(grass, blocks))
  await editor.button('Place').click()
  for (const [i, block] of ['cobblestone', 'sand', 'gravel'].entries()) {
    await page.evaluate((name) => window.worldwright.store.setState({ block: `minecraft:${name}` }), block)
    await editor.clickMiddle()
    await expect.poll(() => editor.blockAt(column[i])).toBe(block)
  }

  const [x, y, z] = column[0]
  await editor.flyTo({ position: [x + 0.5, y + 3, z + 6], target: [x + 0.5, y + 0.6, z + 1] })
  const standing = await editor.picture()
  await editor.button('Break').click()
  await editor.clickMiddle()
  await expect.poll(() => editor.blocksAt(column)).toEqual(['sand', 'gravel', 'air'])
  expect(difference(standing, await editor.picture())).toBeGreaterThan(0.01)

  await editor.button('Undo').click()
  expect(difference(standing, await editor.picture())).toBeLessThan(0.0005)
  expect(await editor.blocksAt(column)).toEqual(['cobblestone', 'sand', 'gravel'])
})

test('a zoom stops short of the block under the pointer, and rising ground lifts the camera', async ({
  editor,
  page,
}) => {
  await editor.open()
  await editor.flyTo({ position: [10, 90, 30], target: [0, -40, 0] })
  const { at } = await editor.pointAtMiddle()
  const away = async () => distance((await editor.viewpoint()).position, at)
  for (let turn = 0; turn < 8; turn++) await page.mouse.wheel(0, -400)
  await expect.poll(away).toBeLessThan(5)
  await editor.settled()
  const [, y] = (await editor.viewpoint()).position
  expect(y).toBeGreaterThan(at[1] + 1)

  await editor.type('Ground level value', '45')
  await expect.poll(async () => (await editor.viewpoint()).position[1]).toBeGreaterThan(y + 35)
})

test('the camera orbits, zooms, flies and comes home, and typing moves nothing', async ({ editor, page }) => {
  await editor.open()
  const home = await editor.viewpoint()
  const { x, y } = await editor.middle()
  const moves = async (act: () => Promise<void>) => {
    const before = await editor.viewpoint()
    await act()
    await expect
      .poll(async () => distance((await editor.viewpoint()).position, before.position))
      .toBeGreaterThan(0.5)
    await editor.settled()
  }

  await editor.field('Seed').pressSequentially('wasd2h')
  await editor.field('Seed').press('Escape')
  await expect(editor.button('Look')).toHaveAttribute('aria-pressed', 'true')
  expect(await editor.viewpoint()).toEqual(home)

  await editor.button('Break').click()
  await editor.field('Seed').focus()
  await moves(async () => {
    await page.mouse.move(x, y)
    await page.mouse.down({ button: 'right' })
    await page.mouse.move(x + 60, y, { steps: 3 })
    await page.mouse.up({ button: 'right' })
  })
  await expect(editor.field('Seed')).not.toBeFocused()
  await moves(() => page.mouse.wheel(0, -300))
  await moves(async () => {
    const still = await editor.pictureNow()
    await page.keyboard.down('w')
    await expect.poll(async () => difference(still, await editor.pictureNow())).toBeGreaterThan(0.02)
    await page.keyboard.up('w')
  })
  await editor.button('Home').click()
  await expect
    .poll(async () => distance((await editor.viewpoint()).position, home.position))
    .toBeLessThan(0.1)
  expect(await editor.undoSteps()).toEqual([])
})

test('water that rises to just under the camera is not cut away in front of it', async ({ editor }) => {
  await editor.open()
  const view = { position: [0, 60, 30], target: [0, 5, 0] } as const
  await editor.flyTo(view)
  await editor.type('Water level value', '58')
  const risen = await editor.picture()
  await editor.flyTo({ ...view, position: [0, 61, 30] })
  await editor.flyTo(view)
  expect(difference(risen, await editor.picture())).toBeLessThan(0.01)
})
