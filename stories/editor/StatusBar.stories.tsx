import type { Meta } from '@storybook/react-vite'
import { expect } from 'storybook/test'
import { StatusBar } from '../../src/ui/bars/StatusBar.tsx'
import { controlled, type Story } from '../support/controls.ts'
import { BUILDING } from '../support/fixtures.ts'

/** What is under the pointer, what the mouse does with this tool, and how far the picture has come. */
export default {
  title: 'Editor/Status bar',
  component: StatusBar,
  ...controlled({
    tool: 'look',
    hover: { at: [-120, 71, 348], block: 'Grass block', biome: 'Birch forest' },
    status: BUILDING,
  }),
  parameters: { layout: 'fullscreen', frame: { minWidth: 900 } },
} satisfies Meta

export const Busy: Story = {
  async play({ canvas, canvasElement }) {
    await expect(canvasElement).toHaveTextContent('x -120 y 71 z 348 Grass block Birch forest')
    await expect(canvas.getByRole('progressbar')).toHaveValue(62)
  },
}

/** The pointer is off the world, and the picture is up to date. */
export const Empty: Story = {
  args: { hover: undefined, status: { ...BUILDING, busy: false } },
  play: ({ canvasElement }) => expect(canvasElement).toHaveTextContent(/^Point at the world.*Up to date$/),
}

export const Failed: Story = {
  args: { status: { ...BUILDING, failure: 'A worker stopped.' } },
  play: ({ canvas }) => expect(canvas.getByText('Stopped')).toBeVisible(),
}
