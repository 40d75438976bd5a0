import { Check, ChevronDown, LoaderCircle, TriangleAlert } from 'lucide-react'
import { useEffect, useState, type JSX } from 'react'
import { useEditor, useEditorStore } from '../../editor/context.ts'
import { tipOf } from '../actions/keys.ts'
import { PROJECTS } from './actions.ts'
import styles from './keep.module.css'

/** Work that is over sooner is not shown, so that the label does not flicker with every click. */
const NOTICEABLE_MILLISECONDS = 400

const STATES = {
  saved: { icon: Check, text: 'Saved', hint: 'All changes are saved in this browser.' },
  working: { icon: LoaderCircle, text: 'Saving…', hint: undefined },
  failed: {
    icon: TriangleAlert,
    text: 'Not saved',
    hint: 'This browser does not hold your latest work. Save it as a file.',
  },
}

function useLasting(active: boolean): boolean {
  const [lasted, setLasted] = useState(false)
  useEffect(() => {
    if (!active) return
    const timer = setTimeout(() => setLasted(true), NOTICEABLE_MILLISECONDS)
    return () => {
      clearTimeout(timer)
      setLasted(false)
    }
  }, [active])
  return active && lasted
}

/** The open project's name and whether it is saved. It leads to the other projects. */
export function ProjectButton(): JSX.Element {
  const store = useEditorStore()
  const name = useEditor((state) => state.project.name)
  const saving = useEditor((state) => state.saving)
  const chore = useEditor((state) => state.chore)
  const working = useLasting(saving === 'saving' || chore !== undefined)
  const state = working ? 'working' : saving === 'failed' ? 'failed' : 'saved'
  const { icon: Icon, text, hint } = STATES[state]
  return (
    <span className={styles.project}>
      <button
        type="button"
        aria-label={`Projects: ${name}`}
        aria-haspopup="dialog"
        title={tipOf(PROJECTS, 'Projects')}
        onClick={() => PROJECTS.run(store)}
      >
        <span>{name}</span>
        <ChevronDown size={13} aria-hidden />
      </button>
      <small data-state={state} title={hint}>
        <Icon size={12} aria-hidden />
        {(working && chore) || text}
      </small>
    </span>
  )
}
