import { Copy, Download, Mountain, Trash2, X } from 'lucide-react'
import { useMemo, useRef, useState, type JSX } from 'react'
import { showSize } from '../../core/formats/files.ts'
import { toDataUrl } from '../../editor/keep/base64.ts'
import { LONGEST_NAME } from '../../editor/keep/names.ts'
import type { Entry } from '../../editor/keep/shelf.ts'
import { Button } from '../Button.tsx'
import { DraftField } from '../controls/DraftField.tsx'
import styles from './keep.module.css'

interface ProjectCardProps {
  readonly entry: Entry
  /** It is the open project. */
  readonly current: boolean
  readonly onOpen: () => void
  readonly onRename: (name: string) => void
  readonly onDuplicate: () => void
  readonly onDownload: () => void
  readonly onDelete: () => void
}

function showDate(time: number): string {
  const date = new Date(time)
  if (date.toDateString() !== new Date().toDateString())
    return date.toLocaleDateString(undefined, { dateStyle: 'medium' })
  return `Today ${date.toLocaleTimeString(undefined, { timeStyle: 'short' })}`
}

export function ProjectCard({ entry, current, ...on }: ProjectCardProps): JSX.Element {
  const { name, thumbnail, changedAt, bytes } = entry
  const picture = useMemo(() => thumbnail && toDataUrl('image/jpeg', thumbnail), [thumbnail])
  const [asking, setAsking] = useState(false)
  const bin = useRef<HTMLButtonElement>(null)
  const keep = (): void => {
    setAsking(false)
    bin.current?.focus()
  }

  return (
    <li className={styles.card} aria-current={current}>
      <button type="button" aria-label={`Open ${name}`} inert={asking} onClick={on.onOpen}>
        {picture ? <img src={picture} alt="" draggable={false} /> : <Mountain size={32} aria-hidden />}
        {current && <em>Open now</em>}
      </button>
      <DraftField
        aria-label={`Name of ${name}`}
        title="Rename"
        value={name}
        maxLength={LONGEST_NAME}
        onCommit={(text) => text.trim() && on.onRename(text)}
        // Escape drops the typing, and only a second one closes the dialog.
        onKeyDown={(event) =>
          event.key === 'Escape' && event.currentTarget.dataset.typing && event.preventDefault()
        }
      />
      <div>
        <small title={`Changed ${new Date(changedAt).toLocaleString()}`}>
          {showDate(changedAt)} · {showSize(bytes)}
        </small>
        <Button
          icon={Copy}
          look="small"
          label={`Duplicate ${name}`}
          title="Duplicate"
          onClick={on.onDuplicate}
        />
        <Button
          icon={Download}
          look="small"
          label={`Download ${name}`}
          title="Download"
          onClick={on.onDownload}
        />
        <Button
          ref={bin}
          icon={Trash2}
          look="small"
          label={`Delete ${name}`}
          title="Delete"
          onClick={() => setAsking(true)}
        />
      </div>
      {asking && (
        <section
          role="alertdialog"
          aria-label={`Delete ${name}?`}
          onKeyDown={(event) => {
            if (event.key !== 'Escape') return
            event.preventDefault()
            keep()
          }}
        >
          <p>
            <b>Delete this project?</b>
            This cannot be undone.
          </p>
          <span>
            <Button icon={X} look="filled" label="Keep" autoFocus onClick={keep} />
            <Button
              icon={Trash2}
              look="filled"
              label="Delete"
              data-danger
              onClick={() => {
                keep()
                on.onDelete()
              }}
            />
          </span>
        </section>
      )}
    </li>
  )
}
