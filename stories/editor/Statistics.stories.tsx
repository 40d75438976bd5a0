import type { Meta } from '@storybook/react-vite'
import { expect } from 'storybook/test'
import { Statistics } from '../../src/ui/overlays/Statistics.tsx'
import { controlled, type Story } from '../support/controls.ts'
import { BUILDING } from '../support/fixtures.ts'
import { overWorld } from '../support/frames.ts'

/** What the last frame cost, and what the engine holds. */
export default {
  title: 'Editor/Statistics',
  component: Statistics,
  ...controlled({ frame: { drawCalls: 96, quads: 212_400, milliseconds: 4.2 }, status: BUILDING }),
  parameters: { frame: overWorld(280) },
} satisfies Meta

export const Default: Story = {
  async play({ canvas }) {
    await expect(canvas.getByText('Mesh memory').nextElementSibling).toHaveTextContent('8.5 MB')
  },
}

/** Before the first frame. */
export const Empty: Story = { args: { frame: undefined, status: undefined } }
