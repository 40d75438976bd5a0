import type { Meta, StoryObj } from '@storybook/react-vite'
import { useState } from 'react'
import { expect, waitFor, within } from 'storybook/test'
import { PRESETS } from '../../src/core/document/presets.ts'
import { StagePanel } from '../../src/ui/panels/StagePanel.tsx'
import { STAGES, type StageName } from '../../src/ui/panels/stages.ts'
import { PRESET, type StateArgs } from '../support/controls.ts'
import { documentOf, stateOf } from '../support/store.ts'

interface Args extends StateArgs {
  stage: StageName
}

function Panel({ stage }: Args) {
  const [open, setOpen] = useState(true)
  return <StagePanel stage={stage} open={open} onToggle={(_, next) => setOpen(next)} />
}

/** The settings of one stage, made from the schema. Each change is a step of undo. */
export default {
  title: 'Settings/Stage panel',
  args: { preset: PRESETS[0].id },
  argTypes: { preset: PRESET, stage: { control: 'select', options: STAGES } },
  parameters: { frame: { width: 332, background: 'var(--panel)' } },
  render: (args) => <Panel {...args} />,
} satisfies Meta<Args>

type Story = StoryObj<Args>

export const Water: Story = {
  args: { stage: 'water' },
  async play({ canvas, userEvent, loaded }) {
    const { level } = documentOf(loaded).recipe.water
    const slider = await canvas.findByRole('slider', { name: 'Water level' })
    slider.focus()
    await userEvent.keyboard('{ArrowRight>3/}')
    await expect(documentOf(loaded).recipe.water.level).toBe(level + 3)
    await expect(stateOf(loaded).history.past).toHaveLength(1)
    stateOf(loaded).undo()
    await waitFor(() => expect(slider).toHaveValue(String(level)))
  },
}

export const Terrain: Story = {
  args: { stage: 'terrain' },
  async play({ canvas, userEvent, loaded }) {
    const octaves = () => documentOf(loaded).recipe.terrain.octaves
    const before = octaves()
    await userEvent.click(canvas.getByRole('button', { name: 'Add octave' }))
    await expect(octaves()).toHaveLength(before.length + 1)
    await userEvent.click(canvas.getByRole('button', { name: 'Remove Octave 1' }))
    const first = within(canvas.getByRole('group', { name: 'Octave 1' }))
    await waitFor(() => expect(first.getAllByRole('textbox')[0]).toHaveValue(String(before[1].scale)))
    await userEvent.click(first.getByRole('checkbox'))
    await expect(octaves()[0]).toEqual({ ...before[1], enabled: false })
  },
}

/** Opens every folder, so that each control of the panel is drawn and checked. */
const unfoldAll: Story['play'] = async ({ canvasElement, userEvent }) => {
  const folded = () => canvasElement.querySelector('[aria-expanded=false]')
  for (let folder = folded(); folder; folder = folded()) await userEvent.click(folder)
  await expect(canvasElement.querySelectorAll('[type=range]').length).toBeGreaterThan(3)
}

export const TerrainUnfolded: Story = {
  tags: ['!autodocs'],
  args: { stage: 'terrain' },
  play: unfoldAll,
}

export const Biomes: Story = {
  args: { stage: 'biomes' },
  async play({ canvas, userEvent, loaded }) {
    const list = () => documentOf(loaded).recipe.biomes.list
    const count = list().length
    const folders = () => canvas.queryAllByRole('button', { expanded: false })
    while (!canvas.queryByRole('button', { name: 'Add biome' })) await userEvent.click(folders()[0])
    await userEvent.click(canvas.getByRole('button', { name: 'Add biome' }))
    await userEvent.clear(await canvas.findByRole('textbox', { name: 'Name' }))
    await userEvent.keyboard('<b>Heath</b>{Enter}')
    await expect(list()[count].name).toBe('<b>Heath</b>')
    await expect(canvas.getByRole('button', { name: 'Remove <b>Heath</b>' })).toBeVisible()
  },
}

export const Caves: Story = { args: { stage: 'caves' }, play: unfoldAll }

export const Trees: Story = { args: { stage: 'trees' }, play: unfoldAll }

export const Villages: Story = { args: { stage: 'villages' } }

export const View: Story = {
  args: { stage: 'view' },
  async play({ canvas, userEvent, loaded }) {
    await userEvent.selectOptions(canvas.getByRole('combobox', { name: 'Quality' }), 'High')
    await userEvent.click(canvas.getByRole('checkbox', { name: 'Statistics' }))
    await expect(stateOf(loaded)).toMatchObject({
      qualitySetting: 'high',
      showStats: true,
      history: { past: [] },
    })
  },
}
