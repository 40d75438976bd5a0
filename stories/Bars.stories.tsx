import type { Meta, StoryObj } from '@storybook/react-vite'
import { expect, fn } from 'storybook/test'
import { PRESETS } from '../src/core/document/presets.ts'
import type { EditorState } from '../src/editor/store.ts'
import { SideBar } from '../src/ui/bars/SideBar.tsx'
import { StatusBar } from '../src/ui/bars/StatusBar.tsx'
import { TopBar } from '../src/ui/bars/TopBar.tsx'
import { Failure } from '../src/ui/overlays/Failure.tsx'
import { Notices } from '../src/ui/overlays/Notices.tsx'
import { Statistics } from '../src/ui/overlays/Statistics.tsx'

const state: Partial<EditorState> = {
  hover: { at: [-120, 71, 348], block: 'Grass block', biome: 'Birch forest' },
  frame: { drawCalls: 96, quads: 212_400, milliseconds: 4.2 },
  status: {
    busy: true,
    progress: 0.625,
    queue: 45,
    workers: 4,
    tiles: 120,
    chunks: 784,
    quads: 530_000,
    meshBytes: 8_480_000,
    voxelBytes: 14_100_000,
  },
  notices: [
    { id: -1, level: 'info', text: '"Harbour" is a new project.' },
    { id: -2, level: 'error', text: 'Could not open notes.txt. It is not a Worldwright project.' },
  ],
}

export default {
  title: 'Bars and overlays',
  parameters: { layout: 'fullscreen', editor: { state } },
  decorators: [(Story) => <div style={{ position: 'relative', height: 520 }}>{Story()}</div>],
} satisfies Meta

export const Top: StoryObj = {
  render: () => <TopBar />,
  async play({ canvas, userEvent }) {
    const seed = canvas.getByRole('textbox', { name: 'Seed' })
    await userEvent.click(canvas.getByRole('button', { name: 'Roll another world' }))
    await expect(seed).not.toHaveValue(PRESETS[0].recipe.seed)
    await userEvent.click(canvas.getByRole('button', { name: 'Undo' }))
    await expect(seed).toHaveValue(PRESETS[0].recipe.seed)
  },
}

export const Presets: StoryObj = {
  render: () => <TopBar />,
  async play({ canvas, userEvent }) {
    await userEvent.click(canvas.getByRole('button', { name: 'Presets' }))
    await expect(await canvas.findByRole('button', { current: true })).toHaveAccessibleName(PRESETS[0].name)
  },
}

export const Side: StoryObj = {
  render: () => <SideBar />,
  async play({ canvas, userEvent, loaded }) {
    await userEvent.click(canvas.getByRole('button', { name: 'Break' }))
    await expect(loaded.store.getState().tool).toBe('break')
  },
}

export const Status: StoryObj = {
  render: () => <StatusBar />,
  async play({ canvas, canvasElement }) {
    await expect(canvasElement).toHaveTextContent('x -120 y 71 z 348 Grass block Birch forest')
    await expect(canvas.getByRole('progressbar')).toHaveValue(62)
  },
}

export const StatisticsOverlay: StoryObj = {
  render: () => <Statistics />,
  async play({ canvas }) {
    await expect(canvas.getByText('Mesh memory').nextElementSibling).toHaveTextContent('8.5 MB')
  },
}

export const Notice: StoryObj = {
  render: () => <Notices />,
  async play({ canvas }) {
    await expect(canvas.getByRole('alert')).toHaveTextContent('notes.txt')
  },
}

const retry = fn()

export const Failed: StoryObj = {
  render: () => (
    <Failure title="The world cannot be drawn" reason={new Error('A worker stopped.')} onRetry={retry} />
  ),
  async play({ canvas, userEvent }) {
    await userEvent.click(canvas.getByRole('button', { name: 'Try again' }))
    await expect(retry).toHaveBeenCalledOnce()
  },
}
