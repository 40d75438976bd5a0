import '../src/ui/theme.css'
import type { Preview } from '@storybook/react-vite'
import { configure } from 'storybook/test'
import { themes } from 'storybook/theming'
import { createDocument } from '../src/core/document/document.ts'
import { PRESETS } from '../src/core/document/presets.ts'
import { EditorContext } from '../src/editor/context.ts'
import { Surveyor } from '../src/editor/instruments/surveyor.ts'
import { createEditorStore, type EditorState } from '../src/editor/store.ts'
import { createWorkerRunner } from '../src/engine/workerRunner.ts'
import { createWorldWorker } from '../src/workers/create.ts'

/** A story's `parameters.editor`. Its play function finds the store in `loaded.store`. */
interface EditorParameters {
  readonly preset?: string
  readonly state?: Partial<EditorState>
}

// A loaded machine can take far longer than the default second to draw a panel.
configure({ asyncUtilTimeout: 30_000 })

const preview: Preview = {
  parameters: {
    a11y: { test: 'error' },
    backgrounds: { disable: true },
    docs: { theme: themes.dark },
  },
  loaders: [
    ({ parameters }) => {
      const { preset = PRESETS[0].id, state }: EditorParameters = parameters.editor ?? {}
      const { recipe } = PRESETS.find(({ id }) => id === preset)!
      return { store: createEditorStore(createDocument(recipe), { qualitySetting: 'low', ...state }) }
    },
  ],
  beforeEach({ loaded }) {
    const surveyor = new Surveyor(loaded.store, () => createWorkerRunner(createWorldWorker()))
    return () => surveyor.close()
  },
  decorators: [
    (Story, { loaded }) => (
      <EditorContext value={loaded.store}>
        <Story />
      </EditorContext>
    ),
  ],
}

export default preview
