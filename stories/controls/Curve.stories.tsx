import type { Meta, StoryObj } from '@storybook/react-vite'
import { expect } from 'storybook/test'
import { curve, type CurveParam } from '../../src/core/document/params.ts'
import { CurveControl } from '../../src/ui/controls/CurveControl.tsx'
import { panel } from '../support/frames.ts'
import { Held } from './Held.tsx'

type Spec = Omit<CurveParam, 'kind'>

/** Drag a point, or press on the plot to add one. Arrow keys move the focused point, and Delete removes it. */
export default {
  title: 'Controls/Curve',
  args: {
    label: 'Profile',
    hint: 'The height of the land, by distance from the coast.',
    default: [
      [0, 0],
      [0.4, 20],
      [1, 100],
    ],
    input: { label: 'Inland', min: 0, max: 1 },
    output: { label: 'Height', min: 0, max: 100 },
  },
  parameters: { frame: panel(320) },
  render: (spec) => <Held key={String(spec.default)} control={CurveControl} schema={curve(spec)} />,
} satisfies Meta<Spec>

type Story = StoryObj<Spec>

export const Default: Story = {
  async play({ canvas, userEvent }) {
    const points = () => canvas.getAllByRole('slider').map((point) => point.ariaValueText)
    canvas.getByRole('slider', { name: 'Profile point 2' }).focus()
    await userEvent.keyboard('{ArrowRight}{Shift>}{ArrowUp}{/Shift}')
    await expect(points()[1]).toBe('Inland 0.41, Height 30')
    await userEvent.keyboard('{Delete}{Delete}')
    await expect(canvas.getByRole('alert')).toHaveTextContent('at least two points')
    await userEvent.click(canvas.getByRole('button', { name: 'Add a point to Profile' }))
    await expect(points()).toEqual(['Inland 0, Height 0', 'Inland 0.5, Height 50', 'Inland 1, Height 100'])
  },
}
