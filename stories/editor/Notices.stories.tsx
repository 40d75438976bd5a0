import type { Meta } from '@storybook/react-vite'
import { expect, fn } from 'storybook/test'
import { Notices } from '../../src/ui/overlays/Notices.tsx'
import { controlled, type Story } from '../support/controls.ts'
import { overWorld } from '../support/frames.ts'

/** Messages over the viewport. An error stays until it is dismissed, and a notice may offer a way on. */
export default {
  title: 'Editor/Notices',
  component: Notices,
  ...controlled({
    notices: [
      { id: -1, level: 'info', text: '"Harbour" is a new project.', offer: { label: 'Open it', run: fn() } },
    ],
  }),
  parameters: { frame: overWorld(160) },
} satisfies Meta

export const WithAnOffer: Story = {
  play: ({ canvas }) => expect(canvas.getByRole('button', { name: 'Open it' })).toBeVisible(),
}

export const Failed: Story = {
  args: {
    notices: [{ id: -2, level: 'error', text: 'Could not open notes.txt. It is not a Worldwright project.' }],
  },
  play: ({ canvas }) => expect(canvas.getByRole('alert')).toHaveTextContent('notes.txt'),
}
