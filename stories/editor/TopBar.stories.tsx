import type { Meta } from '@storybook/react-vite'
import { expect, fn } from 'storybook/test'
import { PRESETS } from '../../src/core/document/presets.ts'
import { TopBar } from '../../src/ui/bars/TopBar.tsx'
import { controlled, type Story } from '../support/controls.ts'

/** The menus, the project, presets, the seed, undo, and the ways out: share, save and export. */
export default {
  title: 'Editor/Top bar',
  component: TopBar,
  ...controlled({ preset: PRESETS[0].id, saving: 'saved', showPanels: true }),
  parameters: { layout: 'fullscreen', frame: { minWidth: 1000 } },
} satisfies Meta

export const Default: Story = {
  async play({ canvas, userEvent }) {
    const seed = canvas.getByRole('textbox', { name: 'Seed' })
    await userEvent.click(canvas.getByRole('button', { name: 'Roll another world' }))
    await expect(seed).not.toHaveValue(PRESETS[0].recipe.seed)
    await userEvent.click(canvas.getByRole('button', { name: 'Undo' }))
    await expect(seed).toHaveValue(PRESETS[0].recipe.seed)
  },
}

/** The list of presets marks the one that the world matches. */
export const Presets: Story = {
  tags: ['!autodocs'],
  async play({ canvas, userEvent }) {
    await userEvent.click(canvas.getByRole('button', { name: 'Presets' }))
    await expect(await canvas.findByRole('button', { current: true })).toHaveAccessibleName(PRESETS[0].name)
  },
}

/** An export goes on while its dialog is closed. */
export const Exporting: Story = {
  parameters: { state: { exporting: { fileName: 'Bay.zip', share: 0.4, startedAt: 0, cancel: fn() } } },
  play: ({ canvas }) => expect(canvas.getByRole('button', { name: 'Export 40%' })).toBeVisible(),
}
