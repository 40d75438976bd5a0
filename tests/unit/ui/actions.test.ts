import { expect, it } from 'vitest'
import { shortcutOf, showKeys } from '../../../src/ui/actions/keys.ts'

const press = (key: string, code: string, held = '') =>
  shortcutOf({
    key,
    code,
    ctrlKey: held.includes('ctrl'),
    metaKey: held.includes('cmd'),
    shiftKey: held.includes('shift'),
    altKey: held.includes('alt'),
  })

it.each([
  ['z', 'KeyZ', 'ctrl', 'Mod+Z'],
  ['z', 'KeyZ', 'cmd shift', 'Mod+Shift+Z'],
  ['z', 'KeyY', 'ctrl', 'Mod+Z'],
  ['я', 'KeyZ', 'ctrl', 'Mod+Z'],
  ['&', 'Digit1', '', '1'],
  ['?', 'Slash', 'shift', '?'],
  ['?', 'KeyM', 'shift', '?'],
  ['[', 'Digit8', 'ctrl alt', '['],
  ['[', 'BracketLeft', 'cmd', 'Mod+['],
  ['π', 'KeyP', 'alt', 'Alt+P'],
  ['Delete', 'Delete', '', 'Delete'],
])('%s on %s with "%s" is %s', (key, code, held, shortcut) => {
  expect(press(key, code, held)).toBe(shortcut)
})

it("shows keys in each system's own way", () => {
  expect([showKeys('Mod+Shift+Z', false), showKeys('Mod+Shift+Z', true)]).toEqual(['Ctrl+Shift+Z', '⌘⇧Z'])
})
