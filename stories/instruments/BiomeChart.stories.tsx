import type { Meta } from '@storybook/react-vite'
import { expect, waitFor } from 'storybook/test'
import { PRESETS } from '../../src/core/document/presets.ts'
import { BiomeChart } from '../../src/ui/instruments/biomes/BiomeChart.tsx'
import { controlled, type Story } from '../support/controls.ts'
import { CAMERA_STATE, VIEWPOINT } from '../support/fixtures.ts'
import { panel } from '../support/frames.ts'
import { BUSY, FAILED } from '../support/queries.ts'
import { recipeOf } from '../support/store.ts'

/** The climate, the heights and the biomes of the land in view, with the settings that divide them. */
export default {
  title: 'Instruments/Biome chart',
  component: BiomeChart,
  ...controlled({ preset: PRESETS[0].id, viewpoint: VIEWPOINT }),
  parameters: { frame: panel(356), state: CAMERA_STATE },
} satisfies Meta

/** Every line is a slider. The dots are the land in view. */
export const Default: Story = {
  async play({ canvas, userEvent, loaded }) {
    const { textContent: before } = await canvas.findByText(/is dry land/)
    canvas.getByRole('slider', { name: 'Waterline' }).focus()
    await userEvent.keyboard('{PageUp}')
    await expect(recipeOf(loaded).water.level).toBe(73)
    await waitFor(() =>
      expect(parseInt(canvas.getByText(/is dry land/).textContent)).toBeLessThan(parseInt(before)),
    )
  },
}

/** The camera looks past the edge of a bounded world. */
export const Empty: Story = {
  args: { preset: 'first-steps', viewpoint: { position: [900, 50, 0], target: [950, 0, 0] } },
  async play({ canvas }) {
    await expect(await canvas.findByText('None of the world lies there.')).toBeVisible()
  },
}

export const Busy: Story = { ...BUSY }
export const Failed: Story = { ...FAILED }
