import type { Meta, StoryObj } from '@storybook/react-vite'
import { expect } from 'storybook/test'
import {
  choice,
  text,
  toggle,
  type ChoiceParam,
  type TextParam,
  type ToggleParam,
} from '../../src/core/document/params.ts'
import { ChoiceControl, TextControl, ToggleControl } from '../../src/ui/controls/simpleControls.tsx'
import { panel } from '../support/frames.ts'
import { Held } from './Held.tsx'

/** The controls of a switch, a choice and a text. A story's controls are its entry in the schema. */
export default { title: 'Controls/Toggle, choice and text', parameters: { frame: panel(320) } } satisfies Meta

export const Toggle: StoryObj<Omit<ToggleParam, 'kind'>> = {
  args: { label: 'Rivers', hint: 'Rivers run to the sea.', default: true },
  render: (spec) => <Held control={ToggleControl} schema={toggle(spec)} />,
  async play({ canvas, userEvent }) {
    await userEvent.click(canvas.getByText('Rivers'))
    await expect(canvas.getByRole('checkbox')).not.toBeChecked()
  },
}

export const Choice: StoryObj<Omit<ChoiceParam, 'kind'>> = {
  args: {
    label: 'Shape',
    hint: 'Where the land ends.',
    default: 'endless',
    options: { endless: 'Endless', island: 'Island' },
  },
  render: (spec) => <Held control={ChoiceControl<string>} schema={choice(spec)} />,
  async play({ canvas, userEvent }) {
    await userEvent.selectOptions(canvas.getByRole('combobox'), 'Island')
    await expect(canvas.getByRole('combobox')).toHaveValue('island')
  },
}

/** Enter takes what was typed, and Escape drops it. */
export const Text: StoryObj<Omit<TextParam, 'kind'>> = {
  args: { label: 'Name', hint: 'What the biome is called.', default: 'Meadow', maxLength: 20 },
  render: (spec) => <Held control={TextControl} schema={text(spec)} />,
  async play({ canvas, userEvent }) {
    const field = canvas.getByRole('textbox')
    await userEvent.type(field, 'land{Enter}s{Escape}')
    await expect(field).toHaveValue('Meadowland')
  },
}
