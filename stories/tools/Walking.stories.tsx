import type { Meta } from '@storybook/react-vite'
import { expect } from 'storybook/test'
import { standing } from '../../src/core/walk/walker.ts'
import { WalkOverlay } from '../../src/ui/walk/WalkOverlay.tsx'
import { controlled, type Story } from '../support/controls.ts'
import { overWorld } from '../support/frames.ts'

const walker = standing([-120.5, 71, 348.5], { yaw: 0, pitch: 0 })

/** What lies over the view during a walk: the crosshair, where the walker is, and how to get the pointer back. */
export default {
  title: 'Tools/Walking',
  component: WalkOverlay,
  ...controlled({ walkPointer: 'locked' }),
  parameters: { frame: overWorld(240), state: { tool: 'walk' } },
} satisfies Meta

function saying(text: RegExp): Story['play'] {
  return ({ canvas }) => expect(canvas.getByRole('region', { name: 'Walking' })).toHaveTextContent(text)
}

export const Default: Story = {
  parameters: { state: { walker } },
  play: saying(/x -121 y 71 z 348 Esc frees/),
}

/** The ground is still being made. */
export const Arriving: Story = {
  args: { walkPointer: 'free' },
  play: saying(/Finding ground.*Click to look/),
}

/** The browser would not capture the pointer. */
export const WithoutPointerLock: Story = {
  ...Default,
  args: { walkPointer: 'refused' },
  play: saying(/arrow keys/),
}
