import type { Meta, StoryObj } from '@storybook/react-vite'
import { expect } from 'storybook/test'
import type { Stamp } from '../src/core/document/stamps.ts'
import type { EditorStore } from '../src/editor/store.ts'
import { CommandPalette } from '../src/ui/actions/CommandPalette.tsx'
import { HelpSheet } from '../src/ui/actions/HelpSheet.tsx'
import { Menus } from '../src/ui/actions/Menus.tsx'
import { ACTIONS } from '../src/ui/actions/table.ts'
import { SideBar } from '../src/ui/bars/SideBar.tsx'
import { Hotbar } from '../src/ui/tools/Hotbar.tsx'

const POST: Stamp = {
  name: 'Lamp post',
  clip: {
    size: [1, 3, 1],
    palette: ['minecraft:oak_fence', 'minecraft:glowstone'],
    cells: Uint16Array.of(1, 1, 2),
  },
}

const stateOf = (loaded: Record<string, unknown>): ReturnType<EditorStore['getState']> =>
  (loaded.store as EditorStore).getState()

export default {
  title: 'Building',
  parameters: { layout: 'fullscreen' },
  render: () => <SideBar />,
  decorators: [(Story) => <div style={{ position: 'relative', height: 640 }}>{Story()}</div>],
} satisfies Meta

export const Shape: StoryObj = {
  parameters: { editor: { state: { tool: 'shape' } } },
  async play({ canvas, userEvent }) {
    await userEvent.click(canvas.getByRole('button', { name: 'Line' }))
    await expect(canvas.getByRole('slider', { name: 'Thickness' })).toBeVisible()
  },
}

export const BrushWithMix: StoryObj = {
  parameters: { editor: { state: { tool: 'brush' } } },
  async play({ canvas, userEvent, loaded }) {
    const add = canvas.getByRole('button', { name: 'Add the block in hand to the mix' })
    await userEvent.click(add)
    await userEvent.click(canvas.getByRole('option', { name: 'Gravel' }))
    await userEvent.click(add)
    await expect(canvas.getAllByText('50%')).toHaveLength(2)
    await expect(stateOf(loaded).tool).toBe('brush')
  },
}

export const Fill: StoryObj = { parameters: { editor: { state: { tool: 'fill' } } } }

export const Selection: StoryObj = {
  parameters: { editor: { state: { tool: 'select', selection: { low: [-4, 60, 2], high: [9, 70, 11] } } } },
  async play({ canvas, userEvent, loaded }) {
    await userEvent.tripleClick(canvas.getByRole('textbox', { name: 'To y' }))
    await userEvent.keyboard('50{Enter}')
    await expect(stateOf(loaded).selection).toEqual({ low: [-4, 50, 2], high: [9, 61, 11] })
  },
}

export const Stamps: StoryObj = {
  parameters: { editor: { state: { tool: 'stamp' } } },
  async play({ canvas, userEvent, loaded }) {
    await expect(canvas.getByText(/has no stamps/)).toBeVisible()
    stateOf(loaded).transact({
      label: 'Save a stamp',
      change: (document) => ({ ...document, stamps: [POST] }),
    })
    await userEvent.click(await canvas.findByRole('button', { name: 'Take Lamp post' }))
    await expect(stateOf(loaded).carried?.clip).toBe(POST.clip)
  },
}

export const TheHotbar: StoryObj = {
  render: () => <Hotbar />,
  async play({ canvas, userEvent, loaded }) {
    await userEvent.click(canvas.getByRole('button', { name: '8 Torch' }))
    await expect(stateOf(loaded)).toMatchObject({ block: 'minecraft:torch', tool: 'place' })
  },
}

export const TheMenus: StoryObj = {
  render: () => <Menus />,
  async play({ canvas, userEvent, loaded }) {
    await userEvent.click(canvas.getByRole('menuitem', { name: 'View' }))
    await userEvent.click(await canvas.findByRole('menuitemcheckbox', { name: 'Statistics' }))
    await expect(stateOf(loaded).showStats).toBe(true)
  },
}

export const Commands: StoryObj = {
  render: () => <CommandPalette />,
  async play({ canvas, userEvent, loaded }) {
    const labels = ACTIONS.map(({ label }) => label)
    await expect(new Set(labels).size).toBe(labels.length)
    await userEvent.type(canvas.getByRole('combobox'), 'brush to{Enter}')
    await expect(stateOf(loaded).tool).toBe('brush')
  },
}

export const Help: StoryObj = { render: () => <HelpSheet /> }
