import type { Meta, StoryObj } from '@storybook/react-vite'
import { expect, fn } from 'storybook/test'
import { Marker } from '../../src/ui/villages/Marker.tsx'
import { DROWNED, HAMLET } from '../support/fixtures.ts'
import { overWorld } from '../support/frames.ts'

/** A village's name on a pole. `VillageMarkers` puts one on each village in the viewport, to be dragged or nudged. */
export default {
  title: 'Tools/Village marker',
  component: Marker,
  args: {
    village: HAMLET,
    selected: false,
    crowded: false,
    onSelect: fn(),
    onDrag: fn(),
    onNudge: fn(),
    onDrop: fn(),
  },
  parameters: { frame: overWorld(130) },
  render: (args) => (
    <div style={{ position: 'absolute', left: '50%', top: 105 }}>
      <Marker {...args} />
    </div>
  ),
} satisfies Meta<typeof Marker>

type Story = StoryObj<typeof Marker>

export const Default: Story = {
  async play({ userEvent, args }) {
    await userEvent.tab()
    await userEvent.keyboard('{ArrowLeft}')
    await expect(args.onNudge).toHaveBeenCalledWith(-8, 0)
  },
}

/** Its name would cover another's. */
export const Crowded: Story = { args: { crowded: true } }

/** The village cannot be built where it was put. */
export const Refused: Story = {
  args: { village: DROWNED, selected: true },
  play: ({ canvas }) => expect(canvas.getByText('It is under water.')).toBeVisible(),
}
