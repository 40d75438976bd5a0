import AxeBuilder from '@axe-core/playwright'
import { FORMATS } from '../../src/exports/formats.ts'
import { expect, test } from './editor.ts'

test('axe finds nothing in the editor, with each tool, menu, dialog and instrument open', async ({
  editor,
  page,
}) => {
  async function check(name: string, part = 'html') {
    await expect(page.locator(part).first()).toBeVisible()
    // The default mode opens a page of its own for every check.
    const { violations } = await new AxeBuilder({ page })
      .setLegacyMode()
      .options({ resultTypes: ['violations'] })
      .include(part)
      .analyze()
    const found = violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`))
    expect.soft(found, name).toEqual([])
  }
  async function eachOf(selector: string, visit: (name: string) => Promise<void>) {
    const choices = await page.locator(selector).all()
    expect(choices.length).toBeGreaterThan(4)
    for (const choice of choices) {
      const name = await choice.innerText()
      await choice.click()
      await visit(name)
    }
  }
  const closed = async (part: string) => {
    await page.keyboard.press('Escape')
    await expect(page.locator(part)).toBeHidden()
  }

  await editor.open()
  await page.getByRole('checkbox', { name: 'Statistics' }).check()
  await editor.button('Continents').click()
  await editor.type('Water level value', 'deep')
  await check('The editor')

  await eachOf('[role=menubar] [aria-haspopup]', async (name) => {
    await check(`${name} menu`, '[role=menu]')
    await closed('[role=menu]')
  })

  await editor.button('Presets').click()
  await check('Presets', ':popover-open')
  await closed(':popover-open')

  for (const dialog of ['block', 'commands', 'help', 'projects', 'share']) {
    await page.evaluate((dialog) => window.worldwright.store.setState({ dialog }), dialog)
    if (dialog === 'projects') await expect(page.getByText('Open now')).toBeVisible()
    await check(`The ${dialog} dialog`, 'dialog')
    await closed('dialog')
  }

  await editor.button('Export').click()
  await expect(page.getByRole('radio')).toHaveCount(Object.keys(FORMATS).length + 1)
  await eachOf('[role=radiogroup] label', (name) => check(`Export as ${name}`, '[aria-label=Export]'))
  await editor.button('Export').click()

  // The palette is the same for every tool, and has been checked.
  await page.getByLabel('Search blocks').fill('torch')
  await eachOf('[aria-label=Tools] button:not(:text("Walk"))', (name) =>
    check(`${name} tool`, '[aria-label="Tools and blocks"], main, footer'),
  )
  await editor.button('Look').click()

  await eachOf('[aria-label=Instruments] button', async (name) => {
    await expect(page.locator('[data-frame] > :last-child > *').first()).toBeVisible()
    await expect(page.locator('[data-frame] [aria-busy=true]')).toHaveCount(0)
    await check(name, 'main')
  })

  // Last, because it captures the pointer.
  await editor.button('Walk').click()
  await expect(page.getByRole('region', { name: 'Walking' })).toBeVisible()
  await check('Walking', 'main')
})
