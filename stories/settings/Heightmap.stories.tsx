import type { Meta } from '@storybook/react-vite'
import { expect } from 'storybook/test'
import { PRESETS } from '../../src/core/document/presets.ts'
import { importHeightmap } from '../../src/core/formats/fitHeightmap.ts'
import { layHeightmap } from '../../src/editor/heightmap/heightmap.ts'
import { HeightmapPanel } from '../../src/ui/heightmap/HeightmapPanel.tsx'
import { controlled, type Story } from '../support/controls.ts'
import { panel } from '../support/frames.ts'
import { changeDocument, storeOf } from '../support/store.ts'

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

/** The imported heightmap and its settings, or a way to bring one in. */
export default {
  title: 'Settings/Heightmap',
  component: HeightmapPanel,
  ...controlled({ preset: PRESETS[0].id, readingHeightmap: undefined }),
  parameters: { frame: panel(332) },
} satisfies Meta

/** A file's name is shown as text, whatever is in it. */
export const Default: Story = {
  beforeEach: ({ loaded }) => void layHeightmap(storeOf(loaded), HILLS, FILE),
  async play({ canvas, userEvent }) {
    await expect(await canvas.findByText(FILE)).toBeVisible()
    await userEvent.tripleClick(await canvas.findByRole('textbox', { name: 'Pixel width value' }))
    await userEvent.keyboard('2{Enter}')
    await expect(await canvas.findByText('512 × 512 blocks')).toBeVisible()
  },
}

export const Empty: Story = {}

export const Busy: Story = {
  args: { readingHeightmap: FILE },
  play: ({ canvas }) =>
    expect(canvas.getByRole('button', { name: 'Reading the heightmap…' })).toHaveAttribute(
      'aria-disabled',
      'true',
    ),
}

/** A link names a heightmap, but carries no pixels. */
export const PixelsMissing: Story = {
  beforeEach({ loaded }) {
    layHeightmap(storeOf(loaded), HILLS, FILE)
    changeDocument(loaded, { heightmap: undefined })
  },
  async play({ canvas }) {
    await expect(await canvas.findByRole('button', { name: 'Open the heightmap…' })).toBeVisible()
    await expect(canvas.getByText(FILE)).toBeVisible()
  },
}
