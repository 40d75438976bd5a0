import type { Meta } from '@storybook/react-vite'
import { expect } from 'storybook/test'
import { ProjectButton } from '../../src/ui/keep/ProjectButton.tsx'
import { controlled, type Story } from '../support/controls.ts'
import { panel } from '../support/frames.ts'

/** The open project's name and whether it is saved. It leads to the other projects. */
export default {
  title: 'Projects/Project button',
  component: ProjectButton,
  ...controlled({ project: { id: '', name: 'Harbour town' }, saving: 'saved' }),
  parameters: { frame: panel(300) },
} satisfies Meta

function saying(text: string): Story['play'] {
  return async ({ canvas }) => expect(await canvas.findByText(text)).toBeInTheDocument()
}

export const Saved: Story = { play: saying('Saved') }

/** Only a save that lasts is shown. */
export const Busy: Story = { args: { saving: 'saving' }, play: saying('Saving…') }

export const Failed: Story = { args: { saving: 'failed' }, play: saying('Not saved') }
