import type { Meta, StoryObj } from '@storybook/react-vite'
import { expect } from 'storybook/test'
import { Dialog } from '../../src/ui/Dialog.tsx'
import { ownPage } from '../support/frames.ts'
import { stateOf } from '../support/store.ts'

/** The frame of the store's open dialog. Escape, its button or a click outside it closes it. */
export default {
  title: 'Controls/Dialog',
  component: Dialog,
  args: { title: 'A dialog', width: 400, children: 'What it holds.' },
  parameters: { docs: { story: ownPage(220) }, state: { dialog: 'help' } },
  render: ({ children, ...args }) => (
    <Dialog {...args}>
      <p style={{ padding: 16 }}>{children}</p>
    </Dialog>
  ),
} satisfies Meta<typeof Dialog>

export const Default: StoryObj<typeof Dialog> = {
  async play({ canvas, userEvent, loaded }) {
    await userEvent.click(canvas.getByRole('button', { name: 'Close' }))
    await expect(stateOf(loaded).dialog).toBeUndefined()
  },
}
