/** The editor as the browser tests see it. Every test also fails on a logged error or an outside request. */
import { test as base, expect, type Locator, type Page } from '@playwright/test'
import { PNG } from 'pngjs'
import { PerspectiveCamera, Vector3 } from 'three'
import type { Vec3 } from '../../src/core/math/geometry.ts'
import type { Viewpoint } from '../../src/editor/store.ts'

export const SMALL_WORLD = '?preset=first-steps&quality=low'

export interface Point {
  x: number
  y: number
}

export class Editor {
  readonly page: Page
  readonly viewport: Locator

  constructor(page: Page) {
    this.page = page
    this.viewport = page.getByLabel('World viewport')
  }

  /** For tests of the panels, which need not wait for the picture. */
  async load(query = SMALL_WORLD) {
    await this.page.goto(`./${query}`)
    await expect(this.slider('Water level')).toBeVisible()
  }

  async open(query = SMALL_WORLD) {
    await this.load(query)
    await this.settled()
  }

  async reload() {
    await this.page.reload()
    await expect(this.slider('Water level')).toBeVisible()
  }

  async settled() {
    await this.page.waitForFunction(() => window.worldwright.store.getState().destination === undefined)
    await expect(this.viewport).toHaveAttribute('aria-busy', 'false')
  }

  /** The camera has a place, though the picture may be unfinished. */
  async looking() {
    await this.page.waitForFunction(() => window.worldwright.store.getState().viewpoint)
  }

  async saved() {
    await this.page.waitForFunction(() => window.worldwright.store.getState().saving === 'saved')
  }

  async fromMenu(menu: string, name: string) {
    await this.page.getByRole('menuitem', { name: menu, exact: true }).click()
    await this.page.getByRole('menuitem', { name }).click()
  }

  button(name: string) {
    return this.page.getByRole('button', { name, exact: true })
  }

  slider(name: string) {
    return this.page.getByRole('slider', { name, exact: true })
  }

  field(name: string) {
    return this.page.getByRole('textbox', { name, exact: true })
  }

  async type(name: string, text: string) {
    await this.field(name).fill(text)
    await this.field(name).press('Enter')
  }

  recipe() {
    return this.page.evaluate(() => window.worldwright.store.getState().history.document.recipe)
  }

  undoSteps() {
    return this.page.evaluate(() =>
      window.worldwright.store.getState().history.past.map(({ label }) => label),
    )
  }

  viewpoint() {
    return this.page.evaluate(() => window.worldwright.store.getState().viewpoint!)
  }

  /** Without the namespace and the properties. */
  blocksAt(places: readonly Vec3[]) {
    return this.page.evaluate((list) => {
      const engine = window.worldwright.store.getState().engine!
      return list.map((at) => engine.blockAt(...at).replace(/^minecraft:|\[.*/g, ''))
    }, places)
  }

  async blockAt(at: Vec3) {
    return (await this.blocksAt([at]))[0]
  }

  /** Sets up a scene. What a test is about is done with the pointer. */
  async flyTo(destination: Viewpoint) {
    await this.page.evaluate((to) => window.worldwright.store.setState({ destination: to }), destination)
    await expect
      .poll(async () => distance((await this.viewpoint()).position, destination.position))
      .toBeLessThan(0.1)
    await this.settled()
  }

  async middle() {
    return middleOf(this.viewport)
  }

  /** Points at the middle of the view, and returns the block that the editor reports there. */
  async pointAtMiddle() {
    const { x, y } = await this.middle()
    await this.page.mouse.move(0, 0)
    await this.page.waitForFunction(() => !window.worldwright.store.getState().hover)
    await this.page.mouse.move(x, y)
    const hover = await this.page.waitForFunction(() => window.worldwright.store.getState().hover)
    return (await hover.jsonValue())!
  }

  async clickMiddle() {
    const { x, y } = await this.middle()
    await this.page.mouse.click(x, y)
  }

  /** Moves the pointer to where the camera shows a place. */
  async pointAt(place: Vec3, steps = 1) {
    const { x, y, width, height } = (await this.viewport.boundingBox())!
    const { position, target, fov } = await this.page.evaluate(
      () => window.worldwright.store.getState().camera!,
    )
    const camera = new PerspectiveCamera(fov, width / height)
    camera.position.set(...position)
    camera.lookAt(...target)
    camera.updateMatrixWorld()
    const seen = new Vector3(...place).project(camera)
    expect(Math.max(Math.abs(seen.x), Math.abs(seen.y)), `${place} is in view`).toBeLessThan(1)
    await this.page.mouse.move(x + ((seen.x + 1) * width) / 2, y + ((1 - seen.y) * height) / 2, { steps })
  }

  async clickAt(place: Vec3) {
    await this.pointAt(place)
    await this.page.mouse.down()
    await this.page.mouse.up()
  }

  /** The settled picture, without the pointer's highlight. */
  async picture() {
    await this.page.mouse.move(0, 0)
    await this.settled()
    return this.pictureNow()
  }

  async pictureNow() {
    await this.page.evaluate(
      () => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))),
    )
    return PNG.sync.read(await this.page.screenshot({ clip: (await this.viewport.boundingBox())! }))
  }
}

export function distance(a: readonly number[], b: readonly number[]) {
  return Math.hypot(...a.map((value, axis) => value - b[axis]))
}

export async function middleOf(element: Locator): Promise<Point> {
  await element.scrollIntoViewIfNeeded()
  const { x, y, width, height } = (await element.boundingBox())!
  return { x: x + width / 2, y: y + height / 2 }
}

/** It must be within so many presses. */
export async function tabTo(page: Page, element: Locator, key = 'Tab', most = 30) {
  await expect(element).toBeVisible()
  const focused = () => element.evaluate((own) => own === document.activeElement)
  for (let presses = 0; presses < most && !(await focused()); presses++) await page.keyboard.press(key)
  expect(await focused()).toBe(true)
}

/** The share of pixels that plainly differ. */
export function difference(a: PNG, b: PNG) {
  let count = 0
  for (let i = 0; i < a.data.length; i += 4) {
    if ([0, 1, 2].some((channel) => Math.abs(a.data[i + channel] - b.data[i + channel]) > 16)) count++
  }
  return count / (a.width * a.height)
}

/** The share of pixels whose strongest channel is green, as on grass. */
export function greenShare({ data, width, height }: PNG) {
  let count = 0
  for (let i = 0; i < data.length; i += 4) if (data[i + 1] > Math.max(data[i], data[i + 2]) + 12) count++
  return count / (width * height)
}

export const test = base.extend<{ editor: Editor; allowedError: RegExp | undefined }>({
  allowedError: [undefined, { option: true }],
  async editor({ page, context, baseURL, allowedError }, use) {
    const faults: string[] = []
    page.on(
      'pageerror',
      (error) => allowedError?.test(error.message) || faults.push(error.stack ?? error.message),
    )
    page.on('console', (message) => {
      if (message.type() === 'error' && !allowedError?.test(message.text()))
        faults.push(`${message.text()} (${message.location().url})`)
    })
    context.on('request', (request) => {
      const url = request.url()
      if (!url.startsWith(baseURL!) && !/^(blob|data):/.test(url)) faults.push(`Asked for ${url}`)
    })
    await use(new Editor(page))
    expect(faults).toEqual([])
  },
})

export { expect }
