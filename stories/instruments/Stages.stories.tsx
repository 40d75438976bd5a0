import type { Meta } from '@storybook/react-vite'
import { useEffect, useRef, type JSX } from 'react'
import { expect } from 'storybook/test'
import { createDocument } from '../../src/core/document/document.ts'
import { PRESETS } from '../../src/core/document/presets.ts'
import { Generator } from '../../src/core/generate/generator.ts'
import { areaAround } from '../../src/core/generate/plane.ts'
import { useEditor } from '../../src/editor/context.ts'
import { paintPlanning } from '../../src/ui/inside/paintPlanning.ts'
import { StagesPanel } from '../../src/ui/inside/StagesPanel.tsx'
import { VillageReplay } from '../../src/ui/inside/VillageReplay.tsx'
import { controlled, type Story } from '../support/controls.ts'
import { panel } from '../support/frames.ts'
import { BUSY, FAILED } from '../support/queries.ts'
import { stateOf } from '../support/store.ts'

const SUBJECT = { generator: new Generator(), input: createDocument(PRESETS[0].recipe) }

/** The world built step by step, or the planning of one village. */
export default {
  title: 'Instruments/Stages',
  ...controlled({ preset: PRESETS[0].id }),
  parameters: { frame: panel(760) },
} satisfies Meta

/** The world, one step at a time. */
export const Default: Story = {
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
export const Replay: Story = {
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

/** The village has been deleted since it was chosen. */
export const Empty: Story = {
  args: { preset: 'first-steps' },
  render: () => <VillageReplay source={[0, 0]} />,
  async play({ canvas }) {
    await expect(canvas.getByRole('status')).toHaveTextContent('Recording the planner…')
    await expect(await canvas.findByText(/No village stands there now/)).toBeVisible()
  },
}

export const Busy: Story = {
  ...BUSY,
  render: Empty.render,
  play: ({ canvas }) => expect(canvas.getByRole('status')).toHaveTextContent('Recording the planner…'),
}

export const Failed: Story = { ...FAILED, render: Empty.render }
