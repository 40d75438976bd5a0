import type { Page } from '@playwright/test'
import { difference, expect, test, type Editor, type Point } from './editor.ts'

const ABOVE = { position: [0, 70, 45], target: [0, 6, 0] } as const

function shaping(page: Page) {
  return page.evaluate(() => {
    const { masks, pins, roads, rivers, spawn } = window.worldwright.store.getState().history.document.shaping
    return { masks: masks.size, pins: pins.size, roads: roads.size, rivers: rivers.size, spawn }
  })
}

/** The highest block of a column that is not air. */
function topAt(page: Page, x: number, z: number) {
  return page.evaluate(
    ([x, z]) => {
      const engine = window.worldwright.store.getState().engine!
      const at = engine.reader.topOf(x, z)
      return { y: at[1], block: engine.blockAt(...at).replace(/^minecraft:|\[.*/g, '') }
    },
    [x, z],
  )
}

/** Opens the small world from above. Returns the middle of the view and the column there. */
async function start(editor: Editor, tool: string) {
  await editor.open()
  await editor.flyTo(ABOVE)
  await editor.button(tool).click()
  const [x, y, z] = (await editor.pointAtMiddle()).at
  const middle = await editor.middle()
  const aside = (dx: number, dy = 0): Point => ({ x: middle.x + dx, y: middle.y + dy })
  return { x, y, z, aside }
}

async function drag({ mouse }: Page, from: Point, to: Point, release = true) {
  await mouse.move(from.x, from.y)
  await mouse.down()
  await mouse.move(to.x, to.y, { steps: 6 })
  if (release) await mouse.up()
}

function label(editor: Editor, text: string | RegExp) {
  return editor.viewport.locator('svg text', { hasText: text })
}

test('sculpting shows while the button is held, is one step, and ends as a fresh load does', async ({
  editor,
  page,
}) => {
  const { x, y, z, aside } = await start(editor, 'Sculpt')
  const shownHeight = () =>
    page.evaluate(([x, z]) => window.worldwright.store.getState().engine!.reader.heightAt(x, z)!, [x, z])
  await page.mouse.down()
  await expect.poll(shownHeight).toBeGreaterThan(y + 8)
  await page.keyboard.press('Escape')
  await page.mouse.up()
  expect([await editor.undoSteps(), (await shaping(page)).masks]).toEqual([[], 0])

  await page.keyboard.down('Control')
  await page.mouse.down()
  await expect.poll(async () => (await topAt(page, x, z)).block).toBe('water')
  await expect.poll(shownHeight).toBe(4)
  await page.mouse.up()
  await page.keyboard.up('Control')

  await editor.button('Flatten').click()
  await drag(page, aside(-120), aside(-60))
  await editor.button('Smooth').click()
  await drag(page, aside(60), aside(120))
  expect(await editor.undoSteps()).toEqual(['Lower the land', 'Flatten the land', 'Smooth the land'])

  const sculpted = await editor.picture()
  await editor.saved()
  await editor.reload()
  expect(difference(await editor.picture(), sculpted)).toBeLessThan(0.002)
})

test('paint is outlined while the tool is in hand, and is erased', async ({ editor, page }) => {
  const { aside } = await start(editor, 'Paint')
  const paints = { Biome: 'Plains', Trees: 'Trees 80%', 'No-build': 'No building' }
  for (const [layer, text] of Object.entries(paints)) {
    await page.getByRole('group', { name: 'What to paint' }).getByRole('button', { name: layer }).click()
    await drag(page, aside(-20), aside(20))
    await expect(label(editor, text)).toHaveCount(1)
    await page.keyboard.press(']')
    await page.keyboard.down('Control')
    await drag(page, aside(-20), aside(20))
    await page.keyboard.up('Control')
    await page.keyboard.press('[')
    await expect(label(editor, text)).toHaveCount(0)
  }
  expect(await editor.undoSteps()).toHaveLength(6)
})

test('a river and a road are previewed, drawn and removed, and Home goes to the spawn', async ({
  editor,
  page,
}) => {
  const { x, z, aside } = await start(editor, 'River')
  await drag(page, aside(0, -90), aside(0, 90), false)
  await expect(label(editor, 'Spring')).toHaveCount(1)
  await page.mouse.up()
  await editor.settled()
  expect((await topAt(page, x, z)).block).toBe('water')

  await editor.button('Road').click()
  const [west, east] = [aside(-130), aside(130)]
  await page.mouse.click(west.x, west.y)
  await page.mouse.move(east.x, east.y)
  await expect(label(editor, /^\d+ blocks$/)).toHaveCount(1)
  await page.keyboard.press('Escape')
  await expect(label(editor, /^\d+ blocks$/)).toHaveCount(0)
  await page.mouse.click(west.x, west.y)
  await page.mouse.click(east.x, east.y)
  await editor.settled()
  const river = await Promise.all(Array.from({ length: 41 }, (_, i) => topAt(page, x, z - 20 + i)))
  expect(river.map(({ block }) => block).join()).toMatch(/planks/)

  await editor.button('Remove').click()
  await page.mouse.click(west.x, west.y)
  await editor.button('River').click()
  await editor.clickMiddle()
  expect(await editor.undoSteps()).toEqual(['Draw a river', 'Draw a road', 'Remove a road', 'Remove a river'])

  await editor.button('Spawn').click()
  await page.mouse.click(east.x, east.y)
  await expect(label(editor, /^Spawn$/)).toHaveCount(1)
  const { spawn } = await shaping(page)
  await page.keyboard.press('h')
  await expect.poll(async () => Math.round((await editor.viewpoint()).target[0])).toBe(spawn![0])
})

test('the ground yields to a build, a flood is told of, and the pin is released', async ({
  editor,
  page,
}) => {
  const { x, z, aside } = await start(editor, 'Place')
  for (let i = 0; i < 13; i++) await page.mouse.click(aside(i * 8 - 48).x, aside(0, 20).y)
  await expect.poll(async () => (await shaping(page)).pins).toBeGreaterThan(0)
  const before = await topAt(page, x, z)
  await editor.type('Ground level value', '25')
  await editor.settled()
  expect(await topAt(page, x, z)).toEqual(before)

  await editor.type('Water level value', '20')
  await editor.button('Go there').click()
  await expect.poll(async () => Math.round((await editor.viewpoint()).target[1])).toBe(20)
  await editor.button('Undo').click()
  await editor.flyTo(ABOVE)

  await editor.button('Pins').click()
  await editor.pointAtMiddle()
  await expect(label(editor, 'Release')).toHaveCount(1)
  await editor.clickMiddle()
  await editor.settled()
  expect((await topAt(page, x, z)).y).toBeGreaterThan(18)
})
