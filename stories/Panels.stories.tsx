import type { Meta, StoryObj } from '@storybook/react-vite'
import { useState } from 'react'
import { expect, waitFor, within } from 'storybook/test'
import type { Village } from '../src/core/generate/villages/village.ts'
import type { EditorStore } from '../src/editor/store.ts'
import { Dock } from '../src/ui/panels/Dock.tsx'
import { StagePanel } from '../src/ui/panels/StagePanel.tsx'
import type { StageName } from '../src/ui/panels/stages.ts'

function Panel({ stage }: { stage: StageName }) {
  const [open, setOpen] = useState(true)
  return (
    <div style={{ width: 332 }}>
      <StagePanel stage={stage} open={open} onToggle={(_, next) => setOpen(next)} />
    </div>
  )
}

export default { title: 'Panels', component: Panel } satisfies Meta<typeof Panel>
type Story = StoryObj<typeof Panel>

const stateOf = (loaded: Record<string, EditorStore>) => loaded.store.getState()
const documentOf = (loaded: Record<string, EditorStore>) => stateOf(loaded).history.document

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

export const TerrainUnfolded: Story = { args: { stage: 'terrain' }, play: unfoldAll }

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

const hamlet: Village = {
  id: '0,0',
  name: 'Aldermere',
  source: [40, -12],
  centre: [42, 70, -12],
  radius: 48,
  size: 'hamlet',
  style: 'timber',
  trade: 'farming',
  locked: false,
  placed: false,
  buildings: [{ kind: 'cottage', footprint: { x0: 50, z0: 0, x1: 60, z1: 9 }, doors: [[55, 70, 0]] }],
}
const drowned: Village = {
  ...hamlet,
  id: 'added-1',
  name: 'Saltby',
  buildings: [],
  refusal: 'It is under water.',
}

export const Villages: Story = {
  args: { stage: 'villages' },
  parameters: { editor: { state: { nearbyVillages: [hamlet, drowned] } } },
  async play({ canvas, userEvent, loaded }) {
    const press = (name: string) => userEvent.click(canvas.getByRole('button', { name }))
    await expect(canvas.getByText('It is under water.')).toBeVisible()
    await press('Fly to Aldermere')
    await expect(stateOf(loaded).destination).toMatchObject({ target: hamlet.centre })
    await press('Reroll')
    await userEvent.selectOptions(
      within(canvas.getByRole('listitem', { name: 'Aldermere' })).getByRole('combobox'),
      'Stilts',
    )
    await press('Lock')
    await expect(documentOf(loaded).villages['0,0']).toMatchObject({
      roll: 1,
      style: 'stilts',
      at: hamlet.source,
    })
    await press('Delete')
    await expect(documentOf(loaded).villages).toEqual({ '0,0': { deleted: true } })
    await press('Bring back 1 deleted')
    await expect(documentOf(loaded).villages).toEqual({})
  },
}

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

export const Docked: Story = {
  render: () => (
    <div style={{ height: 640 }}>
      <Dock />
    </div>
  ),
}

export const Search: Story = {
  ...Docked,
  async play({ canvas, userEvent }) {
    await userEvent.type(canvas.getByRole('searchbox'), 'river width')
    const results = await canvas.findByRole('group', { name: /^Water, Rivers/ })
    await expect((await within(results).findAllByRole('slider')).length).toBeGreaterThan(0)
    await expect(canvas.queryByRole('slider', { name: 'Water level' })).toBeNull()
    await userEvent.clear(canvas.getByRole('searchbox'))
    await userEvent.paste('quality')
    await canvas.findByText('View › This browser')
    await expect(canvas.getByRole('combobox', { name: 'Quality' })).toHaveValue('low')
  },
}
