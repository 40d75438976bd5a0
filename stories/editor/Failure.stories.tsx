import type { Meta, StoryObj } from '@storybook/react-vite'
import { expect, fn } from 'storybook/test'
import { Failure } from '../../src/ui/overlays/Failure.tsx'

/** Covers what has failed. The document is in the store, so it can be saved whatever has gone wrong. */
export default {
  title: 'Editor/Failure',
  component: Failure,
  args: { title: 'The world cannot be drawn', reason: 'A worker stopped.', onRetry: fn() },
  parameters: { frame: { height: 320 } },
} satisfies Meta<typeof Failure>

export const Default: StoryObj<typeof Failure> = {
  async play({ canvas, userEvent, args }) {
    await userEvent.click(canvas.getByRole('button', { name: 'Try again' }))
    await expect(args.onRetry).toHaveBeenCalledOnce()
  },
}
