import type { Meta } from '@storybook/react-vite'
import { useState } from 'react'
import { expect } from 'storybook/test'
import type { Cut } from '../../src/core/voxels/cut.ts'
import { CutHandle } from '../../src/ui/inside/CutHandle.tsx'
import { CutPanel } from '../../src/ui/inside/CutPanel.tsx'
import { ViewBanner } from '../../src/ui/inside/ViewBanner.tsx'
import { controlled, type Story } from '../support/controls.ts'
import { CUT } from '../support/fixtures.ts'
import { overWorld, panel } from '../support/frames.ts'
import { stateOf } from '../support/store.ts'

/** Cuts the world open along a plane. The cut stays when its panel is closed. */
export default {
  title: 'Instruments/Cross-section',
  ...controlled({ cut: CUT }),
  parameters: { frame: panel(356) },
  render: () => <CutPanel />,
} satisfies Meta

/** The plane, its place, and the side that is kept. */
export const Default: Story = {
  async play({ canvas, userEvent, loaded }) {
    await userEvent.click(canvas.getByRole('button', { name: 'Keep the south' }))
    await expect(stateOf(loaded).cut).toEqual({ ...CUT, keeps: 'high' })
    await userEvent.click(canvas.getByRole('button', { name: 'Off' }))
    await expect(stateOf(loaded).cut).toBeUndefined()
  },
}

export const Empty: Story = {
  args: { cut: undefined },
  async play({ canvas }) {
    await expect(canvas.getByText('Choose a plane to cut the world open.')).toBeVisible()
  },
}

function LooseHandle({ cut }: { cut: Cut }) {
  const [at, setAt] = useState(cut.at)
  return <CutHandle cut={{ ...cut, at }} step={[3, 1]} onMove={(to) => setAt(Math.round(to))} />
}

/** It stands on the cut face, and moves by a drag or the arrow keys. */
export const Handle: Story = {
  parameters: { frame: overWorld(100) },
  render: ({ cut = CUT }) => (
    <div style={{ position: 'absolute', left: '50%', top: '50%' }}>
      <LooseHandle key={cut.at} cut={cut} />
    </div>
  ),
  async play({ canvas, userEvent }) {
    await userEvent.tab()
    await userEvent.keyboard('{ArrowUp}{Shift>}{ArrowUp}{/Shift}')
    await expect(canvas.getByRole('slider')).toHaveTextContent('z = 51')
  },
}

/** Says that the view is not the whole world. A click brings that back. */
export const Banner: Story = {
  ...controlled({ part: { octave: 1 } }),
  parameters: { frame: overWorld(140, 560) },
  render: () => <ViewBanner />,
  async play({ canvas, userEvent, loaded }) {
    await userEvent.click(canvas.getByRole('button', { name: /Octave 2 alone/ }))
    await expect(stateOf(loaded)).toMatchObject({ cut: CUT, part: undefined })
  },
}
