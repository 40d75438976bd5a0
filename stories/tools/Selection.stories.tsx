import type { Meta } from '@storybook/react-vite'
import { expect } from 'storybook/test'
import { HiddenWork } from '../../src/ui/build/HiddenWork.tsx'
import { SelectOptions } from '../../src/ui/build/SelectOptions.tsx'
import { controlled, type Story } from '../support/controls.ts'
import { overWorld, TOOL_SETTINGS } from '../support/frames.ts'
import { stateOf, storeOf } from '../support/store.ts'

/** The corners of the selection, and what can be done with it. */
export default {
  title: 'Tools/Selection',
  component: SelectOptions,
  ...controlled({ selection: { low: [-4, 60, 2], high: [9, 70, 11] }, hideEdits: false }),
  parameters: { frame: TOOL_SETTINGS, state: { tool: 'select' } },
} satisfies Meta

export const Default: Story = {
  async play({ canvas, userEvent, loaded }) {
    await userEvent.tripleClick(canvas.getByRole('textbox', { name: 'To y' }))
    await userEvent.keyboard('50{Enter}')
    await expect(stateOf(loaded).selection).toEqual({ low: [-4, 50, 2], high: [9, 61, 11] })
  },
}

export const Empty: Story = {
  args: { selection: undefined },
  play: ({ canvas }) => expect(canvas.queryByRole('textbox', { name: 'To y' })).toBeNull(),
}

/** Over the viewport, while the bare generator is shown. */
export const HandWorkHidden: Story = {
  args: { hideEdits: true },
  parameters: { frame: overWorld(140, 480) },
  render: () => <HiddenWork />,
  async play({ canvas, userEvent, loaded }) {
    await userEvent.click(canvas.getByRole('button', { name: /Hand work is hidden/ }))
    await expect(stateOf(loaded).hideEdits).toBe(false)
    storeOf(loaded).setState({ hideEdits: true })
  },
}
