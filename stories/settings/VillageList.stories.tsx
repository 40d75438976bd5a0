import type { Meta } from '@storybook/react-vite'
import { expect, within } from 'storybook/test'
import { VillageList } from '../../src/ui/villages/VillageList.tsx'
import { controlled, type Story } from '../support/controls.ts'
import { DROWNED, HAMLET } from '../support/fixtures.ts'
import { panel } from '../support/frames.ts'
import { documentOf, stateOf } from '../support/store.ts'

/** The villages round the view. One that is chosen can be rerolled, restyled, locked or deleted. */
export default {
  title: 'Settings/Village list',
  component: VillageList,
  ...controlled({ nearbyVillages: [HAMLET, DROWNED] }),
  parameters: { frame: panel(332) },
} satisfies Meta

/** A village that cannot be built says why. */
export const Default: Story = {
  async play({ canvas, userEvent, loaded }) {
    const press = (name: string) => userEvent.click(canvas.getByRole('button', { name }))
    await expect(canvas.getByText('It is under water.')).toBeVisible()
    await press('Fly to Aldermere')
    await expect(stateOf(loaded).destination).toMatchObject({ target: HAMLET.centre })
    await press('Reroll')
    await userEvent.selectOptions(
      within(canvas.getByRole('listitem', { name: 'Aldermere' })).getByRole('combobox'),
      'Stilts',
    )
    await press('Lock')
    await expect(documentOf(loaded).villages['0,0']).toMatchObject({
      roll: 1,
      style: 'stilts',
      at: HAMLET.source,
    })
    await press('Delete')
    await expect(documentOf(loaded).villages).toEqual({ '0,0': { deleted: true } })
    await press('Bring back 1 deleted')
    await expect(documentOf(loaded).villages).toEqual({})
  },
}

export const Empty: Story = {
  args: { nearbyVillages: [] },
  play: ({ canvas }) => expect(canvas.getByText('There is no village near here.')).toBeVisible(),
}

export const Busy: Story = {
  args: { nearbyVillages: undefined },
  play: ({ canvas }) => expect(canvas.getByText('Looking for villages…')).toBeVisible(),
}
