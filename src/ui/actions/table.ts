/** The one table of actions. The menus, the shortcuts, the command palette and the help sheet are all made from it. */
import { takeBlock } from '../../editor/hotbar.ts'
import { endCut } from '../../editor/inside/cut.ts'
import { showWhole } from '../../editor/inside/parts.ts'
import { orbit } from '../../editor/orbit.ts'
import { goHome } from '../../editor/project.ts'
import { BRUSH_ACTIONS, CLIPBOARD_ACTIONS, SELECTION_ACTIONS } from '../build/actions.ts'
import { INSTRUMENT_ACTIONS } from '../instruments/actions.ts'
import { CUT_ACTIONS, FAST_CUT_ACTIONS } from '../inside/actions.ts'
import { FILE_ACTIONS } from '../keep/actions.ts'
import { NEW_BLOCK, REMOVE_PACK, USE_PACK } from '../looks/actions.ts'
import { TOOL_GROUPS, TOOLS } from '../tools/table.ts'
import { switchAction, type Action, type ActionGroups } from './action.ts'

export const UNDO: Action = {
  label: 'Undo',
  keys: ['Mod+Z'],
  repeats: true,
  // In mid-stroke, the stroke is what there is to undo.
  run: (store) => store.getState().cancelTool() || store.getState().undo(),
}

export const REDO: Action = {
  label: 'Redo',
  keys: ['Mod+Shift+Z', 'Mod+Y'],
  repeats: true,
  enabled: ({ history }) => history.future.length > 0,
  run(store) {
    store.getState().cancelTool()
    store.getState().redo()
  },
}

const CANCEL: Action = {
  label: 'Cancel, or put the tool down',
  keys: ['Escape'],
  run(store) {
    if (store.getState().cancelTool()) return
    const { selection, tool, part } = store.getState()
    if (selection) store.setState({ selection: undefined })
    else if (tool !== 'look') store.setState({ tool: 'look' })
    else if (part) showWhole(store)
    else endCut(store)
  },
}

export const GO_HOME: Action = { label: 'Fly to the spawn', keys: ['H'], run: goHome }
export const PANELS = switchAction('Side panels', 'showPanels', 'F')

export const FIND_SETTING: Action = {
  label: 'Find a setting',
  keys: ['Mod+F'],
  whileTyping: true,
  run: (store) =>
    store.setState(({ settingSearches }) => ({
      settingSearches: settingSearches + 1,
      showPanels: true,
      exportOpen: false,
      dialog: undefined,
    })),
}

export const MENUS: Readonly<Record<string, ActionGroups>> = {
  File: FILE_ACTIONS,
  Edit: [[UNDO, REDO, CANCEL], ...CLIPBOARD_ACTIONS, [NEW_BLOCK]],
  Select: SELECTION_ACTIONS,
  Tools: [
    ...TOOL_GROUPS.map((names) =>
      names.map((tool): Action => ({
        label: `${TOOLS[tool].label} tool`,
        keys: [TOOLS[tool].key],
        // A walker's fingers lie among these keys.
        enabled: ({ walkPointer }) => walkPointer !== 'locked',
        checked: (state) => state.tool === tool,
        run: (store) => store.setState({ tool }),
      })),
    ),
    BRUSH_ACTIONS,
  ],
  View: [
    [GO_HOME],
    CUT_ACTIONS,
    [
      switchAction('Hide the hand work', 'hideEdits', 'Shift+B'),
      switchAction('Pins', 'showPins'),
      switchAction('Village markers', 'showMarkers'),
    ],
    [USE_PACK, REMOVE_PACK],
    [
      PANELS,
      switchAction('Minimap', 'showMinimap'),
      switchAction('Statistics', 'showStats'),
      switchAction('Animation', 'animate'),
    ],
  ],
  Help: [
    [
      {
        label: 'Find a command',
        keys: ['Mod+K'],
        whileTyping: true,
        run: (store) => store.setState({ dialog: 'commands' }),
      },
      FIND_SETTING,
      { label: 'Keys and mouse', keys: ['?'], run: (store) => store.setState({ dialog: 'help' }) },
    ],
  ],
}

const ORBIT_ACTIONS = Object.entries({ Left: [-1, 0], Right: [1, 0], Up: [0, 1], Down: [0, -1] }).map(
  ([way, [right, up]]): Action => ({
    label: `Orbit ${way.toLowerCase()}`,
    keys: [`Shift+Arrow${way}`],
    enabled: ({ tool }) => tool !== 'walk',
    run: (store) => orbit(store, right, up),
  }),
)

/** The instruments have the rail in place of a menu, and the camera the pointer. */
export const COMMANDS: typeof MENUS = { ...MENUS, Instruments: [INSTRUMENT_ACTIONS], Orbit: [ORBIT_ACTIONS] }

/** These have the hotbar in place of a menu. */
const HOTBAR_ACTIONS = Array.from({ length: 9 }, (_, slot): Action => ({
  label: `Hotbar slot ${slot + 1}`,
  keys: [String(slot + 1)],
  run: (store) => takeBlock(store, store.getState().hotbar[slot]),
}))

export const ACTIONS: readonly Action[] = [
  ...Object.values(COMMANDS).flat(2),
  ...HOTBAR_ACTIONS,
  ...FAST_CUT_ACTIONS,
]
