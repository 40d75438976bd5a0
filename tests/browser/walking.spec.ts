import type { Vec3 } from '../../src/core/math/geometry.ts'
import { difference, distance, expect, test, type Editor } from './editor.ts'

const walkerOf = ({ page }: Editor) => page.evaluate(() => window.worldwright.store.getState().walker!)
const isLocked = ({ page }: Editor) => page.evaluate(() => document.pointerLockElement !== null)
const stateAt = ({ page }: Editor, at: Vec3) =>
  page.evaluate((place) => window.worldwright.store.getState().engine!.blockAt(...place), at)

/** Opens level ground whose top is at y = 6, and looks north and down at the middle of cell 0, 0. */
async function openPlain(editor: Editor) {
  await editor.load()
  await editor.page.evaluate(() =>
    window.worldwright.store.getState().transact({
      label: 'Level',
      change: (document) => ({
        ...document,
        recipe: { ...document.recipe, terrain: { ...document.recipe.terrain, octaves: [] } },
      }),
    }),
  )
  await editor.settled()
  await editor.flyTo({ position: [0.5, 26, 10.5], target: [0.5, 6, 0.5] })
}

async function arrived(editor: Editor) {
  await expect.poll(() => walkerOf(editor)).toMatchObject({ onGround: true })
  await editor.settled()
}

/** Holds a key until the walker has gone north of `z`, and waits for them to stop. */
async function walkPast(editor: Editor, z: number) {
  await editor.page.keyboard.down('w')
  await editor.page.waitForFunction((to) => window.worldwright.store.getState().walker!.feet[2] < to, z)
  await editor.page.keyboard.up('w')
  await editor.settled()
}

test('a walker with a locked pointer builds, opens a door, walks through it and leaves', async ({
  editor,
  page,
}) => {
  await openPlain(editor)
  const { x, y } = await editor.middle()
  await page.mouse.move(x, y)
  await page.keyboard.press('n')
  await arrived(editor)
  expect((await walkerOf(editor)).feet).toEqual([0.5, 6, 0.5])
  await expect.poll(() => isLocked(editor)).toBe(true)

  await page.mouse.move(x, y + 260, { steps: 4 })
  await expect(page.getByRole('contentinfo')).toContainText('x 0 y 5 z -2 Grass')
  const click = async (button: 'left' | 'middle' | 'right') => {
    await Promise.all([page.mouse.down({ button }), page.mouse.up({ button })])
    await editor.settled()
  }
  await click('right')
  expect(await editor.blockAt([0, 6, -2])).toBe('cobblestone')
  await click('left')
  expect(await editor.blockAt([0, 6, -2])).toBe('air')
  await click('middle')
  await expect(editor.button('1 Grass block')).toHaveAttribute('aria-pressed', 'true')
  await page.keyboard.press('6')
  await page.mouse.wheel(0, 100)
  await expect(editor.button('7 Oak door')).toHaveAttribute('aria-pressed', 'true')
  await click('right')

  await walkPast(editor, -0.6)
  expect((await walkerOf(editor)).feet[2]).toBeGreaterThan(-0.71)
  const shut = await editor.pictureNow()
  await click('right')
  for (const height of [6, 7]) expect(await stateAt(editor, [0, height, -2])).toContain('open=true')
  expect(difference(shut, await editor.pictureNow())).toBeGreaterThan(0.1)
  await walkPast(editor, -3)
  expect((await editor.undoSteps()).slice(1)).toEqual([
    'Place Cobblestone',
    'Break Cobblestone',
    'Place Oak door',
    'Open Oak door',
  ])

  const framesAtRest = await page.evaluate(async () => {
    const nextFrame = () => new Promise(requestAnimationFrame)
    let frames = 0
    for (let i = 0; i < 40; i++) {
      const { frame } = window.worldwright.store.getState()
      await nextFrame()
      frames += Number(window.worldwright.store.getState().frame !== frame)
    }
    return frames
  })
  expect(framesAtRest).toBeLessThanOrEqual(1)

  const { feet } = await walkerOf(editor)
  await page.keyboard.press('Escape')
  await expect(page.getByRole('region', { name: 'Walking' })).toContainText('Click to look')
  expect(await isLocked(editor)).toBe(false)
  await page.keyboard.press('Escape')
  await expect(editor.button('Look')).toHaveAttribute('aria-pressed', 'true')
  await editor.settled()
  expect(distance((await editor.viewpoint()).position, [feet[0], 7.62, feet[2]])).toBeLessThan(0.01)

  await editor.flyTo({ position: [5, 8, -1.5], target: [0.5, 7, -1.5] })
  await page.mouse.move(x, y)
  await expect(editor.viewport).toContainText('Click to shut')
  await page.mouse.click(x, y)
  await editor.settled()
  expect(await stateAt(editor, [0, 6, -2])).toContain('open=false')
  await page.keyboard.press('Control+z')
  await editor.settled()
  await page.mouse.down()
  await page.mouse.move(x + 20, y)
  await page.mouse.move(x, y)
  await page.mouse.up()
  expect(await stateAt(editor, [0, 6, -2])).toContain('open=true')
})

test('without pointer lock, drags and arrows look; keys respect the page; the land carries the walker', async ({
  editor,
  page,
}) => {
  await page.addInitScript(() => {
    Element.prototype.requestPointerLock = () => Promise.reject(new DOMException('No', 'SecurityError'))
  })
  await openPlain(editor)
  await editor.button('Walk').click()
  await arrived(editor)
  await expect(page.getByRole('region', { name: 'Walking' })).toContainText('Drag or use the arrow keys')

  const { x, y } = await editor.middle()
  await page.mouse.move(x, y - 100)
  await page.mouse.down()
  await page.mouse.move(x, y + 60, { steps: 2 })
  await page.mouse.up()
  await page.keyboard.press('ArrowRight')
  await editor.settled()
  const looking = await walkerOf(editor)
  expect(looking.pitch).toBeCloseTo((-40 * Math.PI) / 180)
  expect(looking.yaw).toBeGreaterThan(0.08)
  await editor.clickMiddle()
  await expect.poll(() => editor.undoSteps()).toEqual(['Level', 'Break Grass block'])

  await editor.button('Undo').focus()
  await page.keyboard.down('Space')
  await page.waitForFunction(() => window.worldwright.store.getState().walker!.feet[1] > 6.5)
  await page.keyboard.up('Space')
  await editor.settled()
  expect(await editor.undoSteps()).toHaveLength(2)

  await editor.field('Seed').pressSequentially('w d')
  await editor.field('Seed').press('Escape')
  await editor.button('Walk').focus()
  await page.keyboard.press('?')
  await expect(page.getByRole('dialog')).toContainText('sneak or dive')
  await page.keyboard.press('w')
  await page.keyboard.press('Escape')
  await expect(page.getByRole('dialog')).toBeHidden()
  await editor.settled()
  expect((await walkerOf(editor)).feet).toEqual([0.5, 6, 0.5])

  await editor.type('Ground level value', '30')
  await expect.poll(async () => (await walkerOf(editor)).feet).toEqual([0.5, 31, 0.5])
  await editor.button('Home').click()
  await expect(editor.button('Look')).toHaveAttribute('aria-pressed', 'true')
  await editor.settled()
  expect((await editor.viewpoint()).position[1]).toBeGreaterThan(40)
})

test('a press while the pointer lock is on its way is no error', async ({ editor, page }) => {
  await editor.open()
  const refusal = await page.evaluateHandle(() => {
    const seen = { name: '' }
    const { requestPointerLock } = Element.prototype
    Element.prototype.requestPointerLock = () => new Promise(() => undefined)
    const lockFirst = ({ target, pointerId }) => {
      if (target.localName !== 'canvas') return
      requestPointerLock.call(target)
      try {
        target.setPointerCapture(pointerId)
      } catch (error) {
        seen.name = error.name
      }
    }
    window.addEventListener('pointerdown', lockFirst, true)
    return seen
  })
  await editor.button('Walk').click()
  await page.waitForFunction(() => window.worldwright.store.getState().walker)
  await editor.clickMiddle()
  expect(await refusal.jsonValue()).toEqual({ name: 'InvalidStateError' })
  await expect.poll(() => isLocked(editor)).toBe(true)
  await expect(page.getByRole('alert')).toBeHidden()
})
