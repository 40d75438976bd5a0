import type { Meta } from '@storybook/react-vite'
import { expect } from 'storybook/test'
import { InsideMarks } from '../../src/ui/inside/InsideMarks.tsx'
import { VillageMarkers } from '../../src/ui/villages/VillageMarkers.tsx'
import { WorldView } from '../../src/ui/WorldView.tsx'
import { Viewport } from '../../src/viewport/Viewport.tsx'
import { createWorldWorker } from '../../src/workers/create.ts'
import { controlled, type Story } from '../support/controls.ts'
import { ownPage } from '../support/frames.ts'

/**
 * The live picture of the document, with the camera and the tools. It is `aria-busy` until it matches the document.
 * `WorldView` adds all that lies over it, and says so if it fails.
 */
export default {
  title: 'Editor/Viewport',
  ...controlled({ preset: 'first-steps', qualitySetting: 'low', tool: 'look', cut: undefined }),
  parameters: { layout: 'fullscreen', frame: { height: '100vh' }, docs: { story: ownPage(400) } },
} satisfies Meta

/** Drag to look around, and turn the wheel to zoom. Its children are drawn in the world: village markers, and the handle of a cut. */
export const Default: Story = {
  render: () => (
    <Viewport createWorker={createWorldWorker}>
      <VillageMarkers />
      <InsideMarks />
    </Viewport>
  ),
  play: ({ canvas }) => expect(canvas.getByLabelText('World viewport')).toHaveAttribute('aria-busy', 'true'),
}

const createBrokenWorker = () => new Worker('no-such-worker.js', { type: 'module' })

/** A worker cannot be loaded. The document is safe, and the rest of the editor goes on working. */
export const Failed: Story = {
  render: () => <WorldView createWorker={createBrokenWorker} />,
  async play({ canvas }) {
    await expect(await canvas.findByText('The world cannot be drawn')).toBeVisible()
  },
}
