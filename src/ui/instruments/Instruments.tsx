import { X } from 'lucide-react'
import { Suspense, useEffect, useRef, type JSX } from 'react'
import { ErrorBoundary } from 'react-error-boundary'
import { useEditor, useEditorStore } from '../../editor/context.ts'
import type { InstrumentName } from '../../editor/instruments/state.ts'
import { Button } from '../Button.tsx'
import { toggleInstrument } from './actions.ts'
import styles from './instruments.module.css'
import { Problem } from './Problem.tsx'
import { INSTRUMENT_NAMES, INSTRUMENTS } from './table.ts'

/** The rail of instruments, and the one that is open. They lie over the viewport. */
export function Instruments(): JSX.Element {
  const store = useEditorStore()
  const open = useEditor((state) => state.instrument)
  return (
    <>
      <div role="group" aria-label="Instruments" className={styles.rail}>
        {INSTRUMENT_NAMES.map((name) => {
          const { label, hint, icon: Icon } = INSTRUMENTS[name]
          return (
            <button
              key={name}
              type="button"
              aria-pressed={name === open}
              title={hint}
              onClick={() => toggleInstrument(store, name)}
            >
              <Icon size={16} aria-hidden />
              {label}
            </button>
          )
        })}
      </div>
      {open && <Frame key={open} name={open} />}
    </>
  )
}

function Frame({ name }: { readonly name: InstrumentName }): JSX.Element {
  const store = useEditorStore()
  const { label, title = label, hint, panel: Panel, frame = 'side' } = INSTRUMENTS[name]
  const section = useRef<HTMLElement>(null)
  useEffect(() => section.current!.focus({ preventScroll: true }), [])

  function close(): void {
    section.current!.parentElement!.querySelector<HTMLElement>(`.${styles.rail} [aria-pressed=true]`)!.focus()
    store.setState({ instrument: undefined })
  }

  return (
    <section
      ref={section}
      aria-label={title}
      tabIndex={-1}
      className={styles.frame}
      data-frame={frame}
      onKeyDown={(event) => {
        if (event.key !== 'Escape' || event.defaultPrevented) return
        event.preventDefault()
        if (!store.getState().cancelTool()) close()
      }}
    >
      <div className={styles.head}>
        <h2>{title}</h2>
        <p title={hint}>{hint}</p>
        <Button icon={X} look="small" label="Close" onClick={close} />
      </div>
      <div className={styles.body}>
        <ErrorBoundary fallbackRender={({ error }) => <Problem reason={(error as Error).message} />}>
          <Suspense>
            <Panel />
          </Suspense>
        </ErrorBoundary>
      </div>
    </section>
  )
}
