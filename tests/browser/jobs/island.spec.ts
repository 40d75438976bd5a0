/** docs/guides/survival-island.md */
import { offset } from '../../../src/core/math/cuboid.ts'
import type { Vec3 } from '../../../src/core/math/geometry.ts'
import { openSave } from '../../unit/exports/anvil.ts'
import { Editor, expect, test } from '../editor.ts'
import { downloaded, drop } from '../files.ts'
import { HOUSE, houseFile } from './house.ts'
import { findSetting, FULL_SIZE, illustrate, ILLUSTRATING, LAPTOP } from './job.ts'

const ISLAND = { position: [150, 760, 420], target: [0, 70, -10] } as const
const SHORE = { position: [275, 180, -230], target: [265, 66, -288] } as const
const BAY: Vec3 = [288, 63, -290]
/** Under dry land, until the bay reaches it. */
const INLAND: Vec3 = [272, 62, -280]
const SUMMIT = [-20, -20] as const
const VILLAGES: readonly Vec3[] = [
  [110, 88, -290],
  [-190, 72, 180],
  [-220, 78, -380],
]
/** The smaller area holds the bay, the house and the harbour. */
const AREA = FULL_SIZE ? [-1024, -1024, 2048, 2048] : [208, -320, 96, 80]

if (ILLUSTRATING) test.use({ viewport: LAPTOP })

const heightAt = ({ page }: Editor, x: number, z: number) =>
  page.evaluate(([x, z]) => window.worldwright.store.getState().engine!.reader.topOf(x, z)[1], [x, z])

const addedVillages = ({ page }: Editor) =>
  page.evaluate(async () => {
    const { engine, history } = window.worldwright.store.getState()
    const all = await engine!.villages({ x0: -600, z0: -600, x1: 600, z1: 600 })
    return all.filter(({ id, refusal }) => id in history.document.villages && !refusal)
  })

function cellsOf(low: Vec3, high: Vec3) {
  const cells: Vec3[] = []
  for (let x = low[0]; x < high[0]; x++)
    for (let y = low[1]; y < high[1]; y++) for (let z = low[2]; z < high[2]; z++) cells.push([x, y, z])
  return cells
}

test('a survival island is made by hand, retuned, left, and found again in its Minecraft world', async ({
  editor,
  page,
  context,
}) => {
  await editor.load('?quality=low')
  await editor.button('Presets').click()
  await editor.button('Survival island').click()
  await editor.looking()
  await editor.button('Got it').click()
  await editor.flyTo(ISLAND)
  const summit = await heightAt(editor, ...SUMMIT)

  await test.step('place three villages', async () => {
    await editor.button('Village').click()
    for (const place of VILLAGES) await editor.clickAt(place)
    expect(await addedVillages(editor)).toHaveLength(3)
    await illustrate(editor, 'island-villages')
  })

  await test.step('sculpt a bay', async () => {
    await editor.flyTo(SHORE)
    expect(await editor.blockAt(INLAND)).not.toMatch(/water|air/)
    await editor.button('Sculpt').click()
    await editor.button('Lower').click()
    await editor.type('Size value', '80')
    await editor.pointAt(offset(BAY, [14, 0, 0]))
    await page.mouse.down()
    await editor.pointAt(BAY, 3)
    await expect.poll(() => editor.blockAt(INLAND), { intervals: [50] }).toBe('water')
    await page.mouse.up()
    await editor.settled()
  })

  await test.step('stamp an imported house', async () => {
    await drop(page, 'Cottage.schem', await houseFile())
    await expect(editor.button('Stamp')).toHaveAttribute('aria-pressed', 'true')
    await editor.clickAt([238, 72, -274])
    await editor.settled()
  })

  const harbour = await test.step('dig a harbour', async () => {
    await editor.button('Select').click()
    await editor.pointAt([228, 70, -298])
    await page.mouse.down()
    await editor.pointAt([280, 62, -288], 3)
    await page.mouse.up()
    await editor.type('From y', '59')
    await editor.type('To y', '90')
    const { low, high } = await page.evaluate(() => window.worldwright.store.getState().selection!)
    expect(await editor.blockAt([low[0], 62, low[2]])).not.toMatch(/water|air/)
    await editor.button('Delete').first().click()
    await editor.settled()
    await illustrate(editor, 'island-harbour')
    return { low, high }
  })

  await test.step('raise the mountains by a fifth', async () => {
    await findSetting(editor, 'mountain height')
    await expect(editor.field('Peak height value')).toHaveValue('140')
    await editor.type('Peak height value', '168')
  })
  expect(await editor.undoSteps()).toHaveLength(9)

  await page.close({ runBeforeUnload: true })
  const next = new Editor(await context.newPage())
  next.page.on('pageerror', (error) => expect.soft(error).toBeUndefined())
  await next.load('?quality=low')
  await next.looking()
  const villages = await addedVillages(next)
  expect(villages).toHaveLength(3)

  const [x0, z0, width, depth] = AREA
  await test.step('set up the export', async () => {
    await next.button('Export').click()
    await next.type('Name', 'Gull island')
    const fields = { 'West, x': x0, 'North, z': z0, Width: width, Depth: depth }
    for (const [name, value] of Object.entries(fields)) await next.type(name, String(value))
    await next.page.getByRole('combobox', { name: 'Game mode' }).selectOption('Survival')
    if (ILLUSTRATING) await next.flyTo(ISLAND)
    await illustrate(next, 'island-export')
  })
  const zip = await test.step('export', () => downloaded(next.page, () => next.button('Export .zip').click()))
  await expect.poll(() => heightAt(next, ...SUMMIT)).toBeGreaterThan(summit + 5)

  const save = openSave(zip.bytes)
  expect(zip.name).toBe('Gull island.zip')
  expect(save.level()).toMatchObject({ LevelName: 'Gull island', GameType: 0 })
  const world = await save.load({ x0: 208, z0: -320, x1: 304, z1: -240 })
  const read = (at: Vec3) => world.blockAt(...at)

  const isJukebox = (state: string) => state.startsWith('minecraft:jukebox')
  const jukeboxes = cellsOf([218, 64, -294], [258, 90, -254]).filter((at) => isJukebox(read(at)))
  expect(jukeboxes).toHaveLength(1)
  const corner = offset(jukeboxes[0], HOUSE.find(({ state }) => isJukebox(state))!.at, -1)
  const built = HOUSE.filter(({ state }) => state !== 'minecraft:air')
  expect(built.map(({ at }) => read(offset(corner, at)))).toEqual(built.map(({ state }) => state))
  expect(read(offset(corner, [5, -1, 4])), 'the ground under the floor').toMatch(/grass_block|dirt/)

  const found = (from: number, to: number) => [
    ...new Set(cellsOf(harbour.low.with(1, from), harbour.high.with(1, to)).map(read)),
  ]
  expect(found(59, 63)).toEqual(['minecraft:water[level=0]'])
  expect(found(63, 91)).toEqual(['minecraft:air'])
  expect(read(INLAND)).toBe('minecraft:water[level=0]')

  if (!FULL_SIZE) return
  expect(save.paths.filter((path) => /region\/.*\.mca$/.test(path))).toHaveLength(16)
  for (const { buildings } of villages) {
    const [x, y, z] = buildings.flatMap(({ doors }) => doors)[0]
    expect((await save.load({ x0: x, z0: z, x1: x + 1, z1: z + 1 })).blockAt(x, y, z)).toContain('_door')
  }
})
