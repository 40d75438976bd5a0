import type { Meta } from '@storybook/react-vite'
import { expect, waitFor } from 'storybook/test'
import { PRESETS } from '../../src/core/document/presets.ts'
import { setParameter } from '../../src/editor/parameters.ts'
import { OctaveProfiles } from '../../src/ui/inside/OctaveProfiles.tsx'
import { controlled, type Story } from '../support/controls.ts'
import { panel } from '../support/frames.ts'
import { BUSY, FAILED } from '../support/queries.ts'
import { stateOf, storeOf } from '../support/store.ts'

/** The octaves' profiles above their sum, each with a button that shows the world with it alone. */
export default {
  title: 'Instruments/Octaves',
  component: OctaveProfiles,
  ...controlled({ preset: PRESETS[0].id }),
  parameters: { frame: panel(356) },
} satisfies Meta

export const Default: Story = {
  async play({ canvas, userEvent, loaded }) {
    await waitFor(() => expect(canvas.getByRole('list')).toHaveAttribute('aria-busy', 'false'))
    await userEvent.click(canvas.getByRole('button', { name: 'Solo octave 2' }))
    await expect(stateOf(loaded).part).toEqual({ octave: 1 })
  },
}

/** The recipe has no octaves. */
export const Empty: Story = {
  beforeEach: ({ loaded }) => void setParameter(storeOf(loaded), ['terrain', 'octaves'], []),
  play: ({ canvas }) => expect(canvas.queryByRole('button', { name: /^Solo/ })).toBeNull(),
}

export const Busy: Story = { ...BUSY }
export const Failed: Story = { ...FAILED }
