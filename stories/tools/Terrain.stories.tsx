import type { Meta } from '@storybook/react-vite'
import { expect } from 'storybook/test'
import * as terrain from '../../src/ui/terrain/options.tsx'
import { VillageOptions } from '../../src/ui/villages/VillageOptions.tsx'
import { controlled, type Story } from '../support/controls.ts'
import { TOOL_SETTINGS } from '../support/frames.ts'

/** The settings of the tools that shape the land. What they make outlasts any change of the sliders. */
export default {
  title: 'Tools/Terrain tools',
  ...controlled({ landBrushSize: 40, linesErase: false }),
  parameters: { frame: TOOL_SETTINGS },
} satisfies Meta

export const Sculpt: Story = {
  render: () => <terrain.SculptOptions />,
  async play({ canvas, userEvent }) {
    await userEvent.click(canvas.getByRole('button', { name: 'Flatten' }))
    await expect(canvas.getAllByRole('button', { pressed: true })).toHaveLength(1)
    await expect(canvas.getByText(/Levels the ground/)).toBeVisible()
  },
}

export const Paint: Story = {
  render: () => <terrain.PaintOptions />,
  async play({ canvas, userEvent }) {
    await expect(canvas.getByRole('combobox', { name: 'Biome' })).toHaveValue('Desert')
    await userEvent.click(canvas.getByRole('button', { name: 'Trees' }))
    await expect(canvas.getByRole('slider', { name: 'Cover' })).toBeVisible()
  },
}

export const Road: Story = { render: () => <terrain.RoadOptions /> }
export const River: Story = { render: () => <terrain.RiverOptions /> }
export const Village: Story = { render: () => <VillageOptions /> }
export const Spawn: Story = { render: () => <terrain.SpawnOptions /> }

/** Nothing is pinned yet. */
export const Pins: Story = { render: () => <terrain.PinsOptions /> }
