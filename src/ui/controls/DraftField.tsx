import { useState, type ComponentProps, type JSX } from 'react'

interface DraftFieldProps extends Omit<ComponentProps<'input'>, 'value' | 'onChange'> {
  readonly value: string
  /** Called on Enter or on leaving, and only if other text was typed. */
  readonly onCommit: (text: string) => void
}

/** A text field that changes nothing until asked. Escape drops what was typed. */
export function DraftField({ value, onCommit, onKeyDown, ...rest }: DraftFieldProps): JSX.Element {
  const [draft, setDraft] = useState<{ text: string; over: string }>()
  // A value that changes from elsewhere, by Undo or a slider, wins over unfinished typing.
  if (draft && draft.over !== value) setDraft(undefined)

  const commit = (): void => {
    setDraft(undefined)
    if (draft && draft.text !== value) onCommit(draft.text)
  }

  return (
    <input
      type="text"
      autoComplete="off"
      spellCheck={false}
      {...rest}
      value={draft?.text ?? value}
      data-typing={draft ? true : undefined}
      onChange={(event) => setDraft({ text: event.target.value, over: value })}
      onBlur={commit}
      onKeyDown={(event) => {
        if (event.key === 'Enter' && !event.nativeEvent.isComposing) commit()
        if (event.key === 'Escape') setDraft(undefined)
        onKeyDown?.(event)
      }}
    />
  )
}
