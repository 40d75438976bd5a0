import { readFile } from 'node:fs/promises'
import type { Download, Page } from '@playwright/test'
import { Editor, expect, SMALL_WORLD, test } from './editor.ts'

const textOf = async (download: Promise<Download>) => readFile(await (await download).path(), 'utf8')

/** The text of every project in the browser's database, by its slot. `damage` first replaces each. */
function shelved(page: Page, damage?: string) {
  return page.evaluate(async (text) => {
    const result = <T>(request: IDBRequest<T>) =>
      new Promise<T>((done) => (request.onsuccess = () => done(request.result)))
    const database = await result(indexedDB.open('worldwright'))
    const store = database.transaction('projects', 'readwrite').objectStore('projects')
    if (text) for (const work of await result(store.getAll())) await result(store.put({ ...work, text }))
    return Object.fromEntries((await result(store.getAll())).map((work) => [work.slot, work.text]))
  }, damage)
}

async function waitUntilShelved(page: Page, level: number) {
  await expect.poll(async () => Object.values(await shelved(page)).join()).toContain(`"level": ${level},`)
}

test('a change made in the instant before a reload is kept', async ({ editor, page }) => {
  await editor.load()
  await page.evaluate(() => {
    const { store } = window.worldwright
    store.subscribe(({ history }) => history.past.length > 0 && location.reload())
  })
  await Promise.all([page.waitForEvent('load'), editor.slider('Water level').press('ArrowRight')])
  await expect(editor.slider('Water level')).toHaveValue('5')
  expect(await editor.undoSteps()).toEqual([])
})

test('each address keeps its own work, and the bare one opens the last', async ({
  editor,
  page,
  context,
}) => {
  await editor.load(`${SMALL_WORLD}&seed=one`)
  await editor.type('Water level value', '7')
  await editor.load(`${SMALL_WORLD}&seed=two`)
  await expect(editor.field('Seed')).toHaveValue('two')
  await expect(editor.slider('Water level')).toHaveValue('4')
  await editor.type('Water level value', '9')
  await waitUntilShelved(page, 9)
  await page.close()

  const next = new Editor(await context.newPage())
  await next.load('?quality=low')
  await expect(next.slider('Water level')).toHaveValue('9')
  await next.button('Presets').click()
  await next.page.getByRole('link', { name: 'one', exact: true }).click()
  await expect(next.slider('Water level')).toHaveValue('7')
})

test('two tabs on one world lose neither version', async ({ editor, page, context }) => {
  const other = new Editor(await context.newPage())
  await editor.load()
  await other.load()
  await other.type('Water level value', '7')
  await waitUntilShelved(page, 7)
  await other.page.close()
  await editor.type('Water level value', '9')
  await waitUntilShelved(page, 9)
  await waitUntilShelved(page, 7)
})

test('a tab that only looks around leaves the work of another alone', async ({ editor, page, context }) => {
  const other = new Editor(await context.newPage())
  await editor.load()
  await other.load()
  await other.type('Water level value', '7')
  await waitUntilShelved(page, 7)
  await other.page.close()
  await editor.flyTo({ position: [0, 60, 60], target: [0, 0, 0] })
  await editor.reload()
  await expect(editor.slider('Water level')).toHaveValue('7')
  expect(Object.keys(await shelved(page))).toHaveLength(1)
})

test('stored work that cannot be read is reported and kept', async ({ editor, page }) => {
  const damaged = '{ "kind": "worldwright-project", "format": 1, "reci'
  await editor.load()
  await editor.type('Water level value', '7')
  await waitUntilShelved(page, 7)
  // A page of the same site without the editor, which would save over the damage.
  await page.route('**/blank', (route) =>
    route.fulfill({ contentType: 'text/html', body: '<link rel=icon href=data:,>' }),
  )
  await page.goto('./blank')
  await page.evaluate(() => localStorage.clear())
  await shelved(page, damaged)

  await editor.load()
  await expect(page.getByRole('alert')).toContainText('could not be read')
  await editor.type('Water level value', '9')
  await waitUntilShelved(page, 9)
  await editor.button('Presets').click()
  const download = page.waitForEvent('download')
  await page.getByRole('button', { name: /^Download/ }).click()
  expect(await textOf(download)).toBe(damaged)
})

test('Ctrl+S saves a file that opens again, and a bad file loses nothing', async ({ editor, page }) => {
  const open = async (name: string, text: string) => {
    const chooser = page.waitForEvent('filechooser')
    await editor.button('Open').click()
    await (await chooser).setFiles({ name, mimeType: 'application/octet-stream', buffer: Buffer.from(text) })
  }
  await editor.load(`${SMALL_WORLD}&seed=Blue%20Bay`)
  await editor.field('Water level value').fill('7')
  const download = page.waitForEvent('download')
  await page.keyboard.press('Control+S')
  expect((await download).suggestedFilename()).toBe('Blue-Bay.worldwright')
  const saved = await textOf(download)

  await editor.type('Water level value', '9')
  await open('half.worldwright', saved.slice(0, 500))
  await expect(page.getByRole('alert')).toContainText(
    'Could not open half.worldwright. The project is cut short',
  )
  await expect(editor.slider('Water level')).toHaveValue('9')

  await open('whole.worldwright', saved)
  await expect(editor.slider('Water level')).toHaveValue('7')
  await editor.button('Undo').click()
  await expect(editor.slider('Water level')).toHaveValue('9')
})
