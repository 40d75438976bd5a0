import type { Meta, StoryObj } from '@storybook/react-vite'
import { expect, waitFor } from 'storybook/test'
import type { EditorStore } from '../src/editor/store.ts'
import { Palette } from '../src/ui/palette/Palette.tsx'

const meta = {
  title: 'Blocks/Palette',
  component: Palette,
  decorators: [
    (Story) => (
      <div style={{ width: 232, height: 620 }}>
        <Story />
      </div>
    ),
  ],
} satisfies Meta<typeof Palette>
export default meta

type Story = StoryObj<typeof meta>

function inHand(loaded: Record<string, unknown>): string {
  return (loaded.store as EditorStore).getState().block
}

export const Default: Story = {
  async play({ canvas, userEvent, loaded }) {
    const sand = canvas.getByLabelText('Sand')
    await userEvent.click(sand)
    await expect(inHand(loaded)).toBe('minecraft:sand')
    await expect((loaded.store as EditorStore).getState().tool).toBe('place')
    await expect(sand).toHaveAttribute('aria-selected', 'true')
    await waitFor(() => {
      const icon = sand.querySelector('canvas')!
      const [red, , blue, alpha] = icon
        .getContext('2d')!
        .getImageData(icon.width / 2, icon.height / 4, 1, 1).data
      return expect({ alpha, yellow: red > blue + 40 }).toEqual({ alpha: 255, yellow: true })
    })
  },
}

export const SearchByKeyboard: Story = {
  async play({ canvas, userEvent, loaded }) {
    await userEvent.type(canvas.getByLabelText('Search blocks'), 'oak stairs{Enter}')
    await expect(inHand(loaded)).toBe('minecraft:oak_stairs')
    await userEvent.keyboard('{ArrowRight}')
    await expect(inHand(loaded)).toBe('minecraft:dark_oak_stairs')
    await expect(canvas.getByLabelText('Dark oak stairs')).toHaveFocus()
    await userEvent.tab()
    await expect(canvas.getByRole('combobox', { name: 'facing' })).toHaveFocus()
  },
}

export const ChoosingProperties: Story = {
  parameters: { editor: { state: { block: 'minecraft:brick_stairs[facing=east]' } } },
  async play({ canvas, userEvent, loaded }) {
    await userEvent.selectOptions(canvas.getByRole('combobox', { name: 'half' }), 'top')
    await expect(inHand(loaded)).toBe('minecraft:brick_stairs[facing=east,half=top]')
    await userEvent.selectOptions(canvas.getByRole('combobox', { name: 'facing' }), 'auto')
    await expect(inHand(loaded)).toBe('minecraft:brick_stairs[half=top]')
  },
}

export const NothingFound: Story = {
  async play({ canvas, userEvent, loaded }) {
    const before = inHand(loaded)
    await userEvent.type(canvas.getByLabelText('Search blocks'), '<b>cheese{Enter}')
    await expect(canvas.getByRole('status')).toHaveTextContent('No block matches “<b>cheese”.')
    await expect(inHand(loaded)).toBe(before)
  },
}

export const UnknownBlockInHand: Story = {
  parameters: { editor: { state: { block: 'workshop:brass_gear[size=large]' } } },
  async play({ canvas }) {
    await expect(canvas.getByLabelText('Block in hand')).toHaveTextContent('Brass gear')
  },
}
