import { Download, Trash2 } from 'lucide-react'
import { useEffect, useState, type JSX } from 'react'
import { Button } from '../ui/Button.tsx'
import { downloadProject } from '../ui/files.ts'
import styles from './OtherWork.module.css'
import type { StoredWork } from './shelf.ts'
import type { Keeping } from './startEditor.ts'

const WHEN = { dateStyle: 'medium', timeStyle: 'short' } as const

/** The work stored under other addresses, so that none is ever out of reach. */
export function OtherWork({ shelf, slot }: Keeping): JSX.Element | undefined {
  const [stored, setStored] = useState<readonly StoredWork[]>([])
  useEffect(() => void shelf.list().then(setStored), [shelf])

  const others = stored.filter((work) => work.slot !== slot && (work.revision || work.unreadable))
  if (others.length === 0) return undefined

  const forget = async (work: StoredWork): Promise<void> => {
    if (!confirm(`Delete the stored world "${work.seed}"? This cannot be undone.`)) return
    await shelf.remove(work.slot)
    setStored(await shelf.list())
  }

  return (
    <section className={styles.otherWork}>
      <h2>Other work in this browser</h2>
      <ul>
        {others.map((work) => (
          <li key={work.slot}>
            {work.unreadable ? (
              <span>{work.seed} (could not be read)</span>
            ) : (
              <a href={`?${work.slot}`}>{work.seed || 'No seed'}</a>
            )}
            <small>{new Date(work.savedAt).toLocaleString(undefined, WHEN)}</small>
            <Button
              icon={Download}
              look="small"
              label={`Download ${work.seed}`}
              onClick={() => downloadProject(work.seed, work.text)}
            />
            <Button
              icon={Trash2}
              look="small"
              label={`Delete ${work.seed}`}
              onClick={() => void forget(work)}
            />
          </li>
        ))}
      </ul>
    </section>
  )
}
