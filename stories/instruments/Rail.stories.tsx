import type { Meta } from '@storybook/react-vite'
import { expect } from 'storybook/test'
import { Instruments } from '../../src/ui/instruments/Instruments.tsx'
import { controlled, type Story } from '../support/controls.ts'
import { CAMERA_STATE } from '../support/fixtures.ts'
import { overWorld } from '../support/frames.ts'

/** The rail of instruments, the frame of the one that is open, and what stays in the corner when it is closed. */
export default {
  title: 'Instruments/Rail',
  component: Instruments,
  ...controlled({ instrument: undefined, layer: undefined, showMinimap: false, showHint: true }),
  parameters: { frame: overWorld(480), state: CAMERA_STATE },
} satisfies Meta

/** All that a newcomer sees of the instruments. Opening one puts the hint away. */
export const Default: Story = {
  async play({ canvas, userEvent }) {
    await expect(canvas.getByRole('note')).toBeVisible()
    await userEvent.click(canvas.getByRole('button', { name: 'Layers' }))
    await userEvent.click(await canvas.findByRole('button', { name: 'Humidity' }))
    await userEvent.keyboard('{Escape}')
    await expect(await canvas.findByRole('group', { name: 'Legend' })).toHaveTextContent('Humidity')
    await expect(canvas.queryByRole('note')).toBeNull()
  },
}
