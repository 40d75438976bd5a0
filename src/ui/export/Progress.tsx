import { X } from 'lucide-react'
import type { JSX } from 'react'
import type { Exporting } from '../../editor/export/state.ts'
import { timeLeft } from '../../exports/progress.ts'
import { Button } from '../Button.tsx'
import styles from './export.module.css'

export function Progress({ fileName, share, startedAt, cancel }: Exporting): JSX.Element {
  return (
    <>
      <div className={styles.progress}>
        <span>
          {Math.floor(share * 100)}% {timeLeft(share, performance.now() - startedAt)}
        </span>
        <progress aria-label={`Exporting ${fileName}`} value={share} />
      </div>
      <Button icon={X} look="filled" label="Cancel" autoFocus onClick={cancel} />
    </>
  )
}
