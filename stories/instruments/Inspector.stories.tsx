import type { Meta, StoryObj } from '@storybook/react-vite'
import { expect } from 'storybook/test'
import { createDocument } from '../../src/core/document/document.ts'
import { PRESETS } from '../../src/core/document/presets.ts'
import { Generator } from '../../src/core/generate/generator.ts'
import { inspect } from '../../src/core/inside/inspect.ts'
import { InspectorPanel } from '../../src/ui/inside/InspectorPanel.tsx'
import { Reading } from '../../src/ui/inside/Reading.tsx'
import { controlled, type StateArgs, type Story } from '../support/controls.ts'
import { panel } from '../support/frames.ts'
import { BUSY, FAILED } from '../support/queries.ts'

const SUBJECT = { generator: new Generator(), input: createDocument(PRESETS[0].recipe) }

/** Why a block is where it is: who placed it, what its ground's height is made of, and what chose its biome. */
export default {
  title: 'Instruments/Inspector',
  component: InspectorPanel,
  ...controlled({ heldSpot: { at: [200, -64, 150] } }),
  parameters: { frame: panel(356) },
} satisfies Meta

export const Default: Story = {
  async play({ canvas }) {
    await expect(await canvas.findByRole('heading', { name: /^Bedrock/ })).toBeVisible()
    await expect(canvas.getByRole('row', { name: /^Octave 1/ })).toBeVisible()
  },
}

/** An edit is told apart from what was generated in its place. */
export const EditedBlock: StoryObj<StateArgs & { edit: string }> = {
  args: { edit: 'Bricks' },
  render: ({ heldSpot, edit }) => (
    <Reading inspection={inspect(SUBJECT, heldSpot!)} edit={edit || undefined} />
  ),
  play: ({ canvas }) => expect(canvas.getByText(/You put it there. The generator has bedrock/)).toBeVisible(),
}

export const Empty: Story = {
  args: { heldSpot: undefined },
  async play({ canvas }) {
    await expect(canvas.getByRole('status')).toHaveTextContent('Point at a block')
  },
}

export const Busy: Story = {
  ...BUSY,
  play: ({ canvas }) => expect(canvas.getByRole('status')).toHaveTextContent('Reading the block…'),
}

export const Failed: Story = { ...FAILED }
