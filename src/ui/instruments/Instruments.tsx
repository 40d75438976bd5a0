import { X } from 'lucide-react'
import { lazy, Suspense, useLayoutEffect, useRef, type JSX } from 'react'
import { ErrorBoundary, type FallbackProps } from 'react-error-boundary'
import { useEditor, useEditorStore } from '../../editor/context.ts'
import type { InstrumentName } from '../../editor/instruments/state.ts'
import { Button } from '../Button.tsx'
import { showsHotbar } from '../tools/table.ts'
import { toggleInstrument } from './actions.ts'
import { FirstHint } from './FirstHint.tsx'
import styles from './instruments.module.css'
import { Problem } from './Problem.tsx'
import { INSTRUMENT_NAMES, INSTRUMENTS } from './table.ts'

const Minimap = lazy(async () => ({ default: (await import('./map/Minimap.tsx')).Minimap }))
const LayerOnShow = lazy(async () => ({ default: (await import('./layers/LayerOnShow.tsx')).LayerOnShow }))

/** The rail of instruments, and the one that is open. They lie over the viewport. */
export function Instruments(): JSX.Element {
  const store = useEditorStore()
  const open = useEditor((state) => state.instrument)
  const hinting = useEditor(({ showHint, tool }) => showHint && tool !== 'walk')
  return (
    <>
      {open !== 'map' && <Corner />}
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
      {open ? <Frame key={open} name={open} /> : hinting && <FirstHint />}
    </>
  )
}

function fallback({ error }: FallbackProps): JSX.Element {
  return <Problem reason={(error as Error).message} />
}

/** What stays on show when its instrument is closed. */
function Corner(): JSX.Element {
  const layer = useEditor((state) => state.layer)
  const showMinimap = useEditor((state) => state.showMinimap)
  const overHotbar = useEditor(showsHotbar)
  return (
    <div className={styles.corner} data-raised={overHotbar}>
      <ErrorBoundary fallbackRender={fallback} resetKeys={[layer, showMinimap]}>
        <Suspense>{layer && <LayerOnShow layer={layer} />}</Suspense>
        <Suspense>{showMinimap && <Minimap />}</Suspense>
      </ErrorBoundary>
    </div>
  )
}

function Frame({ name }: { readonly name: InstrumentName }): JSX.Element {
  const store = useEditorStore()
  const { label, title = label, hint, panel: Panel, frame = 'side' } = INSTRUMENTS[name]
  const section = useRef<HTMLElement>(null)
  const close = (): void => store.setState({ instrument: undefined })

  // The keyboard comes here, and goes back to the rail however the instrument closes.
  useLayoutEffect(() => {
    const frame = section.current!
    const opener = frame.parentElement!.querySelector<HTMLElement>(`.${styles.rail} [aria-pressed=true]`)!
    frame.focus({ preventScroll: true })
    return () => {
      if (frame.contains(document.activeElement)) opener.focus({ preventScroll: true })
    }
  }, [])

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
        <p>{hint}</p>
        <Button icon={X} look="small" label="Close" onClick={close} />
      </div>
      <div className={styles.body}>
        <ErrorBoundary fallbackRender={fallback}>
          <Suspense fallback={<div aria-busy />}>
            <Panel />
          </Suspense>
        </ErrorBoundary>
      </div>
    </section>
  )
}
