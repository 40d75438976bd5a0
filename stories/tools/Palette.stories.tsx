import type { Meta, StoryContext } from '@storybook/react-vite'
import { expect, waitFor } from 'storybook/test'
import { paintTexture } from '../../src/core/textures/index.ts'
import { saveOwnBlock } from '../../src/editor/looks/ownBlocks.ts'
import { Palette } from '../../src/ui/palette/Palette.tsx'
import { controlled, type Story } from '../support/controls.ts'
import { CRATE } from '../support/fixtures.ts'
import { panel } from '../support/frames.ts'
import { stateOf, storeOf } from '../support/store.ts'

/** Chooses the block in hand, by pointer, search or arrow keys. Under it are that block's properties. */
export default {
  title: 'Tools/Palette',
  component: Palette,
  ...controlled({ block: 'minecraft:cobblestone' }),
  parameters: { frame: panel(248, { height: 440, padding: 0 }) },
} satisfies Meta

const inHand = (loaded: StoryContext['loaded']) => stateOf(loaded).block

export const Default: Story = {
  async play({ canvas, userEvent, loaded }) {
    const sand = canvas.getByLabelText('Sand')
    await userEvent.click(sand)
    await expect(inHand(loaded)).toBe('minecraft:sand')
    await expect(stateOf(loaded).tool).toBe('place')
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
  tags: ['!autodocs'],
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

/** A property left on "auto" is the placing tool's to choose. */
export const ChoosingProperties: Story = {
  args: { block: 'minecraft:brick_stairs[facing=east]' },
  async play({ canvas, userEvent, loaded }) {
    await userEvent.selectOptions(canvas.getByRole('combobox', { name: 'half' }), 'top')
    await expect(inHand(loaded)).toBe('minecraft:brick_stairs[facing=east,half=top]')
    await userEvent.selectOptions(canvas.getByRole('combobox', { name: 'facing' }), 'auto')
    await expect(inHand(loaded)).toBe('minecraft:brick_stairs[half=top]')
  },
}

export const NothingFound: Story = {
  tags: ['!autodocs'],
  async play({ canvas, userEvent, loaded }) {
    const before = inHand(loaded)
    await userEvent.type(canvas.getByLabelText('Search blocks'), '<b>cheese{Enter}')
    await expect(canvas.getByRole('status')).toHaveTextContent('No block matches “<b>cheese”.')
    await expect(inHand(loaded)).toBe(before)
  },
}

/** An imported model may bring blocks that the catalogue lacks. */
export const UnknownBlockInHand: Story = {
  args: { block: 'workshop:brass_gear[size=large]' },
  async play({ canvas }) {
    await expect(canvas.getByLabelText('Block in hand')).toHaveTextContent('Brass gear')
  },
}

/** Own blocks have a shelf of their own, and a resource pack re-skins the rest: here, stone is gold. */
export const OwnBlocksAndAPack: Story = {
  parameters: { state: { pack: { name: 'Gilt', skins: new Map([['stone', paintTexture('gold_block')]]) } } },
  beforeEach: ({ loaded }) => saveOwnBlock(storeOf(loaded), CRATE),
  async play({ canvas }) {
    await expect(await canvas.findByRole('option', { name: CRATE.label })).toBeVisible()
  },
}
