import { deepenCut, endCut, startCut } from '../../editor/inside/cut.ts'
import type { Action } from '../actions/action.ts'

const STRIDE = 8

function moving(label: string, blocks: number, ...keys: string[]): Action {
  return {
    label,
    keys,
    repeats: true,
    enabled: ({ cut }) => cut !== undefined,
    run: (store) => deepenCut(store, blocks),
  }
}

export const CUT_ACTIONS: readonly Action[] = [
  {
    label: 'Cut the world open',
    keys: ['Shift+C'],
    checked: ({ cut }) => cut !== undefined,
    run: (store) => (store.getState().cut ? endCut(store) : void startCut(store)),
  },
  moving('Cut deeper', 1, '.'),
  moving('Cut less deep', -1, ','),
]

/** The same keys with Shift, as English and German keyboards have them. They have no place in a menu. */
export const FAST_CUT_ACTIONS: readonly Action[] = [
  moving(`Cut ${STRIDE} blocks deeper`, STRIDE, 'Shift+>', 'Shift+:'),
  moving(`Cut ${STRIDE} blocks less deep`, -STRIDE, 'Shift+<', 'Shift+;'),
]
