import type { Meta, StoryObj } from '@storybook/react-vite'
import { expect } from 'storybook/test'
import { PerspectiveCamera } from 'three'
import { boxSketch, type Mark, type Tone } from '../../src/editor/tools/sketch.ts'
import { createOverlayStore, flatten, type OverlayStore } from '../../src/viewport/overlay.ts'
import { Sketches } from '../../src/viewport/Sketches.tsx'
import { overWorld } from '../support/frames.ts'

const EYE = [-5, 7, 11] as const
const SIZE = { width: 480, height: 320 }

function overlayOf({ tone, label }: Args): OverlayStore {
  const camera = new PerspectiveCamera(40, SIZE.width / SIZE.height)
  camera.position.set(...EYE)
  camera.lookAt(2, 1.5, 1.5)
  camera.updateMatrixWorld()
  const marks: Mark[] = [
    ...boxSketch([0, 0, 0], [4, 3, 3], EYE, tone, 2),
    { kind: 'dot', at: [2, 3, 1.5], tone },
    { kind: 'label', at: [2, 3, 1.5], text: label, tone },
  ]
  const overlay = createOverlayStore()
  overlay.setState(flatten(marks, camera, SIZE), true)
  return overlay
}

interface Args {
  tone: Tone
  label: string
}

/** The outlines that tools draw. They are an SVG over the canvas, so pointing costs no frame. */
export default {
  title: 'Editor/Sketches',
  args: { tone: 'select', label: '4 × 3 × 3' },
  argTypes: { tone: { control: 'radio', options: ['plain', 'add', 'remove', 'paint', 'select', 'water'] } },
  parameters: { frame: overWorld(SIZE.height, SIZE.width) },
  render: (args) => <Sketches overlay={overlayOf(args)} />,
} satisfies Meta<Args>

export const Box: StoryObj<Args> = {
  play: ({ canvas }) => expect(canvas.getByText('4 × 3 × 3')).toHaveAttribute('data-tone', 'select'),
}
