import { ChevronRight } from 'lucide-react'
import { useState, type JSX, type ReactNode } from 'react'
import styles from './panels.module.css'

interface FolderProps {
  readonly title: string
  readonly hint: string
  readonly folded?: boolean
  /** Shown at the end of the title's line. */
  readonly aside?: ReactNode
  readonly children: ReactNode
}

/** What is folded away is not mounted, so it costs nothing during a drag. */
export function Folder({ title, hint, folded = false, aside, children }: FolderProps): JSX.Element {
  const [open, setOpen] = useState(!folded)
  return (
    <div role="group" aria-label={title} className={styles.folder}>
      <div className={styles.folderHead} data-label={title} data-hint={hint}>
        <button type="button" aria-expanded={open} aria-description={hint} onClick={() => setOpen(!open)}>
          <ChevronRight size={13} className={styles.chevron} aria-hidden />
          <span>{title}</span>
        </button>
        {aside}
      </div>
      {open && <div className={styles.folderBody}>{children}</div>}
    </div>
  )
}
