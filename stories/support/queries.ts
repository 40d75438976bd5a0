/** The states of a component that asks a worker. */
import type { StoryObj } from '@storybook/react-vite'
import { expect, waitFor } from 'storybook/test'

export const BUSY = {
  parameters: { ask: () => new Promise(() => undefined) },
  play: ({ canvasElement }) => expect(canvasElement.querySelector('[aria-busy=true]')).not.toBeNull(),
} satisfies StoryObj

export const FAILED = {
  parameters: { ask: () => Promise.reject(new Error('The worker ran out of memory.')) },
  async play({ canvas, canvasElement }) {
    // It is said once, however many queries have failed.
    await expect(await canvas.findByText(/ran out of memory/)).toBeVisible()
    await finished(canvasElement)
    await expect(canvas.getAllByText(/ran out of memory/)).toHaveLength(1)
  },
} satisfies StoryObj

export const finished = (root: HTMLElement) =>
  waitFor(() => expect(root.querySelector('[aria-busy=true]')).toBeNull())
