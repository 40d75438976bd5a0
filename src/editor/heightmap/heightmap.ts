/** Bringing a heightmap in, looking at it and removing it. */
import { transfer, type Remote } from 'comlink'
import type { WorldDocument } from '../../core/document/document.ts'
import { heightmapArea, heightmapOf, withHeightmapSettings } from '../../core/document/heightmap.ts'
import { heightmap } from '../../core/document/recipe/heightmap.ts'
import { withHeightmap, type Imported } from '../../core/formats/fitHeightmap.ts'
import { gridOver } from '../../core/generate/grid.ts'
import { natureStage } from '../../core/generate/land/index.ts'
import { worldBounds } from '../../core/generate/land/settings.ts'
import { inWorker, readForProject } from '../chores.ts'
import type { OpenedFile } from '../imports/open.ts'
import { setParameter } from '../parameters.ts'
import type { EditorStore, Viewpoint } from '../store.ts'
import { generatorOf } from '../terrain/generator.ts'

export const HEIGHTMAP_EXTENSIONS = ['.png', '.r16', '.raw']

/** From farther off, the far side would be lost in the haze. */
const FARTHEST_VIEW = 1100
const PROBES = 16

/** From the south, high enough to clear all of it. */
function viewOfHeightmap(store: EditorStore): Viewpoint {
  const { document } = store.getState().history
  const settings = document.recipe.terrain.heightmap
  const { x0, z0, x1, z1 } = heightmapArea(settings, heightmapOf(document)!)
  const side = Math.max(x1 - x0, z1 - z0, 2 * PROBES)
  const { height } = generatorOf(store.getState())
    .stage(natureStage, document)
    .sample(gridOver({ x0, z0, x1, z1 }, Math.ceil(side / PROBES)))
  const middle = Math.max(height.toSorted()[height.length >> 1], document.recipe.water.level)
  const distance = Math.min(side * 0.8, FARTHEST_VIEW)
  const { x, z } = settings
  const above = Math.max(middle + distance * 0.7, Math.max(...height) + 30)
  return { position: [x - distance * 0.15, above, z + distance], target: [x, middle, z] }
}

export function goToHeightmap(store: EditorStore): void {
  store.setState({ destination: viewOfHeightmap(store) })
}

function isCutOff(document: WorldDocument): boolean {
  const { bounds, heightmap: settings } = document.recipe.terrain
  const world = worldBounds(bounds)
  const { x0, z0, x1, z1 } = heightmapArea(settings, heightmapOf(document)!)
  return world !== undefined && (x0 < world.x0 || z0 < world.z0 || x1 > world.x1 || z1 > world.z1)
}

function reshapesGround({ recipe: { water, caves, villages } }: WorldDocument): boolean {
  return water.rivers.enabled || caves.enabled || villages.enabled
}

function keepGroundExact(store: EditorStore): void {
  store.getState().transact({
    label: 'Switch off rivers, caves and villages',
    change(document) {
      const { recipe } = document
      const water = { ...recipe.water, rivers: { ...recipe.water.rivers, enabled: false } }
      const [caves, villages] = [
        { ...recipe.caves, enabled: false },
        { ...recipe.villages, enabled: false },
      ]
      return { ...document, recipe: { ...recipe, water, caves, villages } }
    },
  })
}

export function layHeightmap(store: EditorStore, imported: Imported, name: string): void {
  const { transact, arrive, notify } = store.getState()
  if (!transact({ label: `Import ${name}`, change: (document) => withHeightmap(document, imported, name) }))
    return
  arrive(viewOfHeightmap(store))
  const { document } = store.getState().history
  if (isCutOff(document))
    notify('info', `${name} is the ground now, but it reaches past the edge of this square world.`, {
      label: 'Make the world endless',
      run: () => void setParameter(store, ['terrain', 'bounds', 'shape'], 'endless'),
    })
  else if (imported.ours && reshapesGround(document))
    notify(
      'info',
      `${name} is the ground now, as it was exported. Rivers, caves and villages still reshape it.`,
      {
        label: 'Switch them off',
        run: () => keepGroundExact(store),
      },
    )
  else notify('info', `${name} is the ground now. Its place, scale and heights are in the Terrain panel.`)
}

export async function openHeightmap(store: EditorStore, { name, bytes }: OpenedFile): Promise<void> {
  const read = (work: Remote<(bytes: Uint8Array, name: string) => Imported>): Promise<Imported> =>
    work(transfer(bytes, [bytes.buffer]), name)
  store.setState({ readingHeightmap: name })
  try {
    const imported = await readForProject(store, () => inWorker(store.getState().createHeightmapWorker, read))
    layHeightmap(store, imported, name)
  } finally {
    store.setState({ readingHeightmap: undefined })
  }
}

export function removeHeightmap(store: EditorStore): void {
  store.getState().transact({
    label: 'Remove the heightmap',
    change: ({ heightmap: _, ...document }) => ({
      ...document,
      recipe: withHeightmapSettings(document.recipe, heightmap.parse({})),
    }),
  })
}
