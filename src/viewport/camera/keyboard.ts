/** Which keys are for moving through the world, and not for the page. */

export const FIELDS =
  'textarea, select, [contenteditable], input:not([type=range], [type=checkbox], [type=radio])'
const POPUPS = 'dialog[open], :popover-open, [role=menu]'
const MOVED_BY_ARROWS = 'input, [role=option], [role=slider], [role=menuitem]'

/** False while typing, while a dialog or a menu is open, and for a shortcut or a key that a control needs. */
export function isForTheWorld({ target, code, ctrlKey, metaKey, altKey }: KeyboardEvent): boolean {
  if (ctrlKey || metaKey || altKey || document.querySelector(POPUPS)) return false
  if (!(target instanceof Element)) return true
  return !target.matches(FIELDS) && !(code.startsWith('Arrow') && target.matches(MOVED_BY_ARROWS))
}

/** Calls back when keys that are down should count no longer, or may come up unheard. */
export function onKeysLost(callback: () => void, signal: AbortSignal): void {
  const onFocus = ({ target }: FocusEvent): void => {
    if ((target as Element).matches?.(FIELDS) || document.querySelector(POPUPS)) callback()
  }
  window.addEventListener('blur', callback, { signal })
  window.addEventListener('focusin', onFocus, { signal })
  // A Mac tells of no key that comes up while Cmd is down.
  window.addEventListener('keydown', ({ key }) => key === 'Meta' && callback(), { signal })
}
