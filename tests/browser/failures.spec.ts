import { expect, greenShare, SMALL_WORLD, test } from './editor.ts'

test.use({ allowedError: /WebGL2|simulated/ })

test('without WebGL2 there is a message, and the panels still work', async ({ editor, page }) => {
  await page.addInitScript(() => {
    const { getContext } = HTMLCanvasElement.prototype
    HTMLCanvasElement.prototype.getContext = function (kind, ...rest) {
      return kind.includes('webgl') ? null : getContext.call(this, kind, ...rest)
    }
  })
  await editor.load()
  await expect(page.getByRole('alert')).toContainText('WebGL2')
  await editor.type('Water level value', '7')
  expect((await editor.recipe()).water.level).toBe(7)
})

test('workers that cannot start get a message, and the editor can try again', async ({
  editor,
  page,
  context,
}) => {
  await context.route(/assets\/world-.*\.js$/, (route) =>
    route.fulfill({ contentType: 'text/javascript', body: 'throw new Error("A simulated crash")' }),
  )
  await editor.load()
  await expect(page.getByRole('alert').filter({ hasText: 'cannot be drawn' })).toContainText(/worker/i)
  await editor.type('Water level value', '5')

  await context.unrouteAll()
  await editor.button('Try again').click()
  expect(greenShare(await editor.picture())).toBeGreaterThan(0.02)
  expect((await editor.recipe()).water.level).toBe(5)
})

test('a worker that crashes at work is reported, and the next change starts new ones', async ({
  editor,
  page,
}) => {
  await editor.open()
  for (const worker of page.workers()) {
    await worker.evaluate(() => {
      self.postMessage = () => reportError(new Error('A simulated crash'))
    })
  }
  await editor.type('Water level value', '13')
  const message = page.getByRole('alert').filter({ hasText: 'cannot be drawn' })
  await expect(message).toContainText('A simulated crash')
  await editor.type('Water level value', '14')
  await expect(message).toBeHidden()
  await editor.settled()
  expect(await editor.blockAt([0, 13, 0])).toBe('water')
})

test('a script that does not load leaves a message, not a blank page', async ({ page }) => {
  await page.route(/assets\/index-.*\.js$/, (route) => route.abort())
  await page.goto(`./${SMALL_WORLD}`)
  await expect(page.getByRole('status')).toContainText('Worldwright could not start')
})

test('a browser that stores nothing says so, and the editor works', async ({ editor, page }) => {
  await page.addInitScript(() => {
    for (const name of ['indexedDB', 'localStorage', 'sessionStorage']) {
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException('Access is denied.', 'SecurityError')
        },
      })
    }
  })
  await editor.load()
  await expect(page.getByRole('alert')).toContainText('will not keep your work')
  await editor.type('Water level value', '7')
  expect((await editor.recipe()).water.level).toBe(7)
})
