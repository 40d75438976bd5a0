import type { JSX } from 'react'
import { useEditor } from '../../editor/context.ts'
import { displaySettings } from './DisplaySettings.tsx'
import { LevaFields } from './LevaFields.tsx'
import styles from './panels.module.css'
import { findSettings } from './search.ts'

const MOST_GROUPS = 24

export function SearchResults({ query }: { readonly query: string }): JSX.Element {
  const recipe = useEditor((state) => state.history.document.recipe)
  const matches = findSettings(recipe, query)
  const display = displaySettings(query)
  return (
    <div className={styles.stageBody}>
      {matches.slice(0, MOST_GROUPS).map(({ path, trail, names }) => (
        <div key={[...path, ...names].join()} role="group" aria-label={trail.join(', ')}>
          <h2 className={styles.trail}>{trail.join(' › ')}</h2>
          <LevaFields path={path} names={names} />
        </div>
      ))}
      {display.length > 0 && <h2 className={styles.trail}>View › This browser</h2>}
      {display}
      <p role="status" className={styles.note}>
        {matches.length + display.length === 0 && `No setting matches “${query}”.`}
        {matches.length > MOST_GROUPS && 'There are more. Add a word to narrow the search.'}
      </p>
    </div>
  )
}
