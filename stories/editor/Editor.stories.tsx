import type { Meta } from '@storybook/react-vite'
import { expect, waitFor } from 'storybook/test'
import { Editor } from '../../src/ui/Editor.tsx'
import { createExportWorker, createWorldWorker } from '../../src/workers/create.ts'
import { controlled, type Story } from '../support/controls.ts'
import { stateOf } from '../support/store.ts'

/** The whole screen, live. It keeps nothing: projects and the address belong to the app. */
export default {
  title: 'Editor/Whole editor',
  tags: ['!autodocs'],
  component: Editor,
  ...controlled({ preset: 'first-steps', qualitySetting: 'low', showPanels: true }),
  parameters: {
    layout: 'fullscreen',
    state: { createExportWorker },
    controls: { exclude: ['createWorker'] },
  },
  render: () => <Editor createWorker={createWorldWorker} />,
} satisfies Meta

export const FirstSteps: Story = {
  async play({ canvas, loaded }) {
    const viewport = await canvas.findByLabelText('World viewport')
    await waitFor(() => expect(viewport).toHaveAttribute('aria-busy', 'false'))
    await waitFor(() => expect(stateOf(loaded).frame?.quads).toBeGreaterThan(500))
  },
}
