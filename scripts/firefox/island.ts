/** The survival island, made in Firefox and read back from its Minecraft world by readers that are not ours. */
import assert from 'node:assert/strict'
import { existsSync, readFileSync, statSync } from 'node:fs'
import { setTimeout } from 'node:timers/promises'
import type { Browser } from 'puppeteer-core'
import { offset } from '../../src/core/math/cuboid.ts'
import type { Vec3 } from '../../src/core/math/geometry.ts'
import { stampFile } from '../../src/exports/models.ts'
import { openSave } from '../../tests/unit/exports/anvil.ts'
import { Tab } from './tab.ts'

const ISLAND = { position: [150, 760, 420], target: [0, 70, -10] } as const
const SHORE = { position: [262, 150, -180], target: [232, 68, -242] } as const
const BAY: Vec3 = [280, 68, -250]
const HOUSE: Vec3 = [212, 73, -226]
const VILLAGES: readonly Vec3[] = [
  [110, 88, -290],
  [-190, 72, 180],
  [-220, 78, -380],
]
const AREA = { 'West, x': -1024, 'North, z': -1024, Width: 2048, Depth: 2048 }

const SIZE: Vec3 = [9, 6, 7]
const PALETTE = ['gold_block', 'bricks', 'glass', 'cherry_planks'].map((name) => `minecraft:${name}`)

/** In the order of a clip's cells. */
function cellsOf([width, height, depth]: Vec3): Vec3[] {
  return Array.from({ length: width * height * depth }, (_, i) => [
    Math.floor(i / height) % width,
    i % height,
    Math.floor(i / (height * width)),
  ])
}

/** A brick house with a band of windows. The gold is its lowest corner. */
function houseCell([x, y, z]: Vec3): number {
  if (x + y + z === 0) return 1
  if (y % (SIZE[1] - 1) === 0) return 4
  if (x % (SIZE[0] - 1) > 0 && z % (SIZE[2] - 1) > 0) return 0
  return y === 3 ? 3 : 2
}

async function downloaded(path: string): Promise<Uint8Array> {
  for (let waited = 0; !existsSync(path) || statSync(path).size === 0; waited++) {
    assert(waited < 120, `Firefox did not download ${path}.`)
    await setTimeout(500)
  }
  return readFileSync(path)
}

export async function makeIsland(browser: Browser, address: string, folder: string): Promise<void> {
  const tab = await Tab.open(browser, `${address}?quality=low`)
  const { page } = tab
  async function done(step: string): Promise<void> {
    await tab.settled()
    await page.screenshot({ path: `${folder}/${step}.png` })
    console.log(`Done: ${step}`)
  }
  const summit = (): Promise<number> =>
    page.evaluate(() => window.worldwright.store.getState().engine!.reader.heightAt(-20, -20)!)

  await tab.click('Presets')
  await done('presets')
  await tab.click('Survival island')
  await tab.click('Got it')
  await tab.flyTo(ISLAND)
  const firstSummit = await summit()
  await tab.click('Village')
  for (const place of VILLAGES) await tab.clickAt(place)
  await done('villages')

  await tab.flyTo(SHORE)
  await tab.click('Sculpt')
  await tab.click('Lower')
  await tab.type('Size value', '80')
  await tab.pointAt(offset(BAY, [4, -2, 0]))
  await page.mouse.down()
  await tab.pointAt(BAY, 3)
  await page.waitForFunction(
    ([x, , z]) =>
      window.worldwright.store
        .getState()
        .engine!.blockAt(x - 12, 61, z)
        .includes('water'),
    {},
    BAY,
  )
  await page.mouse.up()
  await done('bay')

  const clip = { size: SIZE, palette: PALETTE, cells: Uint16Array.from(cellsOf(SIZE), houseCell) }
  await tab.drop('House.schem', await stampFile({ name: 'House', clip }, '.schem', []))
  await page.waitForFunction(() => window.worldwright.store.getState().tool === 'stamp')
  await tab.clickAt(HOUSE)
  await done('house')

  await tab.click('Select')
  await tab.pointAt([228, 70, -254])
  await page.mouse.down()
  await tab.pointAt([268, 63, -242], 3)
  await page.mouse.up()
  await tab.type('From y', '59')
  await tab.type('To y', '90')
  const { low, high } = await page.evaluate(() => window.worldwright.store.getState().selection!)
  await tab.click('Delete')
  await done('harbour')

  await tab.type('Find a setting', 'mountain height')
  await tab.type('Peak height value', '168')
  await page.reload()
  await done('reloaded')
  await tab.flyTo(ISLAND)
  assert((await summit()) > firstSummit + 5, 'The mountains are no higher.')
  const doors = await page.evaluate(async () => {
    const { engine, history } = window.worldwright.store.getState()
    const all = await engine!.villages({ x0: -600, z0: -600, x1: 600, z1: 600 })
    const added = all.filter(({ id, refusal }) => id in history.document.villages && !refusal)
    return added.map(({ buildings }) => buildings.flatMap((building) => building.doors)[0])
  })
  assert.equal(doors.length, VILLAGES.length)

  for (const instrument of ['Map', 'Chart', 'Octaves', 'Stages', 'Seeds']) {
    await tab.click(instrument)
    await page.waitForSelector('[data-frame] :is(canvas, svg:not(.lucide), input)')
    await page.waitForSelector('[aria-busy=true]', { hidden: true })
    await done(instrument)
    await tab.click(instrument)
  }

  await tab.click('Export')
  await tab.type('Name', 'Island')
  for (const [name, value] of Object.entries(AREA)) await tab.type(name, String(value))
  await done('export')
  const start = performance.now()
  await tab.click('Export .zip')
  await page.waitForFunction(() => window.worldwright.store.getState().exporting)
  await page
    .waitForFunction(() => !window.worldwright.store.getState().exporting)
    .finally(() => done('exported'))
  const zip = await downloaded(`${folder}/Island.zip`)
  console.log(`Exported ${zip.length} bytes in ${Math.round((performance.now() - start) / 1000)} s`)
  assert.deepEqual(tab.faults, [])

  const save = openSave(zip)
  const world = await save.load({ x0: 176, z0: -288, x1: 304, z1: -192 })
  const read = (at: Vec3): string => world.blockAt(...at)
  const around = cellsOf([40, 30, 40]).map((at) => offset(offset(HOUSE, [-20, -12, -20]), at))
  const corners = around.filter((at) => read(at) === PALETTE[0])
  assert.equal(corners.length, 1, 'The house is not there.')
  for (const at of cellsOf(SIZE).filter(houseCell))
    assert.equal(read(offset(corners[0], at)), PALETTE[houseCell(at) - 1])
  for (const at of cellsOf(offset(high, low, -1)).map((cell) => offset(low, cell)))
    assert.equal(read(at), at[1] < 63 ? 'minecraft:water[level=0]' : 'minecraft:air', `The harbour at ${at}`)
  for (const [x, y, z] of doors)
    assert.match((await save.load({ x0: x, z0: z, x1: x + 1, z1: z + 1 })).blockAt(x, y, z), /_door/)
  console.log('The world holds the house, the harbour and the three villages.')
}
