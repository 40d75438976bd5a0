import type { Meta } from '@storybook/react-vite'
import { expect } from 'storybook/test'
import { SideBar } from '../../src/ui/bars/SideBar.tsx'
import { controlled, type Story } from '../support/controls.ts'
import { stateOf } from '../support/store.ts'

/** The tools, the settings of the one in use, and the palette if that tool takes a block. */
export default {
  title: 'Editor/Side bar',
  component: SideBar,
  ...controlled({ tool: 'look', block: 'minecraft:cobblestone' }),
  parameters: { frame: { height: 640 } },
} satisfies Meta

export const Default: Story = {
  async play({ canvas, userEvent, loaded }) {
    await userEvent.click(canvas.getByRole('button', { name: 'Break' }))
    await expect(stateOf(loaded).tool).toBe('break')
  },
}

/** A mix is filled from the block in hand. */
export const BrushWithMix: Story = {
  tags: ['!autodocs'],
  args: { tool: 'brush' },
  async play({ canvas, userEvent, loaded }) {
    const add = canvas.getByRole('button', { name: 'Add the block in hand to the mix' })
    await userEvent.click(add)
    await userEvent.click(canvas.getByRole('option', { name: 'Gravel' }))
    await userEvent.click(add)
    await expect(canvas.getAllByText('50%')).toHaveLength(2)
    await expect(stateOf(loaded).tool).toBe('brush')
  },
}
