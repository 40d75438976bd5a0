/**
 * What the jobs share. WORLDWRIGHT_FULL_JOBS=1 does them at the sizes that the guides give, and
 * WORLDWRIGHT_GUIDE_PICTURES=1 takes the guides' pictures again.
 */
import { expect, type Page } from '@playwright/test'
import { PerspectiveCamera, Vector3 } from 'three'
import type { Vec3 } from '../../../src/core/math/geometry.ts'
import type { Editor } from '../editor.ts'

export const FULL_SIZE = Boolean(process.env.WORLDWRIGHT_FULL_JOBS)
export const ILLUSTRATING = Boolean(process.env.WORLDWRIGHT_GUIDE_PICTURES)
export const LAPTOP = { width: 1366, height: 768 }

export async function illustrate(editor: Editor, name: string) {
  if (!ILLUSTRATING) return
  await editor.settled()
  await editor.page.waitForFunction(() => !document.querySelector('[aria-busy=true]:not([aria-label=Check])'))
  await editor.page.screenshot({ path: `docs/pictures/${name}.jpg`, quality: 58 })
}

/** Moves the pointer to where the camera shows a place. */
export async function pointAt({ page, viewport }: Editor, place: Vec3, steps = 1) {
  const { x, y, width, height } = (await viewport.boundingBox())!
  const { position, target, fov } = await page.evaluate(() => window.worldwright.store.getState().camera!)
  const camera = new PerspectiveCamera(fov, width / height)
  camera.position.set(...position)
  camera.lookAt(...target)
  camera.updateMatrixWorld()
  const seen = new Vector3(...place).project(camera)
  expect(Math.max(Math.abs(seen.x), Math.abs(seen.y)), `${place} is in view`).toBeLessThan(1)
  await page.mouse.move(x + ((seen.x + 1) * width) / 2, y + ((1 - seen.y) * height) / 2, { steps })
}

export async function clickAt(editor: Editor, place: Vec3) {
  await pointAt(editor, place)
  await editor.page.mouse.down()
  await editor.page.mouse.up()
}

export async function chooseFile(page: Page, act: () => Promise<void>, name: string, bytes: Uint8Array) {
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), act()])
  await chooser.setFiles({ name, mimeType: '', buffer: Buffer.from(bytes) })
}

export async function findSetting({ page }: Editor, words: string) {
  await page.getByRole('searchbox', { name: 'Find a setting' }).fill(words)
}
