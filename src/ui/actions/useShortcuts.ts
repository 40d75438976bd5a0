import { useEffect } from 'react'
import { useEditorStore } from '../../editor/context.ts'
import { FIELDS } from '../../viewport/camera/keyboard.ts'
import { shortcutOf } from './keys.ts'
import { ACTIONS, REDO, UNDO } from './table.ts'

/** Unfinished typing has its own undo. */
const TYPED_IN = '[data-typing], input[type=search], dialog *'
/** Keys that a focused control may need for itself. */
const MOVES = /^(Arrow|Page|Home$|End$)/
const MOVED_BY_KEYS = 'input, [role=option], [role=slider], [role=menuitem]'
/** One press too many would add a bookmark, or on a Mac open the history. */
const KEPT_FROM_THE_BROWSER = ['Mod+D', 'Mod+Y']

/** Runs the table's actions by their keys, unless the key belongs to a field, a menu or a dialog. */
export function useShortcuts(): void {
  const store = useEditorStore()
  useEffect(() => {
    function onKeyDown(event: KeyboardEvent): void {
      const shortcut = shortcutOf(event)
      const action = ACTIONS.find(({ keys }) => keys?.includes(shortcut))
      if (!action || event.defaultPrevented) return
      const enabled = action.enabled?.(store.getState()) !== false
      if (!enabled && !KEPT_FROM_THE_BROWSER.includes(shortcut)) return
      const target = event.target as Element
      const inField = target.matches(action === UNDO || action === REDO ? TYPED_IN : FIELDS)
      const inPopup = document.querySelector('dialog[open], :popover-open, [role=menu]') !== null
      const moves = MOVES.test(event.key) && target.matches(MOVED_BY_KEYS)
      if (!action.whileTyping && (inField || inPopup || moves)) return
      event.preventDefault()
      if (enabled && (!event.repeat || action.repeats)) action.run(store)
    }
    window.addEventListener('keydown', onKeyDown)
    return () => window.removeEventListener('keydown', onKeyDown)
  }, [store])
}
