import { expect, it, onTestFinished, vi } from 'vitest'
import { createDocument } from '../../../src/core/document/document.ts'
import { PRESETS } from '../../../src/core/document/presets.ts'
import { createEditorStore } from '../../../src/editor/store.ts'
import { shortcutOf, showKeys } from '../../../src/ui/actions/keys.ts'
import { ACTIONS } from '../../../src/ui/actions/table.ts'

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

it('gives each shortcut to one action, and none to a flight key', () => {
  const keys = ACTIONS.flatMap((action) => action.keys ?? [])
  expect(keys.filter((key, i) => keys.indexOf(key) !== i || /^(Shift\+)?[WASDQE]$/.test(key))).toEqual([])
})

it('does not end a walk at a stray letter', () => {
  const state = createEditorStore(createDocument(PRESETS[0].recipe), { tool: 'walk' }).getState()
  const stamp = ACTIONS.find(({ keys }) => keys?.includes('C'))!
  expect([stamp.enabled!(state), stamp.enabled!({ ...state, walkPointer: 'locked' })]).toEqual([true, false])
})

it("names a Mac's own key in the tools' hints", async () => {
  vi.resetModules()
  vi.stubGlobal('navigator', { platform: 'MacIntel', userAgent: '' })
  onTestFinished(() => {
    vi.unstubAllGlobals()
    vi.resetModules()
  })
  const { TOOLS } = await import('../../../src/ui/tools/table.ts')
  expect(TOOLS.sculpt.uses[1][0]).toBe('⌘-drag')
  expect(
    Object.values(TOOLS)
      .flatMap(({ uses }) => uses)
      .join(),
  ).not.toContain('Ctrl')
})
