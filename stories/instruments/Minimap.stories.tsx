import type { Meta } from '@storybook/react-vite'
import { expect, waitFor } from 'storybook/test'
import { PRESETS } from '../../src/core/document/presets.ts'
import { Minimap } from '../../src/ui/instruments/map/Minimap.tsx'
import { controlled, type Story } from '../support/controls.ts'
import { CAMERA_STATE } from '../support/fixtures.ts'
import { panel } from '../support/frames.ts'
import { BUSY, FAILED, finished } from '../support/queries.ts'

/** A small map that follows the camera. A click flies there. */
export default {
  title: 'Instruments/Minimap',
  component: Minimap,
  ...controlled({ preset: PRESETS[0].id, layer: undefined }),
  parameters: { frame: panel(208), state: CAMERA_STATE },
} satisfies Meta

/** Its buttons show under the pointer or the keyboard. */
export const Default: Story = {
  async play({ canvas, canvasElement }) {
    await finished(canvasElement)
    const context = (canvas.getByRole('img') as HTMLCanvasElement).getContext('2d')!
    const isSea = () => {
      const [red, , blue] = context.getImageData(
        context.canvas.width - 8,
        context.canvas.height - 30,
        1,
        1,
      ).data
      return blue > red + 60
    }
    await waitFor(() => expect(isSea()).toBe(true))
  },
}

export const Busy: Story = { ...BUSY }
export const Failed: Story = { ...FAILED }
