/** Takes the manual's pictures of the editor, into docs/pictures. Names on the command line choose among them. */
import { parseArgs } from 'node:util'
import type { Page } from '@playwright/test'
import { goTo, newPage, settled, withServedEditor } from './servedEditor.ts'

interface Picture {
  /** Whether the bars and panels are in it too. */
  readonly whole?: boolean
  readonly arrange: (page: Page) => Promise<void>
}

function press(page: Page, name: string): Promise<void> {
  return page.getByRole('button', { name, exact: true }).click()
}

/** Moves the first view away from what it looks at, by a factor along the ground and one upward. */
async function standBack(page: Page, along: number, upward: number): Promise<void> {
  const { position, target } = await page.evaluate(() => window.worldwright.store.getState().viewpoint!)
  const [x, y, z] = position.map(
    (at, axis) => target[axis] + (at - target[axis]) * (axis === 1 ? upward : along),
  )
  await goTo(page, { position: [x, y, z], target })
}

const PICTURES: Readonly<Record<string, Picture>> = {
  editor: { whole: true, arrange: async () => undefined },
  export: {
    whole: true,
    async arrange(page) {
      await press(page, 'Export')
      await press(page, '256 blocks round the view')
      await standBack(page, 2.5, 7)
    },
  },
  map: { arrange: (page) => press(page, 'Map') },
  chart: {
    async arrange(page) {
      await standBack(page, 4, 7)
      await page.evaluate(() => window.worldwright.store.setState({ layer: 'biome' }))
      await press(page, 'Chart')
    },
  },
  cut: {
    async arrange(page) {
      await press(page, 'Cut')
      await page.getByRole('slider', { name: 'Cut at' }).waitFor()
    },
  },
  replay: {
    async arrange(page) {
      await press(page, 'Stages')
      await page.getByRole('combobox', { name: 'Replay' }).selectOption({ index: 1 })
      const planning = page.getByRole('slider', { name: 'Planning' })
      for (const key of ['Home', 'PageUp', 'PageUp', ...Array<string>(12).fill('ArrowRight')])
        await planning.press(key)
      await planning.blur()
    },
  },
}

const { positionals } = parseArgs({ allowPositionals: true })

await withServedEditor(async (browser, address) => {
  for (const name of positionals.length > 0 ? positionals : Object.keys(PICTURES)) {
    const { whole, arrange } = PICTURES[name]
    const page = await newPage(browser, 1600, 900)
    await page.goto(`${address}?quality=high`)
    await page.waitForFunction(() => window.worldwright)
    await page.evaluate(() => window.worldwright.store.setState({ showHint: false }))
    await settled(page)
    await arrange(page)
    await page.mouse.move(0, 0)
    await settled(page)
    await page.waitForFunction(() => !document.querySelector('[aria-busy=true]'))
    const path = `docs/pictures/${name}.jpg`
    await (whole ? page : page.locator('main')).screenshot({ path, quality: 82 })
    console.log(path)
    await page.close()
  }
})
