import { writeProject } from '../../src/core/formats/project.ts'
import { createDocument } from '../../src/core/document/document.ts'
import { findPreset } from '../../src/core/document/presets.ts'
import { parseRecipe } from '../../src/core/document/recipe/index.ts'
import { difference, distance, expect, middleOf, test, type Editor } from './editor.ts'
import { drop } from './files.ts'

const { recipe } = findPreset('first-steps')!
const viewpoint = { position: [0, 190, 110], target: [0, 10, 0] } as const

/** A small, dry plain with no village of its own. */
const PLAIN = writeProject({
  viewpoint,
  document: createDocument(
    parseRecipe({
      ...recipe,
      terrain: {
        ...recipe.terrain,
        groundLevel: 10,
        octaves: [{ scale: 60, amplitude: 1 }],
        bounds: { shape: 'square', size: 256 },
      },
      villages: { frequency: 0, size: 36 },
    }),
  ),
})

function nearby({ page }: Editor) {
  return page.evaluate(() => window.worldwright.store.getState().nearbyVillages ?? [])
}

async function addVillage(editor: Editor) {
  await editor.load()
  await drop(editor.page, 'plain.worldwright', PLAIN)
  await expect.poll(async () => (await editor.viewpoint())?.position[1]).toBeCloseTo(viewpoint.position[1])
  await editor.settled()
  await editor.button('Village').click()
  const pointed = await editor.pointAtMiddle()
  await editor.clickMiddle()
  await expect.poll(() => nearby(editor)).toHaveLength(1)
  await editor.settled()
  const [village] = await nearby(editor)
  expect(distance(village.source, [pointed.at[0], pointed.at[2]])).toBeLessThan(2)
  return village
}

test('a village is added at the pointer and dragged elsewhere, as one undo step', async ({
  editor,
  page,
}) => {
  const village = await addVillage(editor)
  const doors = village.buildings.flatMap((building) => building.doors)
  const countDoors = async (places: typeof doors) =>
    (await editor.blocksAt(places)).filter((block) => block.endsWith('_door')).length
  expect(doors.length).toBeGreaterThan(1)
  expect(await countDoors(doors)).toBe(doors.length)
  const [before, camera] = [await editor.picture(), await editor.viewpoint()]

  const { x, y } = await middleOf(editor.button(`Marker of ${village.name}`))
  await page.mouse.move(x, y)
  await page.mouse.down()
  await page.mouse.move(x + 130, y + 20, { steps: 4 })
  // Still held: the village is planned anew during the drag.
  await expect.poll(async () => (await nearby(editor))[0].source[0]).toBeGreaterThan(village.source[0] + 35)
  await page.mouse.up()

  expect(difference(before, await editor.picture())).toBeGreaterThan(0.02)
  await expect
    .poll(async () => countDoors((await nearby(editor))[0].buildings.flatMap((building) => building.doors)))
    .toBeGreaterThan(1)
  expect(await countDoors(doors)).toBe(0)
  expect(await editor.undoSteps()).toEqual(['Add a village', `Move ${village.name}`])
  expect(await editor.viewpoint()).toEqual(camera)

  await editor.button('Undo').click()
  await editor.settled()
  expect(await countDoors(doors)).toBe(doors.length)
})

test('a village is flown to, restyled and deleted, and a refused site says why', async ({ editor, page }) => {
  const village = await addVillage(editor)
  const row = page.getByRole('region', { name: 'Villages' }).getByRole('listitem')
  await editor.button(`Fly to ${village.name}`).click()
  await expect.poll(async () => distance((await editor.viewpoint()).target, village.centre)).toBeLessThan(0.5)
  const timber = await editor.picture()

  await row.getByRole('combobox', { name: 'Style' }).selectOption('Sandstone')
  expect(difference(timber, await editor.picture())).toBeGreaterThan(0.02)

  await editor.type('Water level value', '30')
  await expect(row).toContainText(/water|sea/i)
  await expect(page.getByRole('button', { name: /^Marker of/ })).toContainText(/water|sea/i)

  await editor.button('Delete').click()
  await expect(page.getByText('There is no village near here.')).toBeVisible()
})
