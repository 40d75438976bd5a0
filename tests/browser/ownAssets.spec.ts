import { produce } from 'immer'
import { createDocument } from '../../src/core/document/document.ts'
import { findPreset } from '../../src/core/document/presets.ts'
import { writeProject } from '../../src/core/formats/project.ts'
import type { Vec3 } from '../../src/core/math/geometry.ts'
import { png } from '../unit/heightmaps/pictures.ts'
import { TREE } from '../unit/own/models.ts'
import { expect, middleOf, test, type Editor } from './editor.ts'
import { chooseFile } from './files.ts'

/** Level at y = 20, but for a step up to y = 26 in the east. Its samples are those of an export. */
const STEP = png({ width: 96, height: 96, depth: 16, colour: 0, interlaced: 1 }, (x) =>
  Math.round((((x < 64 ? 20 : 26) + 65) / 384) * 65535),
)

/** The highest block of ground in some columns. */
async function groundAt(editor: Editor, ...xs: number[]) {
  await editor.settled()
  const columns = await Promise.all(
    xs.map((x) => editor.blocksAt(Array.from({ length: 70 }, (_, y): Vec3 => [x, y, 0]))),
  )
  return columns.map((blocks) => blocks.findLastIndex((block) => /grass_block|dirt|stone|sand/.test(block)))
}

test('a heightmap becomes the ground, follows its sliders and is kept, and a stamp grows on it', async ({
  editor,
  page,
}) => {
  await page.addInitScript(() => {
    const sent = new Map<Worker, number>()
    const post = Worker.prototype.postMessage
    const hasPixels = (value: unknown): boolean =>
      typeof value === 'object' &&
      value !== null &&
      !ArrayBuffer.isView(value) &&
      ('samples' in value || Object.values(value).some(hasPixels))
    Worker.prototype.postMessage = function (...message: [unknown]) {
      if (hasPixels(message[0])) sent.set(this, (sent.get(this) ?? 0) + 1)
      post.apply(this, message)
    }
    Object.assign(window, { sent })
  })
  // Playwright takes a moment to begin catching file choosers.
  page.on('filechooser', () => undefined)
  await editor.open()
  const stamps = [{ name: 'Nest tree', clip: TREE }]
  const recipe = produce(findPreset('first-steps')!.recipe, ({ trees }) => void (trees.enabled = true))
  const project = writeProject({ document: { ...createDocument(recipe), stamps } })
  await chooseFile(page, () => page.keyboard.press('Control+o'), 'Orchard.worldwright', project)
  await expect(editor.button('Projects: Orchard')).toBeVisible()

  const importHeightmap = () => editor.button('Import a heightmap…').click()
  await chooseFile(page, importHeightmap, 'cut.png', STEP.subarray(0, -20))
  await expect(page.getByText(/Could not open cut.png. It is a PNG that is cut short/)).toBeVisible()
  expect(await editor.undoSteps()).toEqual([])

  await chooseFile(page, importHeightmap, 'STEP.DAT', STEP)
  await expect(page.getByText('96 × 96 pixels')).toBeVisible()
  expect(await groundAt(editor, 15, 16)).toEqual([20, 26])

  const { x, y } = await middleOf(editor.slider('Height of black'))
  await page.mouse.move(x - 30, y)
  await page.mouse.down()
  await page.mouse.move(x, y, { steps: 4 })
  await page.mouse.up()
  expect((await editor.recipe()).terrain.heightmap.low).toBeGreaterThan(0)
  await editor.button('Undo').click()
  await editor.type('Middle x value', '-10')
  expect(await groundAt(editor, 5, 6)).toEqual([20, 26])
  expect(await page.evaluate('[...new Set(sent.values())]')).toEqual([1])

  await editor.button('Stamp').click()
  await editor.button('Take Nest tree').click()
  await editor.button('Tree').click()
  await editor.type('Share of the trees value', '1')
  await editor.saved()
  await editor.reload()
  expect(await groundAt(editor, 5, 6)).toEqual([20, 26])
  const layer = Array.from({ length: 64 * 64 }, (_, i): Vec3 => [(i % 64) - 58, 28, (i >> 6) - 32])
  expect(await editor.blocksAt(layer)).toEqual(expect.arrayContaining(['crimson_stem', 'bee_nest']))
})
