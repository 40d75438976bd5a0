/** Handing stamps to the generator. */
import type { Stamp } from '../../core/document/stamps.ts'
import type { StampUse } from '../../core/document/stampUse.ts'
import type { EditorState, EditorStore } from '../store.ts'
import { generatorOf } from '../terrain/generator.ts'

export const FIRST_SHARES = { tree: 0.4, home: 0.4, civic: 1 } as const

/** The names of the rows that are not under the sea, each once. */
export function landBiomes({ history }: EditorState): string[] {
  const rows = history.document.recipe.biomes.list.filter(({ zone }) => zone !== 'sea')
  return [...new Set(rows.map(({ name }) => name))]
}

/** A tree starts in the biome that is in the middle of the view, so that it shows at once. */
export function firstUse(state: EditorState, as: StampUse['as']): StampUse {
  if (as === 'building') return { as, role: 'home', share: FIRST_SHARES.home }
  const [x, , z] = state.viewpoint?.target ?? [0, 0, 0]
  const here = generatorOf(state).biomeAt(state.history.document, x, z)
  const land = landBiomes(state)
  return { as, biomes: land.includes(here) ? [here] : land.slice(0, 1), share: FIRST_SHARES.tree }
}

/** If the stamp cannot be that, a notice says why and nothing changes. */
export function setStampUse(
  store: EditorStore,
  name: string,
  use: StampUse | undefined,
  gesture?: string,
): void {
  const marked = ({ use: _, ...stamp }: Stamp): Stamp => (use ? { ...stamp, use } : stamp)
  store.getState().transact({
    label: use ? `Generate ${name}` : `Stop generating ${name}`,
    gesture,
    change: (document) => ({
      ...document,
      stamps: document.stamps.map((stamp) => (stamp.name === name ? marked(stamp) : stamp)),
    }),
  })
}
