import type { Action } from './action.ts'

const ON_A_MAC = /Mac|iPhone|iPad/.test(globalThis.navigator?.platform ?? '')
const MAC_SIGNS: Readonly<Record<string, string>> = { Mod: '⌘', Shift: '⇧' }
const SHORT_NAMES: Readonly<Record<string, string>> = {
  Escape: 'Esc',
  ArrowUp: '↑',
  ArrowDown: '↓',
  ArrowLeft: '←',
  ArrowRight: '→',
}

type Press = Pick<KeyboardEvent, 'key' | 'code' | 'ctrlKey' | 'metaKey' | 'shiftKey' | 'altKey'>

/** A key press, written as an action's `keys` are. */
export function shortcutOf({ key, code, ctrlKey, metaKey, shiftKey, altKey }: Press): string {
  const place = /^(?:Key|Digit)(.)$/.exec(code)?.[1]
  // On a keyboard without Latin letters or plain digits, the key's position stands in for them.
  const positional = place !== undefined && !/^[a-z\d?[\]]$/i.test(key)
  const name = positional ? place : key.length === 1 ? key.toUpperCase() : key
  // Which signs need Shift or AltGr depends on the keyboard.
  if (/^[?[\]]$/.test(name) && !metaKey && (altKey || !ctrlKey)) return name
  return [(ctrlKey || metaKey) && 'Mod', altKey && 'Alt', shiftKey && 'Shift', name].filter(Boolean).join('+')
}

export function showKeys(keys: string, mac = ON_A_MAC): string {
  const parts = keys.split('+').map((part) => SHORT_NAMES[part] ?? part)
  return mac ? parts.map((part) => MAC_SIGNS[part] ?? part).join('') : parts.join('+').replace('Mod', 'Ctrl')
}

/** A tooltip for a button that runs an action. */
export function tipOf({ label, keys }: Action, text = label): string {
  return keys?.[0] ? `${text} (${showKeys(keys[0])})` : text
}
