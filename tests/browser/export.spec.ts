import { hash } from 'node:crypto'
import AxeBuilder from '@axe-core/playwright'
import { writeProject } from '../../src/core/formats/project.ts'
import { MINECRAFT_WORLD } from '../../src/exports/minecraft/worldZip.ts'
import { openSave } from '../unit/exports/anvil.ts'
import { exported } from '../unit/exports/run.ts'
import { built, presetWorld } from '../unit/exports/worlds.ts'
import { distance, expect, test, type Editor } from './editor.ts'
import { downloaded, drop } from './files.ts'

async function openDialog(editor: Editor, document) {
  await editor.load()
  await drop(editor.page, 'Bay.worldwright', writeProject({ document }))
  await expect(editor.button('Projects: Bay')).toBeVisible()
  await editor.button('Export').click()
  return editor.page.getByRole('dialog', { name: 'Export' })
}

async function typeArea(editor: Editor, ...values: number[]) {
  for (const [i, name] of ['Width', 'Depth', 'West, x', 'North, z'].entries())
    await editor.type(name, String(values[i]))
}

const areaOf = ({ page }: Editor) => page.evaluate(() => window.worldwright.store.getState().exportArea!)

test('a world exported in the browser has the blocks that Node gives', async ({ editor, page }) => {
  const document = built(presetWorld('continent'), [[-5, 200, 7, 'gold_block']])
  const dialog = await openDialog(editor, document)
  await typeArea(editor, 160, 96, -96, -32)
  expect((await new AxeBuilder({ page }).include('[role=dialog]').analyze()).violations).toEqual([])
  await expect(dialog.getByRole('status')).toHaveText(/^About [\d.]+ [kKM]B$/)

  const zip = await downloaded(page, () => editor.button('Export .zip').click())
  const area = { x0: -96, z0: -32, x1: 64, z1: 64 }
  const saves = [zip.bytes, await exported(MINECRAFT_WORLD, document, area)].map(openSave)
  // Browsers and Node compress differently.
  const [ours, nodes] = saves.map((saved) =>
    saved.tags('region').map((chunk) => hash('sha1', JSON.stringify(chunk))),
  )
  expect(ours).toHaveLength(60)
  expect(ours).toEqual(nodes)
  expect((await saves[0].load(area)).blockAt(-5, 200, 7)).toBe('minecraft:gold_block')
})

test('an area is dragged out, checked and flown to, and an export is cancelled', async ({ editor, page }) => {
  const sand = [3, 60, -5] as const
  const dialog = await openDialog(editor, built(presetWorld('first-steps'), [[...sand, 'sand']]))
  await editor.settled()
  await editor.button('Drag it out').click()
  const { x, y } = await editor.middle()
  const from = (await editor.pointAtMiddle()).at
  await page.mouse.down()
  await page.mouse.move(x + 90, y + 70, { steps: 3 })
  await page.waitForFunction(() => {
    const { x0, z0, x1, z1 } = window.worldwright.store.getState().exportArea!
    return (x1 - x0) * (z1 - z0) > 256 && x1 - x0 < 512
  })
  await page.mouse.up()
  await expect(editor.button('Drag it out')).toHaveAttribute('aria-pressed', 'false')
  const { x0, z0, x1, z1 } = await areaOf(editor)
  expect([from[0] >= x0, from[0] < x1, from[2] >= z0, from[2] < z1]).toEqual([true, true, true, true])
  await expect(editor.field('Width')).toHaveValue(String(x1 - x0))

  const check = dialog.getByRole('region', { name: 'Check' })
  await typeArea(editor, 16, 16, 0, 0)
  await expect(check).toContainText('nothing that would go wrong')
  await editor.type('North, z', '-16')
  await check.getByRole('button', { name: /^Fly to: .*sand/i }).click()
  await expect.poll(async () => distance((await editor.viewpoint()).target, sand)).toBeLessThan(1)

  const downloads: string[] = []
  page.on('download', (download) => downloads.push(download.suggestedFilename()))
  await editor.button('2048 blocks round the view').click()
  await editor.button('Export .zip').click()
  await expect(dialog.getByRole('progressbar')).toHaveAttribute('value', /^0\.\d/)
  await editor.button('Cancel').click()
  await expect(editor.button('Export .zip')).toBeEnabled()

  await dialog.getByText('Sponge schematic').click()
  await expect(dialog.getByRole('status')).toContainText('at most')
  await expect(editor.button('Export .schem')).toBeDisabled()
  await typeArea(editor, 8, 8, 0, 0)
  await downloaded(page, () => editor.button('Export .schem').click())
  expect(downloads).toEqual(['Bay.schem'])
})
