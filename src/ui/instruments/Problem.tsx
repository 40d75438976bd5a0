import type { JSX } from 'react'
import { asSentence } from '../../editor/words.ts'
import styles from './instruments.module.css'

/** Says why an instrument has nothing to show, if there is a reason. */
export function Problem({ reason }: { readonly reason: string | undefined }): JSX.Element | undefined {
  if (reason === undefined) return undefined
  return (
    <p role="alert" className={styles.problem}>
      This could not be worked out. {asSentence(reason)} Close it and open it to try again.
    </p>
  )
}
