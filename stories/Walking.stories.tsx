import type { Meta, StoryObj } from '@storybook/react-vite'
import { expect } from 'storybook/test'
import { standing } from '../src/core/walk/walker.ts'
import type { EditorState } from '../src/editor/store.ts'
import { WalkOverlay } from '../src/ui/walk/WalkOverlay.tsx'

const walker = standing([-120.5, 71, 348.5], { yaw: 0, pitch: 0 })

export default {
  title: 'Walking',
  component: WalkOverlay,
  parameters: { layout: 'fullscreen' },
  decorators: [
    (Story) => <div style={{ position: 'relative', height: 320, background: '#a9c6e8' }}>{Story()}</div>,
  ],
} satisfies Meta

function showing(state: Partial<EditorState>, text: RegExp): StoryObj {
  return {
    parameters: { editor: { state: { tool: 'walk', ...state } } },
    play: ({ canvas }) => expect(canvas.getByRole('region', { name: 'Walking' })).toHaveTextContent(text),
  }
}

export const Arriving = showing({}, /Finding ground.*Click to look/)
export const PointerLocked = showing({ walker, walkPointer: 'locked' }, /x -121 y 71 z 348 Esc frees/)
export const WithoutPointerLock = showing({ walker, walkPointer: 'refused' }, /arrow keys/)
