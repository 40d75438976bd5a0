import type { Meta } from '@storybook/react-vite'
import { expect } from 'storybook/test'
import { ToolButtons } from '../../src/ui/tools/ToolButtons.tsx'
import { controlled, type Story } from '../support/controls.ts'
import { panel } from '../support/frames.ts'

/** Every tool, in three groups: for moving and single blocks, for building, and for the land. */
export default {
  title: 'Tools/Tool buttons',
  component: ToolButtons,
  ...controlled({ tool: 'sculpt' }),
  parameters: { frame: panel(248, { padding: 0 }) },
} satisfies Meta

export const Default: Story = {
  play: ({ canvas }) => expect(canvas.getByRole('button', { pressed: true })).toHaveTextContent('Sculpt'),
}
