import 'fake-indexeddb/auto'
import { afterEach, beforeEach, expect, test, vi } from 'vitest'
import { createDocument } from '../../../src/core/document/document.ts'
import { editAt, withChanges } from '../../../src/core/document/edits.ts'
import { PRESETS } from '../../../src/core/document/presets.ts'
import { writeProject } from '../../../src/core/formats/project.ts'
import { writeRecipe } from '../../../src/core/formats/recipe.ts'
import { FORMAT } from '../../../src/core/formats/versions.ts'
import { Keeper, type Wish } from '../../../src/editor/keep/keeper.ts'
import { fragmentOf } from '../../../src/editor/keep/link.ts'
import { fileStemOf } from '../../../src/core/formats/names.ts'
import { nameFromFile } from '../../../src/editor/keep/names.ts'
import { Shelf } from '../../../src/editor/keep/shelf.ts'
import { createEditorStore } from '../../../src/editor/store.ts'
import { localStorageOf } from './localStorage.ts'

const { recipe } = PRESETS.at(-1)!
const BAY = { id: 'preset=bay', fresh: { name: 'Bay', document: createDocument(recipe) } }
const PLACES = [0, 100, 200, 300]

let database = 0
let keepers: Keeper[] = []

beforeEach(() => {
  database++
  vi.stubGlobal('localStorage', localStorageOf())
})

afterEach(() => {
  for (const keeper of keepers) keeper.stop()
  keepers = []
  vi.restoreAllMocks()
})

async function openTab(wish: Wish = BAY) {
  const store = createEditorStore(createDocument(recipe))
  const keeper = new Keeper(store, new Shelf(`test-${database}`))
  keepers.push(keeper)
  await keeper.start(wish)
  await keeper.flush()
  const state = store.getState
  const set = (x: number, block: string | undefined = 'minecraft:stone', gesture?: string) =>
    state().transact({
      label: 'Place',
      gesture,
      change: (document) => ({
        ...document,
        edits: withChanges(document.edits, [{ at: [x, 9, 0], state: block || undefined }]),
      }),
    })
  return {
    store,
    keeper,
    state,
    set,
    async place(x: number, block?: string) {
      set(x, block)
      await keeper.flush()
    },
    /** The page closes: it gets to say so, and nothing that it asks of IndexedDB after that is done. */
    close() {
      vi.spyOn(keeper.shelf, 'write').mockReturnValue(new Promise(() => undefined))
      const safe = keeper.part()
      keeper.shelf.close()
      return safe
    },
    blocks: () => PLACES.filter((x) => editAt(state().history.document.edits, x, 9, 0)),
    told: () =>
      state()
        .notices.map(({ text }) => text)
        .join('\n'),
    names: async () => (await keeper.shelf.list()).map(({ name }) => name).sort(),
  }
}

/** Entries still fit, so a write fails half way. */
function fillDisk() {
  const { put } = IDBObjectStore.prototype
  return vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(function (
    this: IDBObjectStore,
    value,
    key,
  ) {
    if (String(key).includes('edits/')) throw new DOMException('', 'QuotaExceededError')
    return put.call(this, value, key)
  })
}

test('a step is saved unasked, and writes only the regions that it changed', async () => {
  const tab = await openTab()
  for (const x of [0, 100, 200]) await tab.place(x)
  const put = vi.spyOn(IDBObjectStore.prototype, 'put')
  tab.set(100, 'minecraft:sand')
  tab.set(200, '')
  expect(tab.state().saving).toBe('saving')
  await vi.waitUntil(() => tab.state().saving === 'saved', 60_000)
  expect(put.mock.calls.map(([, key]) => String(key)).filter((key) => key.includes('/'))).toEqual([
    'preset=bay,edits/1.0.bin',
  ])

  const again = await openTab()
  expect(again.blocks()).toEqual([0, 100])
  put.mockClear()
  await again.place(300)
  expect(put.mock.calls.map(([, key]) => String(key)).filter((key) => key.includes('/'))).toEqual([
    'preset=bay,edits/4.0.bin',
  ])
})

test('an address returns to its work and its viewpoint, and no address to the last project', async () => {
  const viewpoint = { position: [1, 2, 3], target: [4, 5, 6] } as const
  const bay = await openTab()
  await bay.place(0)
  bay.store.setState({ viewpoint, destination: undefined })
  await bay.keeper.flush()
  vi.spyOn(Date, 'now').mockReturnValue(Date.now() + 1000)
  const other = await openTab({ ...BAY, id: 'preset=bay&seed=b' })
  expect(other.blocks()).toEqual([])
  await other.place(100)
  expect((await openTab({})).blocks()).toEqual([100])
  expect((await openTab({ last: BAY.id })).blocks()).toEqual([0])
  expect((await openTab()).state().destination).toEqual(viewpoint)
  expect((await openTab({ id: 'project=elsewhere' })).told()).toContain('does not hold the project')
})

test('closing in mid-stroke keeps the step before, though it never reached the shelf', async () => {
  const tab = await openTab()
  await tab.place(0)
  tab.set(100)
  tab.set(200, undefined, 'stroke')
  expect(tab.close()).toBe(true)
  expect((await openTab()).blocks()).toEqual([0, 100, 200])
  expect(Object.keys(localStorage)).toEqual([])
})

test.each([true, false])(
  'an undo in the last instant is kept, whether the write before it lands (%s) or not',
  async (lands) => {
    const tab = await openTab()
    await tab.place(0)
    const { shelf } = tab.keeper
    const write = shelf.write.bind(shelf)
    await new Promise<void>((begun) => {
      vi.spyOn(shelf, 'write').mockImplementation(async (what) => {
        if (lands) await write(what)
        begun()
        return new Promise(() => undefined)
      })
      tab.set(0, '')
    })
    tab.state().undo()
    tab.close()
    const again = await openTab()
    expect(again.blocks()).toEqual([0])
    expect(await again.names()).toEqual(['Bay'])
  },
)

test('a page with work that fits nowhere asks to stay', async () => {
  const tab = await openTab()
  expect(tab.keeper.part()).toBe(true)
  vi.spyOn(Object.getPrototypeOf(localStorage), 'setItem').mockImplementation(() => {
    throw new DOMException('', 'QuotaExceededError')
  })
  tab.set(0)
  expect(tab.close()).toBe(false)
})

test('when two tabs change one project, the second goes on in a copy, and says so', async () => {
  await (await openTab()).place(0)
  const [a, b] = [await openTab(), await openTab()]
  await a.place(100)
  await vi.waitUntil(() => b.told().includes('Another tab has changed this project'), 60_000)
  await b.place(200)
  expect(b.told()).toBe(
    'Another tab has changed "Bay", so your work here goes on as "Bay copy". Both are kept.',
  )
  await b.place(300)
  expect(await a.names()).toEqual(['Bay', 'Bay copy'])
  expect((await openTab()).blocks()).toEqual([0, 100])
  expect((await openTab({ id: b.state().project.id })).blocks()).toEqual([0, 200, 300])
})

test("a tab that only looks leaves another's work alone, and can catch up with it", async () => {
  const [a, b] = await Promise.all([openTab(), openTab()])
  await a.place(0)
  b.store.setState({ viewpoint: { position: [1, 2, 3], target: [4, 5, 6] } })
  await b.keeper.flush()
  ;(await vi.waitUntil(() => b.state().notices[0]?.offer, 60_000)).run()
  await vi.waitUntil(() => b.blocks().length > 0, 60_000)
  await b.place(100)
  expect(await b.names()).toEqual(['Bay'])
  expect((await openTab()).blocks()).toEqual([0, 100])
})

test("a closing tab's last step does not go over another tab's work", async () => {
  const [a, b] = [await openTab(), await openTab()]
  await a.place(0)
  b.set(100)
  b.close()
  const next = await openTab()
  expect(next.blocks()).toEqual([0])
  expect(next.told()).toContain('kept as "Bay copy"')
  await next.keeper.open((await next.keeper.shelf.list()).find(({ name }) => name === 'Bay copy')!)
  expect(next.blocks()).toEqual([100])
})

test('a project that another tab deletes is kept whole again by the next change', async () => {
  const [a, b] = [await openTab(), await openTab({ ...BAY, id: 'seed=b' })]
  await a.place(0)
  await b.keeper.remove(BAY.id)
  await vi.waitUntil(() => a.told().includes('Another tab has deleted'), 60_000)
  expect(a.state().saving).toBe('failed')
  await a.place(100)
  expect(a.told()).toContain('kept again, with your change')
  expect((await openTab()).blocks()).toEqual([0, 100])
})

test('a full disk harms nothing that was saved, and all is saved once there is room', async () => {
  const tab = await openTab()
  await tab.place(0)
  const disk = fillDisk()
  tab.set(0, '')
  await tab.place(100)
  expect(tab.state().saving).toBe('failed')
  expect(tab.state().notices).toMatchObject([
    { level: 'error', text: expect.stringMatching(/is full.*unharmed/) },
  ])
  expect((await openTab()).blocks()).toEqual([0])

  await tab.keeper.create()
  expect(tab.told()).toContain('"Bay" has changes that this browser could not keep')
  expect(tab.blocks()).toEqual([100])

  disk.mockRestore()
  await tab.place(200)
  expect(tab.state().saving).toBe('saved')
  expect(tab.told()).not.toContain('is full')
  expect((await openTab()).blocks()).toEqual([100, 200])
})

test('a file, a recipe and a link each become a project, and a bad one changes nothing', async () => {
  const tab = await openTab()
  tab.set(0)
  const { history } = tab.state()
  await tab.keeper.openFile(new File(['hello'], 'notes.txt'))
  await tab.keeper.openLink('#recipe=H4sIAAAA')
  expect(tab.told()).toMatch(/notes.txt. It is not a Worldwright.*\n.*the link. It is cut short/)
  expect(tab.state().history).toBe(history)

  await tab.keeper.openFile(
    new File([writeProject({ name: 'Bay', document: history.document })], 'BAY (1).WORLDWRIGHT'),
  )
  await tab.place(100)
  expect(tab.blocks()).toEqual([0, 100])
  await tab.keeper.openFile(new File([Buffer.from(writeRecipe(PRESETS[1].recipe))], 'Isles.json'))
  expect(tab.state().history).toEqual({ document: createDocument(PRESETS[1].recipe), past: [], future: [] })
  const linked = await openTab({ ...BAY, fragment: fragmentOf(PRESETS[2].recipe) })
  expect(linked.state().history.document.recipe).toEqual(PRESETS[2].recipe)
  expect(await tab.names()).toEqual(['Bay', 'Bay 2', 'Isles', 'Shared world'])
  expect((await openTab()).blocks()).toEqual([0])
})

test('stored work that cannot be read is left as it is', async () => {
  const { keeper } = await openTab()
  const { files, ...entry } = (await keeper.shelf.read(BAY.id))!
  const newer = { ...entry, format: FORMAT + 1 }
  await keeper.shelf.write({ entry: newer, over: [entry.revision], names: Object.keys(files), changed: {} })
  const tab = await openTab()
  await tab.place(0)
  expect(tab.told()).toContain('"Bay" could not be read. It was made by a newer Worldwright')
  expect(await keeper.shelf.read(BAY.id)).toEqual({ ...newer, files })
})

test('a renamed project keeps its name, and a duplicate outlives its original', async () => {
  const [tab, other] = [await openTab(), await openTab()]
  await other.keeper.rename(BAY.id, '  <b>Cove</b> ')
  await tab.place(0)
  await vi.waitUntil(() => tab.state().project.name === '<b>Cove</b>', 60_000)
  tab.set(100)
  await tab.keeper.duplicate(BAY.id)
  await tab.keeper.remove(BAY.id)
  expect(await tab.names()).toEqual(['<b>Cove</b> copy'])
  expect(tab.blocks()).toEqual([0, 100])
})

test.each([
  ['Bay: "north"/2?', 'Bay north 2'],
  ['../..', 'World'],
  ['湖 1.5', '湖 1.5'],
])('%s is saved as %s, and has its own name again when it is opened', (name, stem) => {
  expect(fileStemOf(name)).toBe(stem)
  expect(nameFromFile(`${stem} (2).worldwright`, name)).toBe(name)
  expect(nameFromFile('Renamed.worldwright.zip', name)).toBe('Renamed')
})
