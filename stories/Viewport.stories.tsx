import type { Meta, StoryObj } from '@storybook/react-vite'
import { expect, waitFor } from 'storybook/test'
import type { EditorStore } from '../src/editor/store.ts'
import { Editor } from '../src/ui/Editor.tsx'
import { Viewport } from '../src/viewport/Viewport.tsx'
import { createWorldWorker } from '../src/workers/create.ts'

const SOFTWARE_RENDERING = { timeout: 150_000 }

export default {
  title: 'Viewport',
  parameters: { layout: 'fullscreen', editor: { preset: 'first-steps' } },
  async play({ canvas, loaded }) {
    const store: EditorStore = loaded.store
    const viewport = await canvas.findByLabelText('World viewport', {}, SOFTWARE_RENDERING)
    await waitFor(() => expect(viewport).toHaveAttribute('aria-busy', 'false'), SOFTWARE_RENDERING)
    await waitFor(() => expect(store.getState().frame?.quads).toBeGreaterThan(500), SOFTWARE_RENDERING)
  },
} satisfies Meta

export const FirstSteps: StoryObj = {
  render: () => (
    <div style={{ height: '100vh' }}>
      <Viewport createWorker={createWorldWorker} />
    </div>
  ),
}

export const WholeEditor: StoryObj = { render: () => <Editor createWorker={createWorldWorker} /> }
