import { useEffect, useState, type JSX, type RefObject } from 'react'
import styles from './Dock.module.css'

/** Shows the `data-hint` of whatever is pointed at or focused inside an element. */
export function HintBox({ within }: { readonly within: RefObject<HTMLElement | null> }): JSX.Element {
  const [label, setLabel] = useState<string>()
  const [hint, setHint] = useState('Point at a setting to read what it does.')

  useEffect(() => {
    const show = ({ target }: Event): void => {
      const data = (target as Element).closest<HTMLElement>('[data-hint]')?.dataset
      if (!data?.hint) return
      setLabel(data.label)
      setHint(data.hint)
    }
    const listening = new AbortController()
    within.current?.addEventListener('pointerover', show, listening)
    within.current?.addEventListener('focusin', show, listening)
    return () => listening.abort()
  }, [within])

  return (
    <p className={styles.hint}>
      {label && <b>{label}. </b>}
      {hint}
    </p>
  )
}
