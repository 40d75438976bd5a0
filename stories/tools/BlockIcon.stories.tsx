import type { Meta, StoryObj } from '@storybook/react-vite'
import { BlockIcon } from '../../src/ui/palette/BlockIcon.tsx'
import { range } from '../support/controls.ts'

/** A picture of any block state, drawn without WebGL when it first scrolls into view. */
export default {
  title: 'Tools/Block icon',
  component: BlockIcon,
  args: { state: 'oak_stairs[facing=east,shape=outer_left]', size: 160 },
  argTypes: { size: range(16, 320, 8) },
} satisfies Meta<typeof BlockIcon>

export const Default: StoryObj<typeof BlockIcon> = {}

/** A block that the catalogue lacks has a stand-in. */
export const Unknown: StoryObj<typeof BlockIcon> = { args: { state: 'workshop:brass_gear' } }
