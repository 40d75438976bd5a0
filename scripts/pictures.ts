/**
 * Draws each preset from its first view, from far, from a hilltop and from the ground, into .cache/pictures.
 * A first view also becomes the preset's thumbnail, and three of the others are the README's.
 *
 *   npm run pictures -- [--preset ID]... [--view home|far|hilltop|ground]... [--quality high]
 */
import { copyFile, mkdir, writeFile } from 'node:fs/promises'
import { parseArgs } from 'node:util'
import type { Page } from '@playwright/test'
import type { WorldInput } from '../src/core/document/document.ts'
import { PRESETS, type Preset } from '../src/core/document/presets.ts'
import { Generator } from '../src/core/generate/generator.ts'
import { gridOver } from '../src/core/generate/grid.ts'
import type { Vec3 } from '../src/core/math/geometry.ts'
import { Volume } from '../src/core/voxels/volume.ts'
import type { Viewpoint } from '../src/editor/store.ts'
import { goTo, newPage, withServedEditor } from './servedEditor.ts'

const [WIDTH, HEIGHT] = [1120, 700]
const THUMBNAIL_WIDTH = 400
/** By view, the preset that the README shows. */
const IN_README: Readonly<Record<string, string>> = {
  far: 'savanna',
  hilltop: 'frozen-north',
  ground: 'continent',
}
const HILL_SEARCH = { reach: 640, stride: 16 }

/** An open spot at eye level outside the spawn's village, on the side nearest to a heading. */
function standpoint(generator: Generator, input: WorldInput, [x, y, z]: Vec3, heading: number): Vec3 {
  const spots = Array.from({ length: 24 }, (_, i) => {
    const turn = (i % 2 ? -1 : 1) * Math.ceil(i / 2) * (Math.PI / 12)
    const along = [10, 9, 8, 7, 6].map((tenths) => {
      const distance = tenths * (generator.bounds(input) ? 3 : 8)
      const x0 = Math.round(x + Math.sin(heading + turn) * distance)
      const z0 = Math.round(z + Math.cos(heading + turn) * distance)
      const volume = new Volume({ x0: x0 - 1, z0: z0 - 1, x1: x0 + 2, z1: z0 + 2 })
      generator.draw(input, volume)
      return [x0 + 0.5, Math.max(...volume.ceiling), z0 + 0.5, volume.ground[4]] as const
    })
    const [[spotX, top, spotZ, ground], ...ahead] = along
    const blocked = ahead.filter(([, height]) => height > top + 1).length
    const cost =
      blocked + Number(top > Math.max(ground + 3, input.recipe.water.level)) * 5 + Math.abs(top - y) / 20
    return { at: [spotX, top + 1.7, spotZ] as const, cost: cost + Math.abs(turn) / 4 }
  })
  return spots.sort((a, b) => a.cost - b.cost)[0].at
}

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
    ground: {
      position: standpoint(generator, input, home.spawn, Math.atan2(dx, dz)),
      target: [x, y + 10, z],
    },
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
  },
})

await withServedEditor(async (browser, address) => {
  for (const preset of PRESETS.filter(({ id }) => values.preset?.includes(id) ?? true)) {
    const page = await newPage(browser, WIDTH, HEIGHT)
    await page.goto(`${address}?preset=${preset.id}&quality=${values.quality}`)
    await page.addStyleTag({
      content:
        'main { position: fixed !important; inset: 0; z-index: 1000 } main > :not(:first-child) { display: none }',
    })
    await page.waitForFunction(() => window.worldwright)
    await page.evaluate(() => window.worldwright.store.setState({ showMarkers: false }))
    for (const [name, viewpoint] of Object.entries(viewsOf(preset))) {
      if (values.view?.includes(name) === false) continue
      await goTo(page, viewpoint)
      const path = `.cache/pictures/${preset.id}-${name}.jpg`
      await page.screenshot({ path, quality: 88 })
      if (name === 'home') await saveThumbnail(page, preset.id)
      if (IN_README[name] === preset.id) await copyFile(path, `docs/pictures/${name}.jpg`)
      console.log(path)
    }
    await page.close()
  }
})
