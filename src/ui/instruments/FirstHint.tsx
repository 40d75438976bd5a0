import { Check } from 'lucide-react'
import type { JSX } from 'react'
import { useEditorStore } from '../../editor/context.ts'
import { Button } from '../Button.tsx'
import styles from './instruments.module.css'

/** A newcomer's first pointer. Once dismissed, it stays away in this browser. */
export function FirstHint(): JSX.Element {
  const store = useEditorStore()
  return (
    <div role="note" aria-label="Hint" className={styles.hint}>
      <p>
        <b>Drag to look. Move any slider.</b> The instruments above show why the world looks as it does.
      </p>
      <Button icon={Check} look="filled" label="Got it" onClick={() => store.setState({ showHint: false })} />
    </div>
  )
}
