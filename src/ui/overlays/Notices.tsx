import { ArrowRight, Info, TriangleAlert, X } from 'lucide-react'
import { useEffect, type JSX } from 'react'
import { useEditor } from '../../editor/context.ts'
import type { Notice } from '../../editor/store.ts'
import { Button } from '../Button.tsx'
import styles from './overlays.module.css'

const INFO_MILLISECONDS = 6000
/** A long text gets the time to read it. */
const MILLISECONDS_PER_LETTER = 60

export function Notices(): JSX.Element {
  const notices = useEditor((state) => state.notices)
  return (
    <div className={styles.notices}>
      {notices.map((notice) => (
        <NoticeCard key={notice.id} {...notice} />
      ))}
    </div>
  )
}

/** An error or an offer stays until it is dismissed. */
function NoticeCard({ id, level, text, offer }: Notice): JSX.Element {
  const dismiss = useEditor((state) => state.dismiss)
  useEffect(() => {
    if (level === 'error' || offer) return
    const timer = setTimeout(
      () => dismiss(id),
      Math.max(INFO_MILLISECONDS, text.length * MILLISECONDS_PER_LETTER),
    )
    return () => clearTimeout(timer)
  }, [dismiss, id, level, offer, text])
  const Icon = level === 'error' ? TriangleAlert : Info
  return (
    <div role={level === 'error' ? 'alert' : 'status'} className={styles.notice}>
      <Icon size={16} aria-hidden />
      <p>{text}</p>
      {offer && (
        <Button
          icon={ArrowRight}
          look="filled"
          label={offer.label}
          onClick={() => {
            dismiss(id)
            offer.run()
          }}
        />
      )}
      <Button icon={X} look="small" label="Dismiss" onClick={() => dismiss(id)} />
    </div>
  )
}
