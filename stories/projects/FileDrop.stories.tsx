import type { Meta } from '@storybook/react-vite'
import { expect, fireEvent } from 'storybook/test'
import { FileDrop } from '../../src/ui/keep/FileDrop.tsx'
import { controlled, type Story } from '../support/controls.ts'

/** Opens the files that are dropped anywhere on the page, and says so while they hover. */
export default {
  title: 'Projects/File drop',
  component: FileDrop,
  ...controlled({ project: { id: '', name: 'Harbour town' } }),
  tags: ['!autodocs'],
} satisfies Meta

export const Hovering: Story = {
  async play({ canvas }) {
    const dataTransfer = new DataTransfer()
    dataTransfer.items.add(new File([], 'Bay.worldwright'))
    await fireEvent(document.body, new DragEvent('dragenter', { dataTransfer, bubbles: true }))
    await expect(await canvas.findByText('Drop to open')).toBeVisible()
  },
}
