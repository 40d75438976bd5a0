import type { Meta, StoryObj } from '@storybook/react-vite'
import { useEffect, useRef, useState, type JSX } from 'react'
import { expect, waitFor } from 'storybook/test'
import { createDocument } from '../src/core/document/document.ts'
import { PRESETS } from '../src/core/document/presets.ts'
import { Generator } from '../src/core/generate/generator.ts'
import { areaAround } from '../src/core/generate/villages/lattice.ts'
import { inspect } from '../src/core/inside/inspect.ts'
import type { Cut } from '../src/core/voxels/cut.ts'
import { useEditor } from '../src/editor/context.ts'
import { Surveyor } from '../src/editor/instruments/surveyor.ts'
import type { EditorStore } from '../src/editor/store.ts'
import { createLocalRunner } from '../src/engine/runner.ts'
import { CutHandle } from '../src/ui/inside/CutHandle.tsx'
import { CutPanel } from '../src/ui/inside/CutPanel.tsx'
import { InspectorPanel } from '../src/ui/inside/InspectorPanel.tsx'
import { OctaveProfiles } from '../src/ui/inside/OctaveProfiles.tsx'
import { paintPlanning } from '../src/ui/inside/paintPlanning.ts'
import { Reading } from '../src/ui/inside/Reading.tsx'
import { StagesPanel } from '../src/ui/inside/StagesPanel.tsx'
import { ViewBanner } from '../src/ui/inside/ViewBanner.tsx'
import { VillageReplay } from '../src/ui/inside/VillageReplay.tsx'

const SUBJECT = { generator: new Generator(), input: createDocument(PRESETS[0].recipe) }
const CUT: Cut = { axis: 2, at: 40, keeps: 'low' }
const stateOf = (loaded: Record<string, unknown>) => (loaded.store as EditorStore).getState()

/** Gives a story a worker that answers every query in one way. */
function answering(ask: () => Promise<never>): StoryObj['beforeEach'] {
  return ({ loaded }) => {
    const surveyor = new Surveyor(loaded.store, () => ({ ...createLocalRunner(), ask }))
    return () => surveyor.close()
  }
}

export default {
  title: 'Looking inside',
  parameters: {
    docs: {
      description: {
        component: 'The cross-section, the inspector, the octaves and the stages. Each asks a real worker.',
      },
    },
  },
  decorators: [
    (Story, { parameters }) => (
      <div
        style={{
          position: 'relative',
          width: parameters.width ?? 356,
          padding: 12,
          background: 'var(--panel)',
        }}
      >
        {Story()}
      </div>
    ),
  ],
} satisfies Meta

/** The plane, its place, and the side that is kept. */
export const CrossSection: StoryObj = {
  parameters: { editor: { state: { cut: CUT } } },
  render: () => <CutPanel />,
  async play({ canvas, userEvent, loaded }) {
    await userEvent.click(canvas.getByRole('button', { name: 'Keep the south' }))
    await expect(stateOf(loaded).cut).toEqual({ ...CUT, keeps: 'high' })
    await userEvent.click(canvas.getByRole('button', { name: 'Off' }))
    await expect(stateOf(loaded).cut).toBeUndefined()
  },
}

export const NoCut: StoryObj = {
  render: () => <CutPanel />,
  async play({ canvas }) {
    await expect(canvas.getByText('Choose a plane to cut the world open.')).toBeVisible()
  },
}

function LooseHandle({ axis }: Pick<Cut, 'axis'>): JSX.Element {
  const [at, setAt] = useState(CUT.at)
  return <CutHandle cut={{ ...CUT, axis, at }} step={[3, 1]} onMove={(to) => setAt(Math.round(to))} />
}

/** It stands on the cut face, and moves by a drag or the arrow keys. */
export const Handle: StoryObj<Pick<Cut, 'axis'>> = {
  args: { axis: CUT.axis },
  argTypes: { axis: { control: 'inline-radio', options: [0, 1, 2] } },
  render: (args) => <LooseHandle {...args} />,
  async play({ canvas, userEvent }) {
    await userEvent.tab()
    await userEvent.keyboard('{ArrowUp}{Shift>}{ArrowUp}{/Shift}')
    await expect(canvas.getByRole('slider')).toHaveTextContent('z = 51')
  },
}

/** Says that the view is not the whole world. A click brings that back. */
export const Banner: StoryObj = {
  parameters: { editor: { state: { cut: CUT, part: { octave: 1 } } } },
  render: () => (
    <div style={{ height: 70 }}>
      <ViewBanner />
    </div>
  ),
  async play({ canvas, userEvent, loaded }) {
    await userEvent.click(canvas.getByRole('button', { name: /Octave 2 alone/ }))
    await expect(stateOf(loaded)).toMatchObject({ cut: CUT, part: undefined })
  },
}

/** The stage, the height and the biome of one block. */
export const Inspector: StoryObj = {
  parameters: { editor: { state: { heldSpot: { at: [200, -64, 150] } } } },
  render: () => <InspectorPanel />,
  async play({ canvas }) {
    await expect(await canvas.findByRole('heading', { name: /^Bedrock/ })).toBeVisible()
    await expect(canvas.getByRole('row', { name: /^Octave 1/ })).toBeVisible()
  },
}

export const NothingToInspect: StoryObj = {
  render: () => <InspectorPanel />,
  async play({ canvas }) {
    await expect(canvas.getByRole('status')).toHaveTextContent('Point at a block')
  },
}

export const InspectorBusy: StoryObj = {
  ...Inspector,
  beforeEach: answering(() => new Promise(() => undefined)),
  async play({ canvas }) {
    await expect(canvas.getByRole('status')).toHaveTextContent('Reading the block…')
  },
}

export const InspectorFailed: StoryObj = {
  ...Inspector,
  beforeEach: answering(() => Promise.reject(new Error('out of memory'))),
  async play({ canvas }) {
    await expect(await canvas.findByRole('alert')).toHaveTextContent('out of memory')
  },
}

/** An edit is told apart from what was generated in its place. */
export const EditedBlock: StoryObj<{ x: number; y: number; z: number; edit: string }> = {
  args: { x: 200, y: -64, z: 150, edit: 'Bricks' },
  render: ({ x, y, z, edit }) => (
    <Reading inspection={inspect(SUBJECT, { at: [x, y, z] })} edit={edit || undefined} />
  ),
  async play({ canvas }) {
    await expect(canvas.getByText(/You put it there. The generator has bedrock/)).toBeVisible()
  },
}

/** The profiles of the octaves above their sum. */
export const Octaves: StoryObj = {
  render: () => <OctaveProfiles />,
  async play({ canvas, userEvent, loaded }) {
    await waitFor(() => expect(canvas.getByRole('list')).toHaveAttribute('aria-busy', 'false'))
    await userEvent.click(canvas.getByRole('button', { name: 'Solo octave 2' }))
    await expect(stateOf(loaded).part).toEqual({ octave: 1 })
  },
}

export const OctavesFailed: StoryObj = { ...InspectorFailed, render: Octaves.render }

/** The world, one step at a time. */
export const Stages: StoryObj = {
  parameters: { width: 760 },
  render: () => <StagesPanel />,
  async play({ canvas, userEvent, loaded }) {
    await userEvent.click(canvas.getByRole('button', { name: 'Rivers' }))
    await expect(canvas.getByRole('slider', { name: 'Stage' })).toHaveAttribute('aria-valuetext', 'Rivers')
    await expect(stateOf(loaded).part).toEqual({ step: 'rivers' })
  },
}

/** The planning from straight above. In the editor it is drawn over the land. */
function Plan(): JSX.Element {
  const playhead = useEditor((state) => state.playhead)
  const canvas = useRef<HTMLCanvasElement>(null)
  useEffect(() => {
    const context = canvas.current!.getContext('2d')!
    context.reset()
    if (!playhead) return
    const [east, , south] = playhead.recording.source
    paintPlanning(context, playhead, ([x, , z]) => [368 + (x - east) * 2.4, 220 + (z - south) * 2.4])
  }, [playhead])
  return <canvas ref={canvas} width={736} height={440} style={{ background: '#4c7238' }} />
}

/** The planner of a village, replayed from its recording. */
export const Village: StoryObj = {
  parameters: { width: 760 },
  loaders: [() => ({ source: SUBJECT.generator.villages(SUBJECT.input, areaAround(0, 0, 400))[0].source })],
  render: (_, { loaded }) => (
    <>
      <Plan />
      <VillageReplay source={loaded.source} />
    </>
  ),
  async play({ canvas, userEvent }) {
    await userEvent.click(await canvas.findByRole('button', { name: 'A* search' }))
    await expect(canvas.getByText(/A\* seeks/)).toBeVisible()
    await userEvent.click(canvas.getByRole('button', { name: 'Built' }))
    await expect(canvas.getByText(/The plan is done/)).toBeVisible()
    await userEvent.click(canvas.getByRole('button', { name: 'Levelling' }))
    await userEvent.click(canvas.getByRole('button', { name: 'Pause' }))
    await expect(canvas.getByRole('slider')).toHaveAttribute('aria-valuetext', 'Levelling')
  },
}

export const NoVillageThere: StoryObj = {
  parameters: { editor: { preset: 'first-steps' } },
  render: () => <VillageReplay source={[0, 0]} />,
  async play({ canvas }) {
    await expect(canvas.getByRole('status')).toHaveTextContent('Recording the planner…')
    await expect(await canvas.findByText(/No village stands there now/)).toBeVisible()
  },
}
