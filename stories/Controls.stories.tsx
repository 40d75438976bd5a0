import type { Meta, StoryObj } from '@storybook/react-vite'
import { useState, type ComponentType } from 'react'
import { expect } from 'storybook/test'
import type { z } from 'zod'
import { choice, curve, describe, number, text, toggle, type Param } from '../src/core/document/params.ts'
import { CurveControl } from '../src/ui/controls/CurveControl.tsx'
import { NumberControl } from '../src/ui/controls/NumberControl.tsx'
import { ChoiceControl, TextControl, ToggleControl } from '../src/ui/controls/simpleControls.tsx'
import type { ControlProps } from '../src/ui/controls/types.ts'

/** Holds one control's value, and refuses what its schema does. */
function Held<Kind extends Param, Value>(props: {
  control: ComponentType<ControlProps<Kind, Value>>
  schema: z.ZodType<Value>
}) {
  const [value, setValue] = useState(() => props.schema.parse(undefined))
  const change = (next: Value) => {
    const { error } = props.schema.safeParse(next)
    if (!error) setValue(next)
    return error?.issues[0].message
  }
  return <props.control param={describe(props.schema) as Kind} value={value} onChange={change} />
}

export default {
  title: 'Controls',
  tags: ['autodocs'],
  decorators: [
    (Story) => <div style={{ width: 320, padding: 12, background: 'var(--panel)' }}>{Story()}</div>,
  ],
} satisfies Meta

const frequency = number({
  label: 'Frequency',
  unit: 'per block',
  hint: 'How often the ground rises and falls.',
  default: 0.0035,
  min: 0,
  max: 1,
  slider: [0, 0.01],
  step: 0.0001,
})

export const Slider: StoryObj = {
  render: () => <Held control={NumberControl} schema={frequency} />,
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

export const SliderPastItsTrack: StoryObj = {
  ...Slider,
  async play({ canvas, userEvent }) {
    const field = canvas.getByRole('textbox')
    await userEvent.clear(field)
    await userEvent.keyboard('0,51234{Enter}')
    await userEvent.tab({ shift: true })
    await userEvent.keyboard('{ArrowLeft}')
    await expect(field).toHaveValue('0.51224')
  },
}

export const RefusedNumber: StoryObj = {
  ...Slider,
  async play({ canvas, userEvent }) {
    const field = canvas.getByRole('textbox')
    await userEvent.clear(field)
    await userEvent.keyboard('often{Enter}')
    await expect(canvas.getByRole('alert')).toHaveTextContent('Expected a number from 0 to 1.')
    await expect(field).toHaveValue('0.0035')
  },
}

const rivers = toggle({ label: 'Rivers', hint: 'Rivers run to the sea.', default: true })

export const Toggle: StoryObj = {
  render: () => <Held control={ToggleControl} schema={rivers} />,
  async play({ canvas, userEvent }) {
    await userEvent.click(canvas.getByText('Rivers'))
    await expect(canvas.getByRole('checkbox')).not.toBeChecked()
  },
}

const shape = choice({
  label: 'Shape',
  hint: 'Where the land ends.',
  default: 'endless',
  options: { endless: 'Endless', island: 'Island' },
})

export const Choice: StoryObj = {
  render: () => <Held control={ChoiceControl<'endless' | 'island'>} schema={shape} />,
  async play({ canvas, userEvent }) {
    await userEvent.selectOptions(canvas.getByRole('combobox'), 'Island')
    await expect(canvas.getByRole('combobox')).toHaveValue('island')
  },
}

const name = text({ label: 'Name', hint: 'What the biome is called.', default: 'Meadow', maxLength: 20 })

export const Text: StoryObj = {
  render: () => <Held control={TextControl} schema={name} />,
  async play({ canvas, userEvent }) {
    const field = canvas.getByRole('textbox')
    await userEvent.type(field, 'land{Enter}s{Escape}')
    await expect(field).toHaveValue('Meadowland')
  },
}

const profile = curve({
  label: 'Profile',
  hint: 'The height of the land, by distance from the coast.',
  default: [
    [0, 0],
    [0.4, 20],
    [1, 100],
  ],
  input: { label: 'Inland', min: 0, max: 1 },
  output: { label: 'Height', min: 0, max: 100 },
})

export const Curve: StoryObj = {
  render: () => <Held control={CurveControl} schema={profile} />,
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
