import type { Meta, StoryObj } from '@storybook/react-vite'
import { expect } from 'storybook/test'
import {
  PaintOptions,
  PinsOptions,
  RiverOptions,
  RoadOptions,
  SculptOptions,
  SpawnOptions,
} from '../src/ui/terrain/options.tsx'

export default {
  title: 'Terrain tools',
  decorators: [(Story) => <div style={{ width: 230 }}>{Story()}</div>],
} satisfies Meta

export const Sculpt: StoryObj = {
  render: () => <SculptOptions />,
  async play({ canvas, userEvent }) {
    await userEvent.click(canvas.getByRole('button', { name: 'Flatten' }))
    await expect(canvas.getAllByRole('button', { pressed: true })).toHaveLength(1)
    await expect(canvas.getByText(/Levels the ground/)).toBeVisible()
  },
}

export const Paint: StoryObj = {
  render: () => <PaintOptions />,
  async play({ canvas, userEvent }) {
    await expect(canvas.getByRole('combobox', { name: 'Biome' })).toHaveValue('Desert')
    await userEvent.click(canvas.getByRole('button', { name: 'Trees' }))
    await expect(canvas.getByRole('slider', { name: 'Cover' })).toBeVisible()
  },
}

export const Road: StoryObj = { render: () => <RoadOptions /> }
export const River: StoryObj = { render: () => <RiverOptions /> }
export const Spawn: StoryObj = { render: () => <SpawnOptions /> }
export const Pins: StoryObj = { render: () => <PinsOptions /> }
