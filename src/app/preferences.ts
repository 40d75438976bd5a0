/** Display settings and the hotbar belong to the computer, so they are kept apart from any project. */
import { z } from 'zod'
import { parseState } from '../core/blocks/state.ts'
import type { EditorState, EditorStore } from '../editor/store.ts'
import { QUALITIES } from '../engine/quality.ts'

const KEY = 'worldwright.preferences'

const blockState = z.string().refine((text) => parseState(text))

const schema = z
  .object({
    qualitySetting: z.enum([...QUALITIES, 'auto']),
    animate: z.boolean(),
    showStats: z.boolean(),
    showMarkers: z.boolean(),
    showMinimap: z.boolean(),
    showHint: z.boolean(),
    hotbar: z.array(blockState).length(9),
    block: blockState,
  })
  .partial()

export function readPreferences(): Partial<EditorState> {
  try {
    return schema.parse(JSON.parse(localStorage.getItem(KEY) ?? '{}'))
  } catch {
    return {}
  }
}

/** Only what the user changes is kept, so a `?quality=` lasts no longer than its address. */
export function keepPreferences(store: EditorStore): void {
  const names = schema.keyof().options
  store.subscribe((state, before) => {
    for (const name of names) {
      if (state[name] === before[name]) continue
      try {
        localStorage.setItem(KEY, JSON.stringify({ ...readPreferences(), [name]: state[name] }))
      } catch {
        // Without storage, the setting lasts for this visit.
      }
    }
  })
}
