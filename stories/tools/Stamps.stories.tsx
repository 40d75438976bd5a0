import type { Meta } from '@storybook/react-vite'
import { expect, within } from 'storybook/test'
import { PRESETS } from '../../src/core/document/presets.ts'
import type { Stamp } from '../../src/core/document/stamps.ts'
import { carryStamp } from '../../src/editor/build/stamps.ts'
import { BUILD_STATE } from '../../src/editor/build/state.ts'
import { StampOptions } from '../../src/ui/build/StampOptions.tsx'
import { StampUseOptions } from '../../src/ui/build/StampUseOptions.tsx'
import { house, TREE } from '../../tests/unit/own/models.ts'
import { controlled, type Story } from '../support/controls.ts'
import { TOOL_SETTINGS } from '../support/frames.ts'
import { changeDocument, documentOf, stateOf, storeOf } from '../support/store.ts'

function holding(stamp: Stamp): Story['beforeEach'] {
  return ({ loaded }) => {
    changeDocument(loaded, { stamps: [stamp] })
    carryStamp(storeOf(loaded), stamp)
  }
}

const POST: Stamp = {
  name: 'Lamp post',
  clip: {
    size: [1, 3, 1],
    palette: ['minecraft:oak_fence', 'minecraft:glowstone'],
    cells: Uint16Array.of(1, 1, 2),
  },
}

/** The project's stamps. The one in hand can also be given to the generator, as a tree or as a village building. */
export default {
  title: 'Tools/Stamps',
  component: StampOptions,
  subcomponents: { StampUseOptions },
  ...controlled({ preset: PRESETS[0].id, build: BUILD_STATE.build }),
  parameters: { frame: TOOL_SETTINGS, state: { tool: 'stamp' } },
} satisfies Meta

export const Default: Story = {
  beforeEach: ({ loaded }) => changeDocument(loaded, { stamps: [POST] }),
  async play({ canvas, userEvent, loaded }) {
    await userEvent.click(canvas.getByRole('button', { name: 'Take Lamp post' }))
    await expect(stateOf(loaded).carried?.clip).toBe(POST.clip)
  },
}

export const Empty: Story = { play: ({ canvas }) => expect(canvas.getByText(/has no stamps/)).toBeVisible() }

export const AsATree: Story = {
  tags: ['!autodocs'],
  beforeEach: holding({ name: 'Old oak', clip: TREE }),
  async play({ canvas, userEvent, loaded }) {
    await userEvent.click(await canvas.findByRole('button', { name: 'Tree' }))
    const biomes = within(await canvas.findByRole('group', { name: 'Grows in' }))
    const [another] = biomes.getAllByRole('button', { pressed: false })
    await userEvent.click(another)
    await expect(documentOf(loaded).stamps[0].use).toMatchObject({
      as: 'tree',
      biomes: [expect.any(String), another.textContent],
    })
  },
}

export const AsABuilding: Story = {
  tags: ['!autodocs'],
  beforeEach: holding({ name: 'Hall', clip: house({ under: 4 }) }),
  async play({ canvas, userEvent, loaded }) {
    await userEvent.click(await canvas.findByRole('button', { name: 'Building' }))
    await userEvent.click(await canvas.findByRole('button', { name: 'As a landmark' }))
    await expect(canvas.getByText(/east door faces the street. Its lowest 5 layers/)).toBeVisible()
    await expect(documentOf(loaded).stamps[0].use).toEqual({ as: 'building', role: 'civic', share: 1 })
  },
}
