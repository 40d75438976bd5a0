/** What a designer does with single villages, and the list of those nearby. */
import { shallow } from 'zustand/shallow'
import { addVillage, nextVillageId, type VillageChoices } from '../core/document/villageChoices.ts'
import { generatedFrom } from '../core/generate/input.ts'
import { areaAround } from '../core/generate/plane.ts'
import { activeShaping } from '../core/generate/shaping/active.ts'
import type { Village } from '../core/generate/villages/village.ts'
import { contains } from '../core/math/geometry.ts'
import { clamp } from '../core/math/scalar.ts'
import { sameValue } from './parameters.ts'
import type { EditorState, EditorStore, Viewpoint } from './store.ts'
import type { ToolFactory } from './tools/tool.ts'
import { distanceOf, headingOf, standingBack } from './viewpoint.ts'

export const MOVE_VILLAGE_GESTURE = 'move village'

export function changeVillages(
  store: EditorStore,
  label: string,
  change: (choices: VillageChoices) => VillageChoices,
  gesture?: string,
): boolean {
  return store.getState().transact({
    label,
    gesture,
    change(document) {
      const villages = change(document.villages)
      return sameValue(villages, document.villages) ? document : { ...document, villages }
    },
  })
}

export function addVillageAt(store: EditorStore, x: number, z: number): void {
  const { history, notify } = store.getState()
  if (!history.document.recipe.villages.enabled) {
    notify('error', 'Villages are switched off. Switch them on in the Villages panel first.')
    return
  }
  const id = nextVillageId(history.document.villages)
  if (changeVillages(store, 'Add a village', (choices) => addVillage(choices, x, z))) {
    store.setState({ selectedVillage: id })
  }
}

export const villageTool: ToolFactory = ({ store }) => ({
  press: ({ ground }) => ground && addVillageAt(store, ground.at[0], ground.at[2]),
})

/** Comes to rest above the village with all of it in view, still facing the same way. */
export function flyToVillage(store: EditorStore, { id, centre, radius }: Village): void {
  const from = store.getState().viewpoint
  const away = Math.max(radius, 30) * 1.3
  const position = standingBack(centre, from ? headingOf(from) : 0, away, away * 0.8)
  store.setState({ selectedVillage: id, destination: { position, target: centre } })
}

function blocksAway({ source: [x, z] }: Village, { target }: Viewpoint): number {
  return Math.hypot(x - target[0], z - target[2])
}

async function findNearby({
  engine,
  viewpoint,
  history,
  selectedVillage,
}: EditorState): Promise<Village[] | undefined> {
  if (!engine || !viewpoint) return undefined
  const [x, , z] = viewpoint.target.map(Math.round)
  const area = areaAround(x, z, Math.round(clamp(distanceOf(viewpoint) * 1.5, 768, 1536)))
  const found = [...(await engine.villages(area))]
  // The village in hand stays in the list, however far off it was put.
  const at = selectedVillage ? history.document.villages[selectedVillage]?.at : undefined
  if (at && !contains(area, ...at) && !found.some(({ id }) => id === selectedVillage)) {
    found.push(...(await engine.villages(areaAround(...at, 16))).filter(({ id }) => id === selectedVillage))
  }
  return found.sort((a, b) => blocksAway(a, viewpoint) - blocksAway(b, viewpoint))
}

/** Keeps `nearbyVillages` up to date, with one question to the engine at a time. Returns how to stop. */
export function watchVillages(store: EditorStore): () => void {
  let asked: readonly unknown[] = []
  let waiting = false

  async function refresh(): Promise<void> {
    const state = store.getState()
    const { document, gesture } = state.history
    // During a slider's drag, the workers' time goes to the picture.
    if (waiting || (gesture !== undefined && gesture !== MOVE_VILLAGE_GESTURE)) return
    const question = [
      state.engine,
      state.viewpoint,
      state.shownRecipe,
      ...(Object.values(generatedFrom(document)) as unknown[]),
      activeShaping(document).key,
      state.status?.failure,
    ]
    if (shallow(question, asked)) return
    asked = question
    waiting = true
    const nearbyVillages = await findNearby(state).finally(() => (waiting = false))
    store.setState({ nearbyVillages })
  }

  void refresh()
  // After the store's other listeners, one of which hands the engine the new document.
  return store.subscribe(() => queueMicrotask(() => void refresh()))
}
