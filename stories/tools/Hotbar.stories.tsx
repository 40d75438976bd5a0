import type { Meta } from '@storybook/react-vite'
import { expect } from 'storybook/test'
import { FIRST_HOTBAR } from '../../src/editor/hotbar.ts'
import { Hotbar } from '../../src/ui/tools/Hotbar.tsx'
import { controlled, type Story } from '../support/controls.ts'
import { overWorld } from '../support/frames.ts'
import { stateOf } from '../support/store.ts'

/** Nine blocks on the number keys. A block taken from the palette or the world goes into the slot in use. */
export default {
  title: 'Tools/Hotbar',
  component: Hotbar,
  ...controlled({ block: 'minecraft:cobblestone', hotbar: FIRST_HOTBAR }),
  parameters: { frame: overWorld(100) },
} satisfies Meta

export const Default: Story = {
  async play({ canvas, userEvent, loaded }) {
    await userEvent.click(canvas.getByRole('button', { name: '8 Torch' }))
    await expect(stateOf(loaded)).toMatchObject({ block: 'minecraft:torch', tool: 'place' })
  },
}
