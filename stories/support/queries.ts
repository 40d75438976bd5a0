/** The states of a component that asks a worker. */
import type { StoryObj } from '@storybook/react-vite'
import { expect, waitFor } from 'storybook/test'

export const BUSY = {
  parameters: { ask: () => new Promise(() => undefined) },
  play: ({ canvasElement }) => expect(canvasElement.querySelector('[aria-busy=true]')).not.toBeNull(),
} satisfies StoryObj

export const FAILED = {
  parameters: { ask: () => Promise.reject(new Error('The worker ran out of memory.')) },
  async play({ canvas }) {
    await expect((await canvas.findAllByText(/ran out of memory/))[0]).toBeVisible()
  },
} satisfies StoryObj

export const finished = (root: HTMLElement) =>
  waitFor(() => expect(root.querySelector('[aria-busy=true]')).toBeNull())
