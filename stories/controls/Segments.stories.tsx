import type { Meta, StoryObj } from '@storybook/react-vite'
import { expect, fn } from 'storybook/test'
import { Segments } from '../../src/ui/controls/options.tsx'
import { TOOL_SETTINGS } from '../support/frames.ts'

/** One of a few, all in view. The tools' settings use it. */
export default {
  title: 'Controls/Segments',
  component: Segments,
  args: {
    label: 'Shape',
    value: 'wall',
    options: { line: 'Line', wall: 'Wall', box: 'Box' },
    onChange: fn(),
  },
  parameters: { frame: TOOL_SETTINGS },
} satisfies Meta<typeof Segments>

export const Default: StoryObj<typeof Segments> = {
  async play({ canvas, userEvent, args }) {
    await userEvent.click(canvas.getByRole('button', { name: 'Box' }))
    await expect(args.onChange).toHaveBeenCalledWith('box')
  },
}
