import type { Meta } from '@storybook/react-vite'
import { expect } from 'storybook/test'
import { PRESETS } from '../../src/core/document/presets.ts'
import { FullMap } from '../../src/ui/instruments/map/FullMap.tsx'
import { controlled, type Story } from '../support/controls.ts'
import { CAMERA_STATE } from '../support/fixtures.ts'
import { panel } from '../support/frames.ts'
import { BUSY, FAILED, finished } from '../support/queries.ts'
import { stateOf } from '../support/store.ts'

/** The world from above, with villages, the camera and the export area. It asks a real worker. */
export default {
  title: 'Instruments/Map',
  component: FullMap,
  ...controlled({
    preset: PRESETS[0].id,
    layer: undefined,
    exportArea: { x0: -300, z0: -100, x1: 100, z1: 300 },
  }),
  parameters: { frame: panel(520, { height: 360, padding: 0 }), state: CAMERA_STATE },
} satisfies Meta

/** Drag to pan, turn the wheel to zoom, and click to fly. The dashed square is the export area. */
export const Default: Story = {
  async play({ canvas, canvasElement, userEvent, loaded }) {
    await expect(await canvas.findByText(/^y \d+ · Plains/)).toBeVisible()
    await finished(canvasElement)
    await userEvent.keyboard('{ArrowLeft}{Enter}')
    await expect(stateOf(loaded).destination).toMatchObject({ target: [24, expect.any(Number), 178] })
  },
}

export const Busy: Story = { ...BUSY }
export const Failed: Story = { ...FAILED }
