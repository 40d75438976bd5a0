import type { Meta } from '@storybook/react-vite'
import { expect } from 'storybook/test'
import { CommandPalette } from '../../src/ui/actions/CommandPalette.tsx'
import { HelpSheet } from '../../src/ui/actions/HelpSheet.tsx'
import { Menus } from '../../src/ui/actions/Menus.tsx'
import { ACTIONS } from '../../src/ui/actions/table.ts'
import { controlled, type Story } from '../support/controls.ts'
import { ownPage } from '../support/frames.ts'
import { stateOf } from '../support/store.ts'

/** The menus, the command palette and the help sheet. All three are made from one table of actions. */
export default {
  title: 'Editor/Menus and commands',
  ...controlled({ tool: 'look', showStats: false }),
  parameters: { docs: { story: ownPage(440) } },
} satisfies Meta

/** A switch shows its state, and every item its shortcut. */
export const MenuBar: Story = {
  parameters: { docs: { story: { inline: true } } },
  render: () => <Menus />,
  async play({ canvas, userEvent, loaded }) {
    await userEvent.click(canvas.getByRole('menuitem', { name: 'View' }))
    await userEvent.click(await canvas.findByRole('menuitemcheckbox', { name: 'Statistics' }))
    await expect(stateOf(loaded).showStats).toBe(true)
  },
}

/** Ctrl+K finds any action by a few letters. */
export const Commands: Story = {
  render: () => <CommandPalette />,
}

export const ByKeyboard: Story = {
  ...Commands,
  tags: ['!autodocs'],
  async play({ canvas, userEvent, loaded }) {
    const labels = ACTIONS.map(({ label }) => label)
    await expect(new Set(labels).size).toBe(labels.length)
    await userEvent.type(canvas.getByRole('combobox'), 'brush to{Enter}')
    await expect(stateOf(loaded).tool).toBe('brush')
  },
}

export const NothingFound: Story = {
  ...Commands,
  tags: ['!autodocs'],
  async play({ canvas, userEvent }) {
    await userEvent.type(canvas.getByRole('combobox'), 'qzx')
    await expect(canvas.getByRole('status')).toHaveTextContent('No command matches.')
  },
}

/** Every shortcut. */
export const Help: Story = { render: () => <HelpSheet /> }
