/** docs/guides/lesson.md. The pointer is never used. */
import type { Locator, Page } from '@playwright/test'
import { parseRecipe } from '../../../src/core/document/recipe/index.ts'
import { fragmentOf } from '../../../src/editor/keep/link.ts'
import { expect, tabTo, test } from '../editor.ts'
import { illustrate, LAPTOP } from './job.ts'

const LESSON = parseRecipe({ terrain: { octaves: [{ scale: 100, amplitude: 8 }], smoothing: 0 } })
const MOST_TABS = 16

test.use({ viewport: LAPTOP })

async function command({ keyboard }: Page, words: string) {
  await keyboard.press('ControlOrMeta+k')
  await keyboard.type(words)
  await keyboard.press('Enter')
}

/** It must be a few presses away, and then in sight. */
async function reach(page: Page, element: Locator, key = 'Tab') {
  await tabTo(page, element, key, MOST_TABS)
  await expect(element).toBeInViewport()
}

test('a lesson is followed from a shared link, by keyboard alone', async ({ editor, page }) => {
  const { keyboard } = page
  const cutNow = () => page.evaluate(() => window.worldwright.store.getState().cut)
  await editor.load(`?quality=low${fragmentOf(LESSON)}`)
  expect(await editor.recipe()).toEqual(LESSON)
  await editor.looking()

  await test.step('look round', async () => {
    const camera = async () => {
      const { position, target } = await page.evaluate(() => window.worldwright.store.getState().camera!)
      const [east, up, south] = position.map((value, axis) => value - target[axis])
      return [Math.atan2(east, south), Math.atan2(up, Math.hypot(east, south))].map(
        (angle) => (angle * 180) / Math.PI,
      )
    }
    const [heading, pitch] = await camera()
    for (const way of ['Right', 'Right', 'Left', 'Up']) await keyboard.press(`Shift+Arrow${way}`)
    await expect.poll(camera).toEqual([expect.closeTo(heading + 15, 0), expect.closeTo(pitch + 15, 0)])
    await keyboard.press('Shift+ArrowDown')
  })

  await test.step('add octaves one by one', async () => {
    await command(page, 'octaves')
    const profiles = page.getByRole('list', { name: 'Profiles of the octaves' })
    const sum = () => profiles.locator('polyline').last().getAttribute('points')
    await reach(page, editor.button('Add a finer octave'))
    await expect(profiles).toHaveAttribute('aria-busy', 'false')
    for (const added of ['50 wide, ±4', '25 wide, ±2', '13 wide, ±1']) {
      const before = await sum()
      await keyboard.press('Enter')
      await expect(profiles).toContainText(added)
      await expect.poll(sum).not.toBe(before)
    }
    await illustrate(editor, 'lesson-octaves')

    await keyboard.press('ControlOrMeta+f')
    await keyboard.type('octave 4 height')
    await expect(editor.slider('Bump height')).toHaveCount(1)
    await reach(page, editor.slider('Bump height'))
    await keyboard.press('ArrowLeft')
    await expect(profiles).toContainText('13 wide, ±0.9')
    await keyboard.press('ControlOrMeta+f')
    await keyboard.press('Backspace')
  })

  await test.step('move a biome border', async () => {
    await command(page, 'biome chart')
    const shares = page.getByRole('list', { name: 'Shares of the biomes' })
    await expect(shares).toContainText('%')
    const savanna = async () => Number(/Savanna\s*(\d+)/.exec(await shares.innerText())?.[1] ?? 0)
    const before = await savanna()
    await reach(page, editor.slider('Border: warm'))
    for (let presses = 0; presses < 2; presses++) await keyboard.press('Shift+ArrowLeft')
    expect((await editor.recipe()).biomes.thresholds.warm).toBeLessThan(LESSON.biomes.thresholds.warm - 0.1)
    await illustrate(editor, 'lesson-chart')
    await expect.poll(savanna).toBeGreaterThan(before + 5)
  })

  await test.step('slice into the caves', async () => {
    await command(page, 'cross-section')
    await expect.poll(cutNow).toBeDefined()
    const first = (await cutNow())!
    await keyboard.press('.')
    const cut = (await cutNow())!
    expect(Math.abs(cut.at - first.at)).toBe(1)
    await editor.settled()
    await illustrate(editor, 'lesson-cut')
    const { target } = await editor.viewpoint()
    const face = Array.from({ length: 80 * 80 }, (_, i) =>
      [target[0] - 40 + (i % 80), -40 + Math.floor(i / 80), target[2] - 40 + (i % 80)]
        .map(Math.floor)
        .with(cut.axis, cut.keeps === 'low' ? cut.at - 1 : cut.at),
    )
    const blocks = await editor.blocksAt(face)
    expect(blocks).toEqual(expect.arrayContaining(['air', 'stone', expect.stringMatching(/_ore$/)]))
  })

  await test.step('replay a village', async () => {
    await command(page, 'stages')
    const stages = page.getByRole('region', { name: 'Stages' })
    const replay = stages.getByRole('combobox', { name: 'Replay' })
    await expect(replay.getByRole('option')).not.toHaveCount(1)
    await reach(page, replay)
    await keyboard.press('ArrowDown')
    expect(await cutNow(), 'a cut would halve the village').toBeUndefined()
    await reach(page, editor.slider('Planning'), 'Shift+Tab')
    await keyboard.press('Home')
    for (const chapter of ['Levelling', 'A* search', 'Plots']) {
      await keyboard.press('PageUp')
      await expect(editor.slider('Planning')).toHaveAttribute('aria-valuetext', chapter)
    }
    await illustrate(editor, 'lesson-replay')
    await keyboard.press('End')
    await expect(stages).toContainText('The plan is done')
    await keyboard.press('Escape')
    await expect(editor.button('Stages')).toBeFocused()
  })
})
