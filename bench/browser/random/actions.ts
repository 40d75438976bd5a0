/** What a run does. Each action finds its targets in the page, so a new control, tool or command joins by itself. */
import { FILES, PROJECT_FILES } from './files.ts'
import { VIEWPORT, type Hand } from './hand.ts'

interface Action {
  /** How often it is chosen, beside the others. */
  readonly weight: number
  /** Returns what it did, or nothing if it found nothing to work on. */
  readonly act: (hand: Hand) => Promise<string | undefined>
}

const DOCK = '[aria-label="World settings"]'
const SIDE = '[aria-label="Tools and blocks"]'
const EXPORT = '[role=dialog][aria-label=Export]'
const POPUP = ':is(dialog[open], :popover-open, [role=menu])'

const KEYS = [
  ...['Shift+F', 'Shift+G', 'Shift+H', 'Shift+M', 'Shift+X', 'Delete', 'r', 'ArrowUp', 'PageUp', 'PageDown'],
  ...['Control+C', 'Control+X', 'Control+V', '[', ']', '.', ',', '1', '4', '7', 'Escape'],
]

async function stroke(hand: Hand): Promise<string> {
  const { keyboard } = hand.page
  const viewport = await hand.find(VIEWPORT)
  const reversed = hand.dice.chance(0.2)
  if (reversed) await keyboard.down('Control')
  if (viewport) await hand.drag(viewport, 0.4)
  if (reversed) await keyboard.up('Control')
  return reversed ? 'with Ctrl' : 'plain'
}

async function useTool(hand: Hand): Promise<string | undefined> {
  const { dice, page } = hand
  const tool = await hand.click('[aria-label=Tools] button')
  await stroke(hand)
  if (tool?.name === 'Select' || tool?.name === 'Stamp') {
    await hand.press(dice.pick(KEYS))
    await stroke(hand)
  } else if (tool?.name === 'Walk') {
    await page.keyboard.press(dice.pick(['w', 'Space']), { delay: 200 })
    await page.evaluate(() => document.exitPointerLock())
    if (dice.chance(0.8)) await hand.press('Escape')
  }
  return tool?.name
}

async function moveCamera(hand: Hand): Promise<string | undefined> {
  const { dice, page } = hand
  const viewport = await hand.find(VIEWPORT)
  const move = dice.pick(['orbit', 'zoom', 'fly', 'home', 'close in', 'close in'] as const)
  if (!viewport) return undefined
  if (move === 'orbit') await hand.drag(viewport, 0.2, 'right')
  else if (move === 'fly') await page.keyboard.press(dice.pick([...'wasdqe']), { delay: 150 })
  else if (move === 'home') await hand.press('h')
  else {
    await hand.pointAt(viewport, 0.3)
    await page.mouse.wheel(0, move === 'zoom' ? dice.below(1600) - 800 : -600)
  }
  return move
}

async function useInstrument(hand: Hand): Promise<string | undefined> {
  const instrument = await hand.click('[aria-label=Instruments] button')
  for (let uses = 1 + hand.dice.below(3); uses > 0; uses--) await hand.work('[data-frame]')
  if (instrument?.name === 'Map' || hand.dice.chance(0.7))
    await hand.click('[aria-label=Instruments] [aria-pressed=true]')
  return instrument?.name
}

async function cancelExport(hand: Hand): Promise<string | undefined> {
  const { dice, page } = hand
  await hand.press('Control+E')
  await page.locator(EXPORT).waitFor()
  const format = await hand.click(`${EXPORT} [role=radiogroup] label`)
  if (dice.chance(0.5)) await hand.work(EXPORT)
  const started = await hand.click(`${EXPORT} [data-look=primary]`)
  await page.waitForTimeout(dice.below(400))
  await page.evaluate(() => window.worldwright.store.getState().exporting?.cancel())
  await hand.click(`${EXPORT} [aria-label=Close]`)
  return started && format?.name
}

function dropping(files: typeof FILES): Action['act'] {
  return async (hand) => {
    const name = hand.dice.pick(Object.keys(files))
    await hand.drop(name, await files[name](hand.dice))
    return name
  }
}

function pressing(keys: readonly string[], mostTimes = 1): Action['act'] {
  return async (hand) => {
    const key = hand.dice.pick(keys)
    for (let times = 1 + hand.dice.below(mostTimes); times > 0; times--) await hand.press(key)
    return key
  }
}

export const ACTIONS: Readonly<Record<string, Action>> = {
  slider: {
    weight: 14,
    async act(hand) {
      const slider = await hand.find(`${DOCK} [type=range]`)
      if (slider) await hand.drag(slider)
      return slider?.name
    },
  },
  setting: { weight: 10, act: (hand) => hand.work(DOCK) },
  folder: { weight: 3, act: async (hand) => (await hand.click(`${DOCK} [aria-expanded=false]`))?.name },
  tool: { weight: 16, act: useTool },
  option: { weight: 10, act: (hand) => hand.work(`${SIDE} > :not([aria-label=Tools])`) },
  stroke: { weight: 14, act: stroke },
  key: { weight: 5, act: pressing(KEYS) },
  undo: { weight: 7, act: pressing(['Control+Z'], 4) },
  redo: { weight: 4, act: pressing(['Control+Y'], 4) },
  camera: { weight: 7, act: moveCamera },
  instrument: { weight: 5, act: useInstrument },
  command: {
    weight: 5,
    async act(hand) {
      await hand.click('[role=menubar] > button')
      return (await hand.click('[role=menu] [role^=menuitem]'))?.name
    },
  },
  preset: {
    weight: 1,
    async act(hand) {
      await hand.click('header [popovertarget]')
      if (hand.dice.chance(0.2)) await hand.click(':popover-open [type=checkbox]')
      return (await hand.click(':popover-open li button'))?.name
    },
  },
  import: { weight: 4, act: dropping(FILES) },
  open: { weight: 0.3, act: dropping(PROJECT_FILES) },
  export: { weight: 1, act: cancelExport },
  /** So that the next actions meet real blocks, and not only a preview. */
  pause: {
    weight: 1.3,
    async act({ page }) {
      await page.evaluate(() => window.worldwright.store.setState({ qualitySetting: 'low', animate: false }))
      await page.waitForFunction(() => !window.worldwright.store.getState().engine?.busy)
      return 'until the land is made'
    },
  },
}

/** Tries what an action has opened and shuts it, so that the next one can reach its own target. */
export async function clearTheWay(hand: Hand): Promise<void> {
  const { page } = hand
  const covered = await page.evaluate((popup) => {
    const { store } = window.worldwright
    store.setState({ showPanels: true, exportOpen: false, notices: [] })
    return document.querySelector(popup) !== null
  }, POPUP)
  if (!covered) return
  await hand.work(POPUP)
  await page.keyboard.press('Escape')
  await page.evaluate(() => window.worldwright.store.setState({ dialog: undefined }))
}

/** Runs in the page. Cuts a large world down to a small square, and goes there. */
export function shrinkWorld(): void {
  const { store } = window.worldwright
  const { history, transact } = store.getState()
  const { recipe } = history.document
  const bounds = { shape: 'square', size: 192 } as const
  if (recipe.terrain.bounds.shape === 'square' && recipe.terrain.bounds.size <= bounds.size) return
  transact({
    label: 'World size',
    change: (document) => ({ ...document, recipe: { ...recipe, terrain: { ...recipe.terrain, bounds } } }),
  })
  store.setState({ destination: 'home', qualitySetting: 'low', animate: false })
}
