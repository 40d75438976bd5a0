import type { Browser, ElementHandle, Page } from 'puppeteer-core'
import { PerspectiveCamera, Vector3 } from 'three'
import type { Vec3 } from '../../src/core/math/geometry.ts'
import type { Viewpoint } from '../../src/editor/store.ts'

const VIEWPORT = '[aria-label="World viewport"]'

/** The editor in Firefox, which Playwright drives only in a build of its own. */
export class Tab {
  readonly page: Page
  /** What the page has thrown or logged as an error. */
  readonly faults: string[] = []

  private constructor(page: Page) {
    this.page = page
    page.setDefaultTimeout(180_000)
    page.on('pageerror', (error) => this.faults.push(String(error)))
    page.on('console', (message) => message.type() === 'error' && this.faults.push(message.text()))
  }

  static async open(browser: Browser, address: string): Promise<Tab> {
    const tab = new Tab(await browser.newPage())
    await tab.page.goto(address)
    await tab.settled()
    return tab
  }

  async settled(): Promise<void> {
    await this.page.waitForFunction(() => {
      const { status, destination } = window.worldwright?.store.getState() ?? {}
      return (status?.busy === false && !destination) || document.querySelector('[role=alert]')
    })
    const alert = await this.page.evaluate(() => document.querySelector('[role=alert]')?.textContent)
    if (alert) throw new Error(alert)
  }

  /** The first control of a name that is on show. */
  private async control(selector: string, name: string): Promise<ElementHandle<Element>> {
    const found = await this.page.waitForFunction(
      (among, wanted) =>
        [...document.querySelectorAll<HTMLInputElement>(among)].find(
          (control) =>
            control.checkVisibility() &&
            (control.ariaLabel ?? control.labels?.[0]?.textContent ?? control.textContent).trim() === wanted,
        ),
      {},
      selector,
      name,
    )
    return found as ElementHandle<Element>
  }

  async click(name: string): Promise<void> {
    await (await this.control('button:not([role=menuitem])', name)).click()
  }

  async type(name: string, text: string): Promise<void> {
    const field = await this.control('input', name)
    await field.click()
    await field.evaluate((input) => (input as HTMLInputElement).select())
    await this.page.keyboard.type(text)
    await this.page.keyboard.press('Enter')
  }

  /** Sets up a scene. The work itself is done with the pointer. */
  async flyTo(destination: Viewpoint): Promise<void> {
    await this.page.evaluate((to) => window.worldwright.store.setState({ destination: to }), destination)
    await this.settled()
  }

  /** Moves the pointer to where the camera shows a place. */
  async pointAt(place: Vec3, steps = 1): Promise<void> {
    const { x, y, width, height } = (await (await this.page.$(VIEWPORT))!.boundingBox())!
    const { position, target, fov } = await this.page.evaluate(
      () => window.worldwright.store.getState().camera!,
    )
    const camera = new PerspectiveCamera(fov, width / height)
    camera.position.set(...position)
    camera.lookAt(...target)
    camera.updateMatrixWorld()
    const seen = new Vector3(...place).project(camera)
    await this.page.mouse.move(x + ((seen.x + 1) * width) / 2, y + ((1 - seen.y) * height) / 2, { steps })
  }

  async clickAt(place: Vec3): Promise<void> {
    await this.pointAt(place)
    await this.page.mouse.down()
    await this.page.mouse.up()
  }

  async drop(name: string, bytes: Uint8Array): Promise<void> {
    await this.page.evaluate(
      (fileName, content) => {
        const dataTransfer = new DataTransfer()
        dataTransfer.items.add(new File([Uint8Array.from(content)], fileName))
        window.dispatchEvent(new DragEvent('drop', { dataTransfer }))
      },
      name,
      [...bytes],
    )
  }
}
