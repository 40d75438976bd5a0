import type { Meta } from '@storybook/react-vite'
import { expect } from 'storybook/test'
import { BUILD_STATE } from '../../src/editor/build/state.ts'
import { BrushOptions, FillOptions, ShapeOptions } from '../../src/ui/build/BlockToolOptions.tsx'
import { controlled, type Story } from '../support/controls.ts'
import { TOOL_SETTINGS } from '../support/frames.ts'

/** The settings of the tools that lay many blocks at once. They share a mix, and a list of what they may replace. */
export default {
  title: 'Tools/Shape, brush and fill',
  ...controlled({ block: 'minecraft:cobblestone', build: BUILD_STATE.build }),
  parameters: { frame: TOOL_SETTINGS },
} satisfies Meta

export const Shape: Story = {
  render: () => <ShapeOptions />,
  async play({ canvas, userEvent }) {
    await userEvent.click(canvas.getByRole('button', { name: 'Line' }))
    await expect(canvas.getByRole('slider', { name: 'Thickness' })).toBeVisible()
  },
}

export const Brush: Story = {
  args: {
    build: {
      ...BUILD_STATE.build,
      mix: [
        { state: 'minecraft:cobblestone', weight: 3 },
        { state: 'minecraft:gravel', weight: 1 },
      ],
      only: ['minecraft:grass_block'],
    },
  },
  render: () => <BrushOptions />,
  play: ({ canvas }) => expect(canvas.getByText('75%')).toBeVisible(),
}

export const Fill: Story = { render: () => <FillOptions /> }
