import AxeBuilder from '@axe-core/playwright'
import type { Page } from '@playwright/test'
import { createDocument } from '../../src/core/document/document.ts'
import { findPreset } from '../../src/core/document/presets.ts'
import { readProject, writeProject } from '../../src/core/formats/project.ts'
import { editsOf, sectionOf } from '../unit/formats/documents.ts'
import { Editor, expect, SMALL_WORLD, test } from './editor.ts'
import { downloaded, drop } from './files.ts'

const { recipe } = findPreset('first-steps')!

const projectButton = (page: Page) => page.getByRole('button', { name: /^Projects: / })

async function expectAccessible(page: Page) {
  expect((await new AxeBuilder({ page }).include('dialog').analyze()).violations).toEqual([])
}

test('a change in the instant before a reload is kept, and closing in mid-drag loses no step before it', async ({
  editor,
  page,
  context,
}) => {
  await editor.load()
  await page.evaluate(() => {
    const { store } = window.worldwright
    // Nothing more reaches IndexedDB, as when the page is gone before its write is done.
    store.getState().keeper!.shelf.write = () => new Promise(() => undefined)
    store.subscribe(({ history }) => history.past.length > 0 && location.reload())
  })
  await Promise.all([page.waitForEvent('load'), editor.slider('Water level').press('ArrowRight')])
  await expect(editor.slider('Water level')).toHaveValue('5')

  await editor.type('Seed', 'before the drag')
  await editor.slider('Water level').hover()
  await page.mouse.down()
  await page.waitForFunction(() => window.worldwright.store.getState().history.gesture)
  await page.close({ runBeforeUnload: true })
  const next = new Editor(await context.newPage())
  await next.load('?quality=low')
  await expect(next.field('Seed')).toHaveValue('before the drag')
})

test('projects are listed with their pictures, and can be renamed, copied, opened, fetched and deleted', async ({
  editor,
  page,
}) => {
  await editor.open()
  await projectButton(page).click()
  const picture = editor.button('Open First steps').locator('img')
  const middle = await picture.evaluate(async (image: HTMLImageElement) => {
    await image.decode()
    const context = new OffscreenCanvas(1, 1).getContext('2d')!
    context.drawImage(image, -200, -170)
    return [...context.getImageData(0, 0, 1, 1).data]
  })
  expect(middle[1], 'grass or water, and not a blank').toBeGreaterThan(middle[0] + 12)

  await editor.type('Name of First steps', '<b>Bay</b>')
  await expect(page).toHaveTitle('<b>Bay</b> · Worldwright')
  await editor.button('Duplicate <b>Bay</b>').click()
  await editor.type('Name of <b>Bay</b> copy', 'Cove')
  await editor.button('Open Cove').click()
  await expect(page).toHaveURL(/\?project=\w+&quality=low$/)
  await editor.type('Water level value', '9')
  await editor.reload()
  await expect(editor.slider('Water level')).toHaveValue('9')

  await projectButton(page).click()
  const { name, bytes } = await downloaded(page, () => editor.button('Download <b>Bay</b>').click())
  expect(name).toBe('b Bay b.worldwright')
  expect(readProject(bytes)).toMatchObject({
    name: '<b>Bay</b>',
    document: { recipe },
    thumbnail: expect.anything(),
  })
  await editor.button('Delete Cove').click()
  await expectAccessible(page)
  await page.keyboard.press('Escape')
  await expect(editor.button('Delete Cove')).toBeFocused()
  await page.keyboard.press('Enter')
  await editor.button('Delete').click()
  await expect(editor.button('Open Cove')).toBeHidden()
  await expect(page).toHaveURL(/\?preset=first-steps&quality=low$/)

  await editor.button('New project').click()
  await expect(projectButton(page)).toHaveText('Untitled world')
})

test('Ctrl+S saves a file that opens as a project of its own, and a bad file loses nothing', async ({
  editor,
  page,
}) => {
  const chooser = page.waitForEvent('filechooser')
  await editor.load(`${SMALL_WORLD}&seed=Bay`)
  await editor.field('Water level value').fill('7')
  const { name, bytes } = await downloaded(page, () => page.keyboard.press('Control+S'))
  expect(name).toBe('First steps, Bay.worldwright')

  await editor.type('Water level value', '9')
  await drop(page, 'half.worldwright', bytes.subarray(0, 500))
  await expect(page.getByRole('alert')).toContainText('Could not open half.worldwright. It is cut short')
  await expect(editor.slider('Water level')).toHaveValue('9')

  await page.keyboard.press('Control+O')
  await (await chooser).setFiles({ name: 'HARBOUR.WORLDWRIGHT', mimeType: 'application/zip', buffer: bytes })
  await expect(projectButton(page)).toHaveText('HARBOUR')
  await expect(editor.slider('Water level')).toHaveValue('7')
  await editor.load(`${SMALL_WORLD}&seed=Bay`)
  await expect(editor.slider('Water level')).toHaveValue('9')
})

test('a link and a recipe say what they leave out, and open beside the work that is there', async ({
  editor,
  page,
}) => {
  const document = {
    ...createDocument({ ...recipe, seed: 'ours' }),
    villages: { '0,0': { deleted: true } },
  } as const
  await editor.load()
  await drop(page, 'Ours.worldwright', writeProject({ document }))
  await expect(editor.field('Seed')).toHaveValue('ours')
  await editor.button('Share').click()
  await expect(page.getByRole('dialog')).toContainText('Left out: 1 changed village.')
  await expectAccessible(page)
  const { hash } = new URL(await editor.field('Link').inputValue())
  const { name, bytes } = await downloaded(page, () => editor.button('Save the recipe (.json)').click())

  await drop(page, name, bytes)
  await expect(projectButton(page)).toHaveText('Ours 2')
  await page.goto(page.url() + hash.slice(0, -50))
  await expect(page.getByRole('alert')).toContainText('Could not open the link. It is cut short')

  await editor.load(`?quality=low${hash}`)
  await expect(projectButton(page)).toHaveText('Shared world')
  expect(await editor.recipe()).toEqual(document.recipe)
  await expect(page).toHaveURL(/\?project=\w+&quality=low$/)
  await projectButton(page).click()
  await expect(page.getByRole('dialog').getByRole('listitem')).toHaveCount(4)
})

test('two tabs on one project lose neither version', async ({ editor, page, context }) => {
  const other = new Editor(await context.newPage())
  await editor.load()
  await other.load()
  await other.type('Water level value', '7')
  await other.saved()
  await other.page.close()
  await expect(page.getByText('Another tab has changed this project')).toBeVisible()
  await editor.type('Water level value', '9')
  await expect(page.getByText('goes on as "First steps copy"')).toBeVisible()
  await expect(page).toHaveURL(/\?project=/)
  await projectButton(page).click()
  await editor.button('Open First steps').click()
  await expect(editor.slider('Water level')).toHaveValue('7')
})

test('a full disk is reported, harms no saved work, and still lets a file be saved', async ({
  editor,
  page,
  context,
  baseURL,
}) => {
  const devtools = await context.newCDPSession(page)
  await devtools.send('Storage.overrideQuotaForOrigin', {
    origin: new URL(baseURL!).origin,
    quotaSize: 300_000,
  })
  await editor.load()
  await editor.type('Water level value', '7')
  await editor.saved()

  const edits = editsOf(Array.from({ length: 150 }, (_, i) => sectionOf([9000 + i, 0, 0], i, 60, 1)))
  await drop(page, 'Large.worldwright', writeProject({ document: { ...createDocument(recipe), edits } }))
  await expect(page.getByRole('alert')).toContainText('is full')
  await expect(page.getByText('Not saved')).toBeVisible()
  const { bytes } = await downloaded(page, () => editor.button('Save as a file').click())
  expect(readProject(bytes).document.edits.size).toBe(150)

  await projectButton(page).click()
  await editor.button('Open First steps').click()
  await expect(editor.slider('Water level')).toHaveValue('7')
  await editor.saved()
})
