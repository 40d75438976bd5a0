import '../src/ui/theme.css'
import type { Preview } from '@storybook/react-vite'
import { lazy, type CSSProperties } from 'react'
import { configure } from 'storybook/test'
import { createDocument } from '../src/core/document/document.ts'
import { presetNamed, PRESETS } from '../src/core/document/presets.ts'
import { EditorContext } from '../src/editor/context.ts'
import { Surveyor } from '../src/editor/instruments/surveyor.ts'
import { createEditorStore, type EditorState } from '../src/editor/store.ts'
import { createLocalRunner, type Runner } from '../src/engine/runner.ts'
import { createWorkerRunner } from '../src/engine/workerRunner.ts'
import { createWorldWorker } from '../src/workers/create.ts'
import { stateIn } from '../stories/support/controls.ts'
import { THEME } from './theme.ts'

/** A story's `parameters`, beyond Storybook's own. */
interface Parameters {
  /** The editor's state, apart from what the story has controls for. */
  readonly state?: Partial<EditorState>
  /** Answers the instruments in the place of a worker. */
  readonly ask?: Runner['ask']
  /** The style of a box round the story. */
  readonly frame?: CSSProperties
}

// A loaded machine can take far longer than the default second to draw a panel.
configure({ asyncUtilTimeout: 60_000 })

/** By story. Each change of a control brings a new store, and the old one's worker must go. */
const surveyors = new Map<string, Surveyor>()

const preview: Preview = {
  tags: ['autodocs'],
  parameters: {
    a11y: { test: 'error' },
    backgrounds: { disable: true },
    controls: { disableSaveFromUI: true },
    docs: { theme: THEME, page: lazy(() => import('./DocsPage.tsx')), canvas: { sourceState: 'none' } },
    options: {
      storySort: {
        order: [
          'Introduction',
          'Galleries',
          ['Presets', 'Biomes', 'Trees', 'Buildings', 'Blocks'],
          'Playgrounds',
          'Editor',
          ['Whole editor', 'Viewport', 'Top bar', 'Side bar', 'Status bar'],
          'Settings',
          'Tools',
          'Instruments',
          'Projects',
          'Export',
          'Controls',
        ],
      },
    },
  },
  loaders: [
    ({ args, parameters }) => {
      const { recipe } = presetNamed(args.preset ?? PRESETS[0].id)
      const state = { qualitySetting: 'low', ...(parameters as Parameters).state, ...stateIn(args) } as const
      return { store: createEditorStore(createDocument(recipe), state) }
    },
  ],
  beforeEach({ id, loaded, parameters }) {
    const { ask } = parameters as Parameters
    const surveyor = new Surveyor(loaded.store, () =>
      ask ? { ...createLocalRunner(), ask } : createWorkerRunner(createWorldWorker()),
    )
    surveyors.get(id)?.close()
    surveyors.set(id, surveyor)
    return () => surveyor.close()
  },
  decorators: [
    (Story, { loaded, parameters }) => (
      <EditorContext value={loaded.store}>
        {/* The class keeps the styles of a page of docs out. */}
        <div className="sb-unstyled" style={{ position: 'relative', ...(parameters as Parameters).frame }}>
          <Story />
        </div>
      </EditorContext>
    ),
  ],
}

export default preview
