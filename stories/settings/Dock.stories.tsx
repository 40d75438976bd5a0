import type { Meta } from '@storybook/react-vite'
import { expect, within } from 'storybook/test'
import { PRESETS } from '../../src/core/document/presets.ts'
import { Dock } from '../../src/ui/panels/Dock.tsx'
import { controlled, type Story } from '../support/controls.ts'

/** Every panel in one scrolling column, with a shortcut to each, a search, and the hint of what is pointed at. */
export default {
  title: 'Settings/Dock',
  component: Dock,
  ...controlled({ preset: PRESETS[0].id }),
  parameters: { frame: { height: 640 } },
} satisfies Meta

export const Default: Story = {}

/** What is found can be changed in place. */
export const Search: Story = {
  tags: ['!autodocs'],
  async play({ canvas, userEvent }) {
    await userEvent.type(canvas.getByRole('searchbox'), 'river width')
    const results = await canvas.findByRole('group', { name: /^Water, Rivers/ })
    await expect((await within(results).findAllByRole('slider')).length).toBeGreaterThan(0)
    await expect(canvas.queryByRole('slider', { name: 'Water level' })).toBeNull()
    await userEvent.clear(canvas.getByRole('searchbox'))
    await userEvent.paste('quality')
    await canvas.findByText('View › This browser')
    await expect(canvas.getByRole('combobox', { name: 'Quality' })).toHaveValue('low')
  },
}

export const NothingFound: Story = {
  tags: ['!autodocs'],
  async play({ canvas, userEvent }) {
    await userEvent.type(canvas.getByRole('searchbox'), 'qzx')
    await expect(await canvas.findByText(/qzx/)).toBeVisible()
  },
}
