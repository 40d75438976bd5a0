/** Compares a page that has been worked in with a new one that loads its project from the browser's storage. */
import type { Page } from '@playwright/test'
import { PNG } from 'pngjs'
import { settled } from '../../../scripts/servedEditor.ts'
import { VIEWPORT } from './hand.ts'

export interface Comparison {
  readonly worked: PNG
  readonly fresh: PNG
  /** The share of pixels that differ by more than `TOLERANCE`. */
  readonly difference: number
  /** The tiles whose quads differ, in sight or not. */
  readonly staleTiles: readonly string[]
}

/** Of 255, in any channel. */
const TOLERANCE = 8
const CANVAS_ALONE = `body * { visibility: hidden !important } ${VIEWPORT} canvas { visibility: visible !important }`

/** Puts away what changes the picture and is no part of a project. */
export async function putAway(page: Page): Promise<void> {
  await page.mouse.move(0, 0)
  await page.evaluate(() => {
    const { store } = window.worldwright
    ;(document.activeElement as HTMLElement).blur()
    store.setState({ tool: 'look', instrument: undefined, showPanels: true, exportOpen: false })
    store.setState({ cut: undefined, part: undefined, layer: undefined, shownRecipe: undefined })
    store.setState({ hideEdits: false, qualitySetting: 'low', animate: false })
  })
  await page.waitForFunction(() => !window.worldwright.store.getState().chore)
  await settled(page)
}

/** Runs in the page. A sum for each tile, without the texture layers, whose numbers depend on the order of use. */
function sumTiles(): Record<string, number> {
  const { shown } = window.worldwright.store.getState().engine!.mosaic
  const sums = [...shown].map(([place, { mesh }]) => [
    place,
    mesh.words.reduce((sum, word, i) => (sum + Math.imul(i % 4 === 1 ? word << 11 : word, 31)) | 0, 0),
  ])
  return Object.fromEntries(sums)
}

async function pictureOf(page: Page): Promise<PNG> {
  await page.bringToFront()
  await settled(page)
  const clip = (await page.locator(VIEWPORT).boundingBox())!
  return PNG.sync.read(await page.screenshot({ clip, style: CANVAS_ALONE }))
}

function differenceOf(a: PNG, b: PNG): number {
  let count = 0
  for (let i = 0; i < a.data.length; i += 4) {
    if ([i, i + 1, i + 2].some((at) => !(Math.abs(a.data[at] - b.data[at]) <= TOLERANCE))) count++
  }
  return count / (a.width * a.height)
}

export async function compareWithFreshLoad(page: Page): Promise<Comparison> {
  await putAway(page)
  await page.evaluate(async () => {
    const { transact, keeper } = window.worldwright.store.getState()
    window.probe.drawing = true
    // Moving the sun has the shadows drawn anew, and keeps the picture out of the night.
    transact({
      label: 'Time of day',
      change(document) {
        const { view } = document.recipe
        const timeOfDay = view.timeOfDay === 14 ? 15 : 14
        return { ...document, recipe: { ...document.recipe, view: { ...view, timeOfDay } } }
      },
    })
    await keeper!.flush()
  })
  const worked = await pictureOf(page)
  const sums = await page.evaluate(sumTiles)
  await page.evaluate(() => void (window.probe.drawing = false))

  const other = await page.context().newPage()
  await other.goto(page.url())
  const fresh = await pictureOf(other)
  const freshSums = await other.evaluate(sumTiles)
  await other.close()
  const staleTiles = Object.keys({ ...sums, ...freshSums }).filter(
    (place) => sums[place] !== freshSums[place],
  )
  return { worked, fresh, difference: differenceOf(worked, fresh), staleTiles }
}
