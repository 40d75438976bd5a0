import type { Meta, StoryObj } from '@storybook/react-vite'
import { expect } from 'storybook/test'
import { number, type NumberParam } from '../../src/core/document/params.ts'
import { NumberControl } from '../../src/ui/controls/NumberControl.tsx'
import { ownPage, panel } from '../support/frames.ts'
import { Held } from './Held.tsx'

type Spec = Omit<NumberParam, 'kind'>

/** A slider, and a field that reaches the whole valid range and any precision. The controls are its entry in the schema. */
export default {
  title: 'Controls/Number',
  args: {
    label: 'Frequency',
    unit: 'per block',
    hint: 'How often the ground rises and falls.',
    default: 0.0035,
    min: 0,
    max: 1,
    slider: [0, 0.01],
    step: 0.0001,
  },
  parameters: { frame: panel(320) },
  render: (spec) => <Held key={spec.default} control={NumberControl} schema={number(spec)} />,
} satisfies Meta<Spec>

type Story = StoryObj<Spec>

export const Default: Story = {
  async play({ canvas, userEvent }) {
    const field = canvas.getByRole('textbox', { name: 'Frequency value' })
    await userEvent.click(field)
    await userEvent.tab({ shift: true })
    await expect(field).toHaveValue('0.0035')
    await userEvent.keyboard('{ArrowRight}')
    await expect(field).toHaveValue('0.0036')
    await userEvent.click(canvas.getByRole('button', { name: 'Reset Frequency' }))
    await expect(field).toHaveValue('0.0035')
  },
}

export const PastItsTrack: Story = {
  tags: ['!autodocs'],
  async play({ canvas, userEvent }) {
    const field = canvas.getByRole('textbox')
    await userEvent.clear(field)
    await userEvent.keyboard('0,51234{Enter}')
    await userEvent.tab({ shift: true })
    await userEvent.keyboard('{ArrowLeft}')
    await expect(field).toHaveValue('0.51224')
  },
}

/** It says what it expected, and keeps its value. */
export const Refused: Story = {
  parameters: { docs: { story: ownPage(130) } },
  async play({ canvas, userEvent }) {
    const field = canvas.getByRole('textbox')
    await userEvent.clear(field)
    await userEvent.keyboard('often{Enter}')
    await expect(canvas.getByRole('alert')).toHaveTextContent('Expected a number from 0 to 1.')
    await expect(field).toHaveValue('0.0035')
  },
}
