import { X } from 'lucide-react'
import { useLayoutEffect, useRef, type JSX, type ReactNode } from 'react'
import { useEditorStore } from '../editor/context.ts'
import { Button } from './Button.tsx'
import styles from './Dialog.module.css'

interface DialogProps {
  readonly title: string
  /** In pixels. */
  readonly width: number
  readonly children: ReactNode
}

/** The frame of the store's open dialog. Escape, its button or a click outside it closes it. */
export function Dialog({ title, width, children }: DialogProps): JSX.Element {
  const store = useEditorStore()
  const dialog = useRef<HTMLDialogElement>(null)
  const close = (): void => store.setState({ dialog: undefined })
  useLayoutEffect(() => {
    const element = dialog.current!
    element.showModal()
    element.querySelector<HTMLElement>('[data-first]')?.focus()
    // Closing it hands the focus back.
    return () => element.close()
  }, [])
  return (
    <dialog
      ref={dialog}
      aria-label={title}
      className={styles.dialog}
      style={{ width }}
      onCancel={(event) => event.target === event.currentTarget && close()}
      onPointerDown={(event) => event.target === event.currentTarget && close()}
    >
      <div>
        <div className={styles.head}>
          <h2>{title}</h2>
          <Button icon={X} look="icon" label="Close" onClick={close} />
        </div>
        {children}
      </div>
    </dialog>
  )
}
