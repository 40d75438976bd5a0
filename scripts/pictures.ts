/**
 * Draws each preset from its first view, from far, from a hilltop and from the ground, into .cache/pictures.
 * A first view also becomes the preset's thumbnail.
 *
 *   npm run pictures -- [--preset ID]... [--view home|far|hilltop|ground]... [--quality high] [--editor]
 *
 * With --editor, it draws the whole editor for the README instead.
 */
import { mkdir, writeFile } from 'node:fs/promises'
import { parseArgs } from 'node:util'
import type { Page } from '@playwright/test'
import { PRESETS, type Preset } from '../src/core/document/presets.ts'
import { Generator } from '../src/core/generate/generator.ts'
import { gridOver } from '../src/core/generate/grid.ts'
import type { Vec3 } from '../src/core/math/geometry.ts'
import type { Viewpoint } from '../src/editor/store.ts'
import { goTo, newPage, settled, withServedEditor } from './servedEditor.ts'

const [WIDTH, HEIGHT] = [1280, 800]
const THUMBNAIL_WIDTH = 400
const HILL_SEARCH = { reach: 640, stride: 16 }

function viewsOf({ recipe }: Preset): Record<string, Viewpoint> {
  const generator = new Generator()
  const input = { recipe, villages: {} }
  const home = generator.home(input)
  const [x, y, z] = home.spawn
  const bounds = generator.bounds(input)
  const back = bounds ? Math.min(bounds.x1 - bounds.x0, 1500) : 1500
  const [dx, dz] = [home.position[0] - home.target[0], home.position[2] - home.target[2]]
  const behind = (distance: number, height: number): Vec3 => {
    const scale = distance / Math.hypot(dx, dz)
    return [x + dx * scale, y + height, z + dz * scale]
  }

  const { reach, stride } = HILL_SEARCH
  const grid = gridOver({ x0: x - reach, z0: z - reach, x1: x + reach, z1: z + reach }, stride)
  const { height, canopyHeight } = generator.scenery(input, grid)
  const peak = height.indexOf(Math.max(...height))
  const hilltop: Vec3 = [
    grid.x0 + (peak % grid.columns) * stride,
    height[peak] + canopyHeight[peak] + 14,
    grid.z0 + Math.floor(peak / grid.columns) * stride,
  ]
  return {
    home,
    far: { position: behind(back, back * 0.55), target: home.spawn },
    hilltop: { position: hilltop, target: [x, (y + hilltop[1]) / 2, z] },
    ground: { position: [x + 0.5, y + 1.7, z + 0.5], target: behind(30, 4) },
  }
}

async function saveThumbnail(page: Page, id: string): Promise<void> {
  const protocol = await page.context().newCDPSession(page)
  const clip = { x: 0, y: 0, width: WIDTH, height: HEIGHT, scale: THUMBNAIL_WIDTH / WIDTH }
  const { data } = await protocol.send('Page.captureScreenshot', { format: 'jpeg', quality: 85, clip })
  await mkdir('public/presets', { recursive: true })
  await writeFile(`public/presets/${id}.jpg`, data, 'base64')
}

const { values } = parseArgs({
  options: {
    preset: { type: 'string', multiple: true },
    view: { type: 'string', multiple: true },
    quality: { type: 'string', default: 'high' },
    editor: { type: 'boolean', default: false },
  },
})

await withServedEditor(async (browser, address) => {
  if (values.editor) {
    const page = await newPage(browser, 1600, 900)
    await page.goto(`${address}?quality=${values.quality}`)
    await settled(page)
    await page.screenshot({ path: 'docs/pictures/editor.jpg', quality: 88 })
    return
  }
  for (const preset of PRESETS.filter(({ id }) => values.preset?.includes(id) ?? true)) {
    const page = await newPage(browser, WIDTH, HEIGHT)
    await page.goto(`${address}?preset=${preset.id}&quality=${values.quality}`)
    await page.addStyleTag({
      content: '[aria-label="World viewport"] { position: fixed !important; inset: 0; z-index: 1000 }',
    })
    await page.waitForFunction(() => window.worldwright)
    await page.evaluate(() => window.worldwright.store.setState({ showMarkers: false }))
    for (const [name, viewpoint] of Object.entries(viewsOf(preset))) {
      if (values.view?.includes(name) === false) continue
      await goTo(page, viewpoint)
      const path = `.cache/pictures/${preset.id}-${name}.jpg`
      await page.screenshot({ path, quality: 88 })
      if (name === 'home') await saveThumbnail(page, preset.id)
      console.log(path)
    }
    await page.close()
  }
})
