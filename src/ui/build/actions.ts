import { MODEL_EXTENSIONS } from '../../core/formats/kinds.ts'
import type { Vec3 } from '../../core/math/geometry.ts'
import { clamp } from '../../core/math/scalar.ts'
import * as selection from '../../editor/build/selection.ts'
import { carry, carrySelection, saveStamp, setLift } from '../../editor/build/stamps.ts'
import { MOST, setBuild } from '../../editor/build/state.ts'
import { chooseFiles } from '../../editor/imports/open.ts'
import type { EditorState, EditorStore } from '../../editor/store.ts'
import { hasLandBrush, resizeLandBrush } from '../../editor/terrain/brushTools.ts'
import { headingOf } from '../../editor/viewpoint.ts'
import type { Action, ActionGroups } from '../actions/action.ts'

/** Not during a move, which has taken its copy of the blocks and would undo any change to them. */
const selected = ({ selection, tool, carried }: EditorState): boolean =>
  selection !== undefined && tool !== 'walk' && !carried?.from
const carrying = ({ tool, carried }: EditorState): boolean => tool === 'stamp' && carried !== undefined

function onSelection(label: string, run: Action['run'], ...keys: string[]): Action {
  return { label, keys, enabled: selected, run }
}

function turning(label: string, quarters: number, mirrored: boolean, key: string): Action {
  const enabled = (state: EditorState): boolean => selected(state) || carrying(state)
  return { label, keys: [key], enabled, run: (store) => selection.orient(store, quarters, mirrored) }
}

/** The level step that is nearest to straight ahead in the view, after some quarter turns to the right. */
function ahead(store: EditorStore, quarters: number): Vec3 {
  const { viewpoint } = store.getState()
  const heading = viewpoint ? headingOf(viewpoint) : 0
  const steps: Vec3[] = [
    [0, 0, -1],
    [1, 0, 0],
    [0, 0, 1],
    [-1, 0, 0],
  ]
  return steps[(Math.round(heading / (Math.PI / 2)) + quarters) & 3]
}

function nudging(way: string, quarters: number, key: string): Action {
  return {
    label: `Nudge ${way}`,
    keys: [key],
    repeats: true,
    enabled: (state) => selected(state) && state.tool === 'select',
    run: (store) => selection.shiftSelection(store, ahead(store, quarters)),
  }
}

function lifting(way: string, blocks: number, key: string): Action {
  return {
    label: `Nudge ${way}`,
    keys: [key],
    repeats: true,
    enabled: (state) => carrying(state) || (selected(state) && state.tool === 'select'),
    run: (store) =>
      carrying(store.getState())
        ? setLift(store, (lift) => lift + blocks)
        : selection.shiftSelection(store, [0, blocks, 0]),
  }
}

/** The amount that the size keys change. */
function sizeOf({ tool, build }: EditorState): keyof typeof MOST | undefined {
  if (tool === 'shape') return build.shape === 'line' ? 'thickness' : 'height'
  return tool === 'brush' ? 'brushWidth' : tool === 'fill' ? 'reach' : undefined
}

function resizing(label: string, step: number, key: string): Action {
  return {
    label,
    keys: [key],
    repeats: true,
    enabled: (state) => sizeOf(state) !== undefined || hasLandBrush(state),
    run(store) {
      if (hasLandBrush(store.getState())) return resizeLandBrush(store, step)
      const name = sizeOf(store.getState())!
      setBuild(store, { [name]: clamp(store.getState().build[name] + step, 1, MOST[name]) })
    },
  }
}

export const ON_SELECTION = {
  fill: onSelection('Fill', selection.fillSelection, 'Shift+F'),
  replace: onSelection('Replace', selection.replaceInSelection, 'Shift+G'),
  hollow: onSelection('Hollow', selection.hollowSelection, 'Shift+H'),
  delete: onSelection('Delete', selection.deleteSelection, 'Delete', 'Backspace'),
  revert: onSelection('Revert to generated', selection.revertSelection),
  move: onSelection('Move', carrySelection, 'Shift+M'),
  rotate: turning('Rotate', 1, false, 'R'),
  mirrorX: turning('Mirror east to west', 0, true, 'Shift+X'),
  mirrorZ: turning('Mirror north to south', 2, true, 'Shift+Z'),
  copy: onSelection('Copy', selection.copySelection, 'Mod+C'),
  fit: onSelection('Fit the height', selection.fitSelectionHeight),
  save: onSelection('Save as a stamp', saveStamp),
  paste: {
    label: 'Paste',
    keys: ['Mod+V'],
    enabled: ({ clipboard }) => clipboard !== undefined,
    run: (store) => carry(store, 'Paste', store.getState().clipboard!),
  },
} satisfies Record<string, Action>

const on = ON_SELECTION

export const IMPORT_MODEL: Action = {
  label: 'Import a model…',
  run: (store) => chooseFiles(store, [...MODEL_EXTENSIONS, '.zip']),
}

export const CLIPBOARD_ACTIONS: ActionGroups = [
  [onSelection('Cut', selection.cutSelection, 'Mod+X'), on.copy, on.paste],
]

export const SELECTION_ACTIONS: ActionGroups = [
  [on.fill, on.replace, on.hollow, on.delete, on.revert],
  [on.move, on.rotate, turning('Rotate back', 3, false, 'Shift+R'), on.mirrorX, on.mirrorZ],
  [
    nudging('away', 0, 'ArrowUp'),
    nudging('nearer', 2, 'ArrowDown'),
    nudging('left', 3, 'ArrowLeft'),
    nudging('right', 1, 'ArrowRight'),
    lifting('up', 1, 'PageUp'),
    lifting('down', -1, 'PageDown'),
  ],
  [
    on.fit,
    on.save,
    onSelection('Select nothing', (store) => store.setState({ selection: undefined }), 'Mod+D'),
  ],
]

export const BRUSH_ACTIONS: readonly Action[] = [resizing('Smaller', -1, '['), resizing('Larger', 1, ']')]
