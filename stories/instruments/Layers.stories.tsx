import type { Meta } from '@storybook/react-vite'
import { expect } from 'storybook/test'
import { PRESETS } from '../../src/core/document/presets.ts'
import { Layers } from '../../src/ui/instruments/layers/Layers.tsx'
import { LayerOnShow } from '../../src/ui/instruments/layers/LayerOnShow.tsx'
import { controlled, type Story } from '../support/controls.ts'
import { CAMERA_STATE } from '../support/fixtures.ts'
import { panel } from '../support/frames.ts'
import { stateOf } from '../support/store.ts'

/** Chooses what the map and the terrain are coloured by, and says what the colours mean. */
export default {
  title: 'Instruments/Layers',
  component: Layers,
  ...controlled({ preset: PRESETS[0].id, layer: 'height' }),
  parameters: { frame: panel(356), state: CAMERA_STATE },
} satisfies Meta

export const Default: Story = {
  async play({ canvas, userEvent, loaded }) {
    await userEvent.click(canvas.getByRole('button', { name: 'Biome' }))
    await userEvent.click(canvas.getByRole('button', { name: 'Desert' }))
    await expect(stateOf(loaded)).toMatchObject({ layer: 'biome', spotlight: 'Desert' })
  },
}

export const Empty: Story = { args: { layer: undefined } }

/** The legend by itself, as it stays in the corner of the viewport. */
export const OnlyTheLegend: Story = {
  args: { layer: 'villages' },
  render: ({ layer = 'height' }) => <LayerOnShow layer={layer} />,
}
