import type { Meta, StoryObj } from '@storybook/react-vite'
import { expect, waitFor } from 'storybook/test'
import { Playground, type Scene } from './Playground.tsx'
import { stageControls } from './settings.ts'

export default {
  title: 'Playgrounds/Stages',
  tags: ['!autodocs'],
  parameters: { layout: 'fullscreen' },
  args: { laterStages: false },
  argTypes: { laterStages: { name: 'Later stages', description: 'Off stops generation after this stage.' } },
  async play({ canvas }) {
    await waitFor(() => expect(canvas.getByRole<HTMLProgressElement>('progressbar').value).toBeGreaterThan(0))
    await expect(canvas.getByText(/Later stages are left out/)).toBeVisible()
  },
} satisfies Meta

function playground(scene: Scene): StoryObj {
  return {
    ...stageControls(scene.stage),
    render: (args) => <Playground key={scene.stage} scene={scene} args={args} />,
  }
}

const FROM_HIGH_UP = { position: [620, 520, 1150], target: [150, 70, 0] } as const

export const Terrain = playground({ stage: 'terrain', step: 'octaves', destination: FROM_HIGH_UP })
export const Water = playground({ stage: 'water', step: 'rivers', destination: FROM_HIGH_UP })
export const Biomes = playground({ stage: 'biomes', step: 'biomes', destination: FROM_HIGH_UP })
export const Villages = playground({
  stage: 'villages',
  step: 'villages',
  destination: { position: [260, 150, 280], target: [216, 70, 178] },
})
export const Caves = playground({
  stage: 'caves',
  step: 'caves',
  cut: { axis: 2, at: 100, keeps: 'low' },
  destination: { position: [235, 90, 270], target: [200, 15, 100] },
})
export const Trees = playground({ stage: 'trees', step: 'plants' })
