import type { Meta, StoryObj } from '@storybook/react-vite'
import { expect, fn } from 'storybook/test'
import { Findings } from '../../src/ui/export/Findings.tsx'
import { panel } from '../support/frames.ts'

/** What would go wrong in the game. A click on a row's button flies to its next place. */
export default {
  title: 'Export/Check',
  component: Findings,
  args: { onFlyTo: fn() },
  parameters: { frame: panel(332) },
} satisfies Meta<typeof Findings>

type Story = StoryObj<typeof Findings>

export const Busy: Story = {
  args: {
    report: {
      share: 0.6,
      findings: [
        { problem: 'hanging', at: [4, 70, 9], blocks: 12 },
        { problem: 'hanging', at: [90, 64, -30], blocks: 1 },
        { problem: 'missing-half', at: [20, 66, 2], blocks: 1 },
      ],
    },
  },
  async play({ canvas, userEvent, args }) {
    await userEvent.dblClick(canvas.getByRole('button', { name: /Hanging sand/ }))
    await expect(args.onFlyTo).toHaveBeenLastCalledWith([90, 64, -30])
  },
}

export const Empty: Story = {
  args: { report: { findings: [], done: true } },
  play: ({ canvas }) => expect(canvas.getByText(/found nothing/)).toBeVisible(),
}

export const Failed: Story = {
  args: { report: { findings: [], done: true, error: 'A worker stopped.' } },
  play: ({ canvas }) => expect(canvas.getByRole('alert')).toHaveTextContent('A worker stopped.'),
}
