import type { Meta, StoryObj } from '@storybook/react-vite'
import { expect, within } from 'storybook/test'
import type { Clip } from '../src/core/document/stamps.ts'
import { importHeightmap } from '../src/core/formats/fitHeightmap.ts'
import { carryStamp } from '../src/editor/build/stamps.ts'
import { layHeightmap } from '../src/editor/heightmap/heightmap.ts'
import type { EditorStore } from '../src/editor/store.ts'
import { StampOptions } from '../src/ui/build/StampOptions.tsx'
import { HeightmapPanel } from '../src/ui/heightmap/HeightmapPanel.tsx'
import { house, TREE } from '../tests/unit/own/models.ts'

const FILE = '<b>hills</b>.png'
const HILLS = importHeightmap({
  format: 'png',
  width: 256,
  height: 256,
  depth: 8,
  samples: Uint16Array.from(
    { length: 256 * 256 },
    (_, i) => 128 + 90 * Math.sin((i % 256) / 30) * Math.cos(i / 9000),
  ),
})

const documentOf = (store: EditorStore) => store.getState().history.document

function takeStamp(store: EditorStore, clip: Clip) {
  const stamp = { name: 'Mine', clip }
  store
    .getState()
    .transact({ label: 'Save a stamp', change: (document) => ({ ...document, stamps: [stamp] }) })
  carryStamp(store, stamp)
}

export default {
  title: 'Heightmaps and own models',
  render: () => <HeightmapPanel />,
  decorators: [(Story) => <div style={{ width: 308 }}>{Story()}</div>],
} satisfies Meta

export const NoHeightmap: StoryObj = {}

export const Reading: StoryObj = {
  parameters: { editor: { state: { readingHeightmap: FILE } } },
  async play({ canvas }) {
    await expect(canvas.getByRole('button', { name: 'Reading the heightmap…' })).toHaveAttribute(
      'aria-disabled',
      'true',
    )
  },
}

export const Heightmap: StoryObj = {
  async play({ canvas, userEvent, loaded: { store } }) {
    layHeightmap(store, HILLS, FILE)
    await expect(await canvas.findByText(FILE)).toBeVisible()
    await userEvent.tripleClick(await canvas.findByRole('textbox', { name: 'Pixel width value' }))
    await userEvent.keyboard('2{Enter}')
    await expect(await canvas.findByText('512 × 512 blocks')).toBeVisible()
  },
}

export const PixelsMissing: StoryObj = {
  async play({ canvas, loaded }) {
    const store: EditorStore = loaded.store
    layHeightmap(store, HILLS, FILE)
    store
      .getState()
      .transact({ label: 'As from a link', change: (document) => ({ ...document, heightmap: undefined }) })
    await expect(await canvas.findByRole('button', { name: 'Open the heightmap…' })).toBeVisible()
    await expect(canvas.getByText(FILE)).toBeVisible()
  },
}

export const AsATree: StoryObj = {
  render: () => <StampOptions />,
  async play({ canvas, userEvent, loaded: { store } }) {
    takeStamp(store, TREE)
    await userEvent.click(await canvas.findByRole('button', { name: 'Tree' }))
    const biomes = within(await canvas.findByRole('group', { name: 'Grows in' }))
    const [another] = biomes.getAllByRole('button', { pressed: false })
    await userEvent.click(another)
    await expect(documentOf(store).stamps[0].use).toMatchObject({
      as: 'tree',
      biomes: [expect.any(String), another.textContent],
    })
  },
}

export const AsABuilding: StoryObj = {
  render: () => <StampOptions />,
  async play({ canvas, userEvent, loaded: { store } }) {
    takeStamp(store, house({ under: 4 }))
    await userEvent.click(await canvas.findByRole('button', { name: 'Building' }))
    await userEvent.click(await canvas.findByRole('button', { name: 'As a landmark' }))
    await expect(canvas.getByText(/east door faces the street. Its lowest 5 layers/)).toBeVisible()
    await expect(documentOf(store).stamps[0].use).toEqual({ as: 'building', role: 'civic', share: 1 })
  },
}
