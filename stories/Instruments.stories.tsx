import type { Decorator, Meta, StoryObj } from '@storybook/react-vite'
import { expect, waitFor } from 'storybook/test'
import { PRESETS } from '../src/core/document/presets.ts'
import type { LayerName } from '../src/core/instruments/layers.ts'
import { variation } from '../src/editor/instruments/candidates.ts'
import { LAYERS } from '../src/editor/instruments/scales.ts'
import { keepSnapshot } from '../src/editor/instruments/snapshots.ts'
import { Surveyor } from '../src/editor/instruments/surveyor.ts'
import { setParameter } from '../src/editor/parameters.ts'
import type { EditorStore, Viewpoint } from '../src/editor/store.ts'
import { createLocalRunner, type Runner } from '../src/engine/runner.ts'
import { BiomeChart } from '../src/ui/instruments/biomes/BiomeChart.tsx'
import { Compare } from '../src/ui/instruments/compare/Compare.tsx'
import { Differences } from '../src/ui/instruments/compare/Differences.tsx'
import { Instruments } from '../src/ui/instruments/Instruments.tsx'
import { Layers } from '../src/ui/instruments/layers/Layers.tsx'
import { Legend } from '../src/ui/instruments/layers/Legend.tsx'
import { FullMap } from '../src/ui/instruments/map/FullMap.tsx'
import { Minimap } from '../src/ui/instruments/map/Minimap.tsx'
import { Seeds } from '../src/ui/instruments/seeds/Seeds.tsx'

const viewpoint: Viewpoint = { position: [273, 117, 312], target: [216, 86, 178] }
const camera = { ...viewpoint, fov: 55, aspect: 1.4 }
const storeOf = (loaded: Record<string, unknown>) => loaded.store as EditorStore
const recipeOf = (loaded: Record<string, unknown>) => storeOf(loaded).getState().history.document.recipe
const finished = (root: HTMLElement) =>
  waitFor(() => expect(root.querySelector('[aria-busy=true]')).toBeNull())

const framed: Decorator = (Story, { parameters: { width = 356, height, padding = 12 } }) => (
  <div style={{ position: 'relative', width, height, padding, background: 'var(--panel)' }}>{Story()}</div>
)

/** Puts a worker that answers in this way in the place of the real one. */
function answering(ask: Runner['ask']): StoryObj['beforeEach'] {
  return ({ loaded }) => {
    const surveyor = new Surveyor(storeOf(loaded), () => ({ ...createLocalRunner(), ask }))
    return () => surveyor.close()
  }
}

const BUSY: StoryObj = {
  beforeEach: answering(() => new Promise(() => undefined)),
  play: ({ canvasElement }) => expect(canvasElement.querySelector('[aria-busy=true]')).not.toBeNull(),
}

const FAILED: StoryObj = {
  beforeEach: answering(() => Promise.reject(new Error('The worker ran out of memory.'))),
  async play({ canvas }) {
    await expect((await canvas.findAllByText(/ran out of memory/))[0]).toBeVisible()
  },
}

/** The map, the layers, the biome chart, the seed browser and the snapshots. All but the legends ask a real worker. */
export default {
  title: 'Instruments',
  parameters: { editor: { state: { viewpoint, camera } } },
  decorators: [framed],
} satisfies Meta

/** All that a newcomer sees of the instruments. Opening one puts the hint away. */
export const Rail: StoryObj = {
  parameters: { width: 760, height: 440 },
  render: () => <Instruments />,
  async play({ canvas, userEvent }) {
    await expect(canvas.getByRole('note')).toBeVisible()
    await userEvent.click(canvas.getByRole('button', { name: 'Layers' }))
    await userEvent.click(await canvas.findByRole('button', { name: 'Humidity' }))
    await userEvent.keyboard('{Escape}')
    await expect(await canvas.findByRole('group', { name: 'Legend' })).toHaveTextContent('Humidity')
    await expect(canvas.queryByRole('note')).toBeNull()
  },
}

/** Drag to pan, turn the wheel to zoom, and click to fly. The dashed square is the export area. */
export const Map: StoryObj = {
  parameters: {
    width: 520,
    height: 360,
    padding: 0,
    editor: { state: { exportArea: { x0: -300, z0: -100, x1: 100, z1: 300 } } },
  },
  render: () => <FullMap />,
  async play({ canvas, canvasElement, userEvent, loaded }) {
    await expect(await canvas.findByText(/^y \d+ · Plains/)).toBeVisible()
    await finished(canvasElement)
    await userEvent.keyboard('{ArrowLeft}{Enter}')
    await expect(storeOf(loaded).getState().destination).toMatchObject({
      target: [24, expect.any(Number), 178],
    })
  },
}
export const MapBusy: StoryObj = { ...Map, ...BUSY }
export const MapFailed: StoryObj = { ...Map, ...FAILED }

/** Follows the camera. Its buttons show under the pointer or the keyboard. */
export const SmallMap: StoryObj = {
  name: 'Minimap',
  parameters: { width: 208 },
  render: () => <Minimap />,
  async play({ canvas, canvasElement }) {
    await finished(canvasElement)
    const context = (canvas.getByRole('img') as HTMLCanvasElement).getContext('2d')!
    const isSea = () => {
      const [red, , blue] = context.getImageData(
        context.canvas.width - 8,
        context.canvas.height - 30,
        1,
        1,
      ).data
      return blue > red + 60
    }
    await waitFor(() => expect(isSea()).toBe(true))
  },
}
export const MinimapFailed: StoryObj = { ...SmallMap, ...FAILED }

/** What the map and the terrain are coloured by. */
export const LayerChoice: StoryObj = {
  name: 'Layers',
  render: () => <Layers />,
  async play({ canvas, userEvent, loaded }) {
    await userEvent.click(canvas.getByRole('button', { name: 'Biome' }))
    await userEvent.click(canvas.getByRole('button', { name: 'Desert' }))
    await expect(storeOf(loaded).getState()).toMatchObject({ layer: 'biome', spotlight: 'Desert' })
  },
}

/** What a layer's colours mean. */
export const Legends: StoryObj<{ layer: LayerName }> = {
  args: { layer: 'villages' },
  argTypes: { layer: { control: 'select', options: Object.keys(LAYERS) } },
  render: ({ layer }) => <Legend layer={layer} />,
}

/** Every line is a slider. The dots are the land in view. */
export const Chart: StoryObj = {
  render: () => <BiomeChart />,
  async play({ canvas, userEvent, loaded }) {
    const { textContent: before } = await canvas.findByText(/is dry land/)
    canvas.getByRole('slider', { name: 'Waterline' }).focus()
    await userEvent.keyboard('{PageUp}')
    await expect(recipeOf(loaded).water.level).toBe(73)
    await waitFor(() =>
      expect(parseInt(canvas.getByText(/is dry land/).textContent)).toBeLessThan(parseInt(before)),
    )
  },
}

/** The camera looks past the edge of a bounded world. */
export const ChartEmpty: StoryObj = {
  parameters: {
    editor: { preset: 'first-steps', state: { viewpoint: { position: [900, 50, 0], target: [950, 0, 0] } } },
  },
  render: Chart.render,
  async play({ canvas }) {
    await expect(await canvas.findByText('None of the world lies there.')).toBeVisible()
  },
}
export const ChartBusy: StoryObj = { ...Chart, ...BUSY }
export const ChartFailed: StoryObj = { ...Chart, ...FAILED }

/** Other seeds, or the same one with four settings moved. */
export const SeedBrowser: StoryObj = {
  name: 'Seeds',
  parameters: { editor: { preset: 'survival-island' } },
  render: () => <Seeds />,
  async play({ canvas, canvasElement, userEvent, loaded }) {
    await finished(canvasElement)
    const offers = () => canvas.getAllByRole('button', { name: /% land/ })
    const seeds = offers().map(({ title }) => title)
    await userEvent.click(offers()[4])
    await expect(recipeOf(loaded).seed).toBe(seeds[4])
    await expect(offers().map(({ title }) => title)).toEqual(seeds)
  },
}
export const SeedsBusy: StoryObj = { ...SeedBrowser, ...BUSY }
export const SeedsFailed: StoryObj = { ...SeedBrowser, ...FAILED }

/** Two snapshots. Flipping shows one without changing the project. */
export const Snapshots: StoryObj = {
  name: 'Compare',
  beforeEach({ loaded }) {
    keepSnapshot(storeOf(loaded), 'As it came')
    setParameter(storeOf(loaded), ['water', 'level'], 80)
    keepSnapshot(storeOf(loaded), 'Flooded')
  },
  render: () => <Compare />,
  async play({ canvas, userEvent, loaded }) {
    await userEvent.selectOptions(canvas.getByRole('combobox', { name: 'Side A' }), 'As it came')
    await expect(canvas.getByRole('row', { name: 'Water level 63 80' })).toBeVisible()
    await userEvent.click(canvas.getByRole('button', { name: 'Flip' }))
    await expect(storeOf(loaded).getState().shownRecipe?.water.level).toBe(63)
    await expect(recipeOf(loaded).water.level).toBe(80)
  },
}

export const CompareEmpty: StoryObj = { render: Snapshots.render }

/** What sets a preset apart from a variation of the first. */
export const DifferenceTable: StoryObj<{ preset: string }> = {
  name: 'Differences',
  args: { preset: 'alps' },
  argTypes: { preset: { control: 'select', options: PRESETS.map(({ id }) => id) } },
  render: ({ preset }) => (
    <Differences a={variation(PRESETS[0].recipe, 1)} b={PRESETS.find(({ id }) => id === preset)!.recipe} />
  ),
}
