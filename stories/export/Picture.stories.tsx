import type { Meta } from '@storybook/react-vite'
import { expect } from 'storybook/test'
import { ExportDialog } from '../../src/ui/export/ExportDialog.tsx'
import { controlled, type Story } from '../support/controls.ts'
import { BUILDING } from '../support/fixtures.ts'
import { ownPage } from '../support/frames.ts'

/** Saves a picture of the view at a chosen size. */
export default {
  title: 'Export/Picture',
  component: ExportDialog,
  ...controlled({ exportFormat: 'picture', status: undefined }),
  parameters: { layout: 'fullscreen', frame: { height: '100vh' }, docs: { story: ownPage(480) } },
} satisfies Meta

export const Default: Story = {}

/** A size past the limit is refused before anything is drawn. */
export const PastTheLimit: Story = {
  tags: ['!autodocs'],
  async play({ canvas, userEvent }) {
    await userEvent.click(canvas.getByRole('button', { name: 'Full HD' }))
    await userEvent.type(canvas.getByRole('textbox', { name: 'Width, pixels' }), '0')
    await expect(canvas.getByRole('status')).toHaveTextContent('from 16 to 8,192')
    await expect(canvas.getByRole('button', { name: 'Export .png' })).toHaveAttribute('aria-disabled', 'true')
  },
}

/** It waits for the land, until it is cancelled. */
export const Busy: Story = {
  args: { status: { ...BUILDING, progress: 0.4 } },
  async play({ canvas, userEvent }) {
    await userEvent.click(canvas.getByRole('button', { name: 'Export .png' }))
    await userEvent.click(await canvas.findByRole('button', { name: 'Cancel' }))
    await userEvent.click(await canvas.findByRole('button', { name: 'Export .png' }))
    await expect(await canvas.findByRole('progressbar')).toHaveAttribute('value', '0.4')
  },
}

export const Failed: Story = {
  async play({ canvas, userEvent }) {
    await userEvent.click(canvas.getByRole('button', { name: 'Export .png' }))
    await expect(
      await canvas.findByText(/Could not save the picture. The world is not on show/),
    ).toBeVisible()
  },
}
