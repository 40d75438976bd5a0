import { X } from 'lucide-react'
import type { JSX } from 'react'
import { STEPS } from '../../core/inside/parts.ts'
import { useEditor, useEditorStore } from '../../editor/context.ts'
import { endCut } from '../../editor/inside/cut.ts'
import { showWhole } from '../../editor/inside/parts.ts'
import { showRecipe } from '../../editor/instruments/snapshots.ts'
import styles from './ViewBanner.module.css'
import { placeOfCut } from './words.ts'

/** Says that the viewport does not show the whole world, and ends that. */
export function ViewBanner(): JSX.Element | null {
  const store = useEditorStore()
  const cut = useEditor((state) => state.cut)
  const part = useEditor((state) => state.part)
  const snapshot = useEditor((state) => state.shownRecipe !== undefined)
  if (!cut && !part && !snapshot) return null
  return (
    <div className={styles.banner} data-framed={part !== undefined || snapshot}>
      {snapshot && (
        <button type="button" title="Show your current settings" onClick={() => showRecipe(store, undefined)}>
          <b>A snapshot</b>
          Back to now
          <X size={13} aria-hidden />
        </button>
      )}
      {part && (
        <button type="button" title="Show the whole world (Esc)" onClick={() => showWhole(store)}>
          <b>
            {'octave' in part ? `Octave ${part.octave + 1} alone` : `Built up to: ${STEPS[part.step].label}`}
          </b>
          Show all
          <X size={13} aria-hidden />
        </button>
      )}
      {cut && (
        <button type="button" title="End the cross-section (Shift+C)" onClick={() => endCut(store)}>
          <b>Cut at {placeOfCut(cut)}</b>
          End the cut
          <X size={13} aria-hidden />
        </button>
      )}
    </div>
  )
}
