/** Storybook's controls. Most components read the editor's store, so their controls set its state. */
import type { ArgTypes, StoryObj } from '@storybook/react-vite'
import { PRESETS } from '../../src/core/document/presets.ts'
import { LAYERS } from '../../src/editor/instruments/scales.ts'
import type { EditorState } from '../../src/editor/store.ts'
import { FORMATS } from '../../src/exports/formats.ts'
import { INSTRUMENTS } from '../../src/ui/instruments/table.ts'
import { TOOLS } from '../../src/ui/tools/table.ts'

export type Control = Partial<ArgTypes[string]>

export function range(min: number, max: number, step: number, description?: string): Control {
  return { control: { type: 'range', min, max, step }, description }
}

/** One of a table's keys, shown by its label. */
export function oneOf(
  table: Readonly<Record<string, string | { label: string }>>,
  description?: string,
): Control {
  const labels = Object.entries(table).map(([key, row]) => [key, typeof row === 'string' ? row : row.label])
  return {
    control: { type: 'select', labels: Object.fromEntries(labels) },
    options: Object.keys(table),
    description,
  }
}

const among = (options: readonly string[], description: string): Control => ({
  control: 'radio',
  options,
  description,
})
const toggle = (description: string): Control => ({ control: 'boolean', description })
const text = (description: string): Control => ({ control: 'text', description })
const data = (description: string): Control => ({ control: 'object', description })

export const PRESET = oneOf(Object.fromEntries(PRESETS.map(({ id, name }) => [id, name])), 'The open world.')

const STATE_CONTROLS = {
  tool: oneOf(TOOLS, 'The tool in use.'),
  block: text('The block state in hand.'),
  hotbar: data('The nine block states.'),
  build: data('The settings of the block tools.'),
  selection: data('The selected box. Its far corner is excluded.'),
  hideEdits: toggle('The bare generator is shown.'),
  landBrushSize: range(4, 320, 1, 'In blocks.'),
  linesErase: toggle('The Road and River tools remove.'),
  hover: data('What lies under the pointer.'),
  status: data('How far the engine has come.'),
  frame: data('What the last frame cost.'),
  notices: data('Each has a level, "info" or "error", and a text.'),
  qualitySetting: among(['auto', 'low', 'medium', 'high'], 'How much is drawn.'),
  showPanels: toggle('The side panels are shown.'),
  showStats: toggle('The statistics are shown.'),
  showMinimap: toggle('The minimap is shown.'),
  showHint: toggle("The newcomer's hint has not been dismissed."),
  instrument: oneOf(INSTRUMENTS, 'The one that is open.'),
  layer: oneOf(LAYERS, 'What the land is coloured by.'),
  cut: data('The cutting plane. Its axis is 0, 1 or 2 for x, y or z.'),
  part: data('The step or the octave that is shown in place of the world.'),
  heldSpot: data('The block that the inspector stays on.'),
  viewpoint: data('Where the camera rests.'),
  nearbyVillages: data('The villages round the view.'),
  walkPointer: among(['free', 'locked', 'refused'], 'Whether the browser has captured the pointer.'),
  project: data('The open project.'),
  saving: among(['saved', 'saving', 'failed'], 'Whether the browser holds the latest work.'),
  readingHeightmap: text('The name of the file that is being read.'),
  exportFormat: oneOf({ ...FORMATS, picture: 'Picture' }, 'What is exported.'),
  exportArea: data('Its far edges are excluded.'),
} satisfies { [Key in keyof EditorState]?: Control }

export type StateArgs = Partial<Pick<EditorState, keyof typeof STATE_CONTROLS>> & { preset?: string }

export type Story = StoryObj<StateArgs>

/** The args of a story, with a control for each. */
export function controlled(args: StateArgs): { args: StateArgs; argTypes: Record<string, Control> } {
  const controls: Record<string, Control> = { ...STATE_CONTROLS, preset: PRESET }
  return { args, argTypes: Object.fromEntries(Object.keys(args).map((name) => [name, controls[name]])) }
}

/** Those of a story's args that are the editor's state. */
export function stateIn(args: object): Partial<EditorState> {
  return Object.fromEntries(Object.entries(args).filter(([name]) => name in STATE_CONTROLS))
}
