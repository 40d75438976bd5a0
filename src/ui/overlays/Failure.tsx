import { Download, RotateCw, TriangleAlert } from 'lucide-react'
import type { JSX } from 'react'
import { useEditorStore } from '../../editor/context.ts'
import { saveProject } from '../../editor/keep/saveFile.ts'
import { Button } from '../Button.tsx'
import styles from './overlays.module.css'

interface FailureProps {
  readonly title: string
  /** An Error or a message. */
  readonly reason: unknown
  readonly onRetry: () => void
}

/** Covers its parent. The document is in the store, so it can be saved whatever has failed. */
export function Failure({ title, reason, onRetry }: FailureProps): JSX.Element {
  const store = useEditorStore()
  return (
    <div className={styles.failure}>
      <div role="alert">
        <TriangleAlert size={26} aria-hidden />
        <h2>{title}</h2>
        <p>{reason instanceof Error ? reason.message : String(reason)}</p>
        <p>Your work is not lost.</p>
        <span>
          <Button icon={RotateCw} look="filled" label="Try again" onClick={onRetry} />
          <Button
            icon={Download}
            look="filled"
            label="Download the project"
            onClick={() => void saveProject(store)}
          />
        </span>
      </div>
    </div>
  )
}
