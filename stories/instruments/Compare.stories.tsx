import type { Meta } from '@storybook/react-vite'
import { expect } from 'storybook/test'
import { presetNamed, PRESETS } from '../../src/core/document/presets.ts'
import { keepSnapshot } from '../../src/editor/instruments/snapshots.ts'
import { setParameter } from '../../src/editor/parameters.ts'
import { Compare } from '../../src/ui/instruments/compare/Compare.tsx'
import { Differences } from '../../src/ui/instruments/compare/Differences.tsx'
import { controlled, type Story } from '../support/controls.ts'
import { CAMERA_STATE } from '../support/fixtures.ts'
import { panel } from '../support/frames.ts'
import { recipeOf, stateOf, storeOf } from '../support/store.ts'

/** Named snapshots of the recipe, a flip between two of them from the same camera, and how they differ. */
export default {
  title: 'Instruments/Compare',
  component: Compare,
  ...controlled({ preset: PRESETS[0].id }),
  parameters: { frame: panel(356), state: CAMERA_STATE },
} satisfies Meta

/** Two snapshots. Flipping shows one without changing the project. */
export const Default: Story = {
  beforeEach({ loaded }) {
    keepSnapshot(storeOf(loaded), 'As it came')
    setParameter(storeOf(loaded), ['water', 'level'], 80)
    keepSnapshot(storeOf(loaded), 'Flooded')
  },
  async play({ canvas, userEvent, loaded }) {
    await userEvent.selectOptions(canvas.getByRole('combobox', { name: 'Side A' }), 'As it came')
    await expect(canvas.getByRole('row', { name: 'Water level 63 80' })).toBeVisible()
    await userEvent.click(canvas.getByRole('button', { name: 'Flip' }))
    await expect(stateOf(loaded).shownRecipe?.water.level).toBe(63)
    await expect(recipeOf(loaded).water.level).toBe(80)
  },
}

export const Empty: Story = {}

/** What sets a preset apart from the first. */
export const DifferenceTable: Story = {
  args: { preset: 'alps' },
  render: ({ preset }) => <Differences a={PRESETS[0].recipe} b={presetNamed(preset!).recipe} />,
}
