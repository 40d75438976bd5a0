/** What is cut off in mid-work: a worker, the WebGL context, the storage, a save. */
import type { Page, Worker } from '@playwright/test'
import { createDocument } from '../../src/core/document/document.ts'
import { findPreset } from '../../src/core/document/presets.ts'
import { writePng } from '../../src/core/formats/png.ts'
import { readProject, writeProject } from '../../src/core/formats/project.ts'
import { editsOf, sectionOf } from '../unit/formats/documents.ts'
import { sponge } from '../unit/models/files.ts'
import { difference, expect, test } from './editor.ts'
import { downloaded, drop } from './files.ts'

const ENDED = 'the browser ended it'

const alert = (page: Page, text: string) => page.getByRole('alert').filter({ hasText: text })
/** It ends without an error or an event, as one does that the browser kills. */
const kill = (worker: Worker) => worker.evaluate(() => void setTimeout(close))

/** Workers of a kind die in place of giving their first answer, until the routes are taken away. */
function killAtWork(page: Page, kind: string) {
  return page.context().route(new RegExp(`assets/${kind}-[\\w-]+\\.js$`), async (route) => {
    const script = await (await route.fetch()).text()
    const trap = `{ const post = postMessage; self.postMessage = (m) => (m.id ? close() : post(m)) }`
    const body = `if (!globalThis.document) ${trap}\n${script}`
    await route.fulfill({ contentType: 'text/javascript', body })
  })
}

test('a lost context and killed workers are explained, and the picture and the map come back', async ({
  editor,
  page,
}) => {
  await editor.open()
  await page.evaluate(() => window.worldwright.store.setState({ showHint: false }))
  const picture = await editor.picture()
  const loser = await editor.viewport
    .locator('canvas')
    .evaluateHandle((canvas) => canvas.getContext('webgl2').getExtension('WEBGL_lose_context'))

  await loser.evaluate((extension) => extension.loseContext())
  await expect(alert(page, 'cannot be drawn')).toContainText('The graphics card was reset')
  await loser.evaluate((extension) => extension.restoreContext())
  await expect(page.getByRole('alert')).toBeHidden()
  expect(difference(picture, await editor.picture())).toBeLessThan(0.001)

  // This time the browser does not give it back.
  await loser.evaluate((extension) => extension.loseContext())
  await editor.type('Water level value', '13')
  await editor.button('Try again').click()
  await expect(page.getByRole('alert')).toBeHidden()
  expect(difference(picture, await editor.picture())).toBeGreaterThan(0.02)

  await editor.button('Chart').click()
  const chart = page.getByRole('region', { name: 'Biome chart' })
  await expect(chart.getByRole('list', { name: 'Shares of the biomes' })).toBeVisible()
  await Promise.all(page.workers().map(kill))
  await expect.poll(() => page.workers()).toEqual([])
  await editor.type('Water level value', '4')
  await expect(alert(page, 'cannot be drawn')).toContainText(ENDED)
  await expect(chart.getByRole('alert').first()).toContainText(`A background worker stopped (${ENDED}).`)
  await editor.button('Download the project').click({ trial: true })

  await editor.button('Chart').click()
  await editor.button('Try again').click()
  await editor.button('Chart').click()
  await expect(chart.getByRole('list', { name: 'Shares of the biomes' })).toBeVisible()
  await expect(page.getByRole('alert')).toBeHidden()
  await editor.button('Chart').click()
  expect(difference(picture, await editor.picture())).toBeLessThan(0.001)
  expect(await editor.undoSteps()).toEqual(['Water level', 'Water level'])
})

test('an import or an export whose worker is killed says so, and works the next time', async ({
  editor,
  page,
  context,
}) => {
  const model = await sponge([1, 1, 1], ['minecraft:bricks'])
  const ground = writePng({ width: 2, height: 2, kind: 'grey16' }, Uint8Array.of(0, 0, 90, 0, 90, 0, 255, 0))
  await editor.load()
  for (const kind of ['models', 'heightmap', 'export']) await killAtWork(page, kind)
  await drop(page, 'hut.schem', model)
  await expect(alert(page, 'Could not open hut.schem')).toContainText(
    `A background worker stopped (${ENDED}).`,
  )
  await drop(page, 'ground.png', ground)
  await expect(alert(page, 'Could not open ground.png')).toContainText(ENDED)
  await page.evaluate(() =>
    window.worldwright.store.setState({ exportOpen: true, exportArea: { x0: 0, z0: 0, x1: 16, z1: 16 } }),
  )
  await editor.button('Export .zip').click()
  await expect(alert(page, 'Could not export')).toContainText(ENDED)
  expect(await editor.undoSteps()).toEqual([])

  await context.unrouteAll({ behavior: 'wait' })
  const { name } = await downloaded(page, () => editor.button('Export .zip').click())
  expect(name).toBe('First steps.zip')
  await drop(page, 'hut.schem', model)
  await drop(page, 'ground.png', ground)
  await expect.poll(() => editor.undoSteps()).toHaveLength(2)
})

test('a reload in mid-save leaves a whole project, also when the storage is refused', async ({
  editor,
  page,
}) => {
  const edits = editsOf(Array.from({ length: 20 }, (_, i) => sectionOf([9000 + i * 40, 0, 0], i, 60, 1)))
  const document = { ...createDocument(findPreset('first-steps')!.recipe), edits }
  let warnings = 0
  page.on('dialog', (dialog) => dialog.accept().then(() => warnings++))

  /** Takes away the edits and sets a seed. The save writes its first file, and is then kept from finishing. */
  const changeAndStall = (seed: string) =>
    page.evaluate(
      (seed) =>
        new Promise<void>((stalled) => {
          const { put } = IDBObjectStore.prototype
          IDBObjectStore.prototype.put = function (...given) {
            const spin = () => (this.count().onsuccess = spin)
            if (this.name === 'files') put.apply(this, given).onsuccess = () => stalled(void spin())
            return put.apply(this, given)
          }
          window.worldwright.store.getState().transact({
            label: 'Change',
            change: (old) => ({ ...old, edits: new Map(), recipe: { ...old.recipe, seed } }),
          })
        }),
      seed,
    )
  const refuse = (...methods: string[]) =>
    page.evaluate((names) => {
      for (const name of names) {
        ;(name === 'put' ? IDBObjectStore : Storage).prototype[name] = () => {
          throw new DOMException('There is no room.', 'QuotaExceededError')
        }
      }
    }, methods)
  const afterReload = async () => {
    await editor.reload()
    const { bytes } = await downloaded(page, () => page.keyboard.press('Control+S'))
    const { recipe, edits } = readProject(bytes).document
    await expect(page.getByRole('alert')).toBeHidden()
    return { seed: recipe.seed, sections: edits.size, warnings }
  }

  await editor.load()
  await drop(page, 'Far.worldwright', writeProject({ document }))
  await expect(editor.button('Projects: Far')).toBeVisible()
  await editor.type('Seed', 'saved')
  await editor.saved()

  await refuse('put', 'setItem')
  await editor.type('Seed', 'refused')
  await expect(page.getByRole('alert')).toContainText('is full. What was saved before is unharmed.')
  expect(await afterReload()).toEqual({ seed: 'saved', sections: 20, warnings: 1 })

  await refuse('setItem')
  await changeAndStall('cut off')
  expect(await afterReload()).toEqual({ seed: 'saved', sections: 20, warnings: 2 })

  await changeAndStall('left behind')
  expect(await afterReload()).toEqual({ seed: 'left behind', sections: 0, warnings: 2 })
})
