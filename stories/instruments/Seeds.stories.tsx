import type { Meta } from '@storybook/react-vite'
import { expect } from 'storybook/test'
import { Seeds } from '../../src/ui/instruments/seeds/Seeds.tsx'
import { controlled, type Story } from '../support/controls.ts'
import { CAMERA_STATE } from '../support/fixtures.ts'
import { panel } from '../support/frames.ts'
import { BUSY, FAILED, finished } from '../support/queries.ts'
import { recipeOf } from '../support/store.ts'

/** Other seeds, or the same one with four settings moved. A click takes one. */
export default {
  title: 'Instruments/Seeds',
  component: Seeds,
  ...controlled({ preset: 'survival-island' }),
  parameters: { frame: panel(356), state: CAMERA_STATE },
} satisfies Meta

export const Default: Story = {
  async play({ canvas, canvasElement, userEvent, loaded }) {
    await finished(canvasElement)
    const offers = () => canvas.getAllByRole('button', { name: /% land/ })
    const seeds = offers().map(({ title }) => title)
    await userEvent.click(offers()[4])
    await expect(recipeOf(loaded).seed).toBe(seeds[4])
    await expect(offers().map(({ title }) => title)).toEqual(seeds)
  },
}

export const Busy: Story = { ...BUSY }
export const Failed: Story = { ...FAILED }
