import type { Meta, StoryObj } from '@storybook/react-vite'
import { Dices, Download } from 'lucide-react'
import { expect, fn } from 'storybook/test'
import { Button } from '../../src/ui/Button.tsx'
import { panel } from '../support/frames.ts'

/** A disabled button keeps the focus, so undoing the last step by keyboard does not lose one's place. */
export default {
  title: 'Controls/Button',
  component: Button,
  args: { icon: Dices, label: 'Reroll', look: 'filled', disabled: false, onClick: fn() },
  argTypes: { icon: { options: ['Dices', 'Download'], mapping: { Dices, Download }, control: 'radio' } },
  parameters: { frame: panel(200) },
} satisfies Meta<typeof Button>

type Story = StoryObj<typeof Button>

export const Filled: Story = {}
export const Primary: Story = { args: { look: 'primary' } }
export const Plain: Story = { args: { look: 'plain' } }

export const IconOnly: Story = {
  args: { look: 'icon' },
  play: ({ canvas }) => expect(canvas.getByRole('button')).toHaveAccessibleName('Reroll'),
}

export const Disabled: Story = {
  args: { disabled: true },
  async play({ canvas, userEvent, args }) {
    await userEvent.click(canvas.getByRole('button'))
    await expect(canvas.getByRole('button')).toHaveFocus()
    await expect(args.onClick).not.toHaveBeenCalled()
  },
}
