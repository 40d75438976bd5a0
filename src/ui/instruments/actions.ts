import type { InstrumentName } from '../../editor/instruments/state.ts'
import type { EditorStore } from '../../editor/store.ts'
import { switchAction, type Action, type ActionGroups } from '../actions/action.ts'
import { INSTRUMENT_NAMES, INSTRUMENTS } from './table.ts'

export function toggleInstrument(store: EditorStore, name: InstrumentName): void {
  store.setState(({ instrument }) => ({ instrument: instrument === name ? undefined : name }))
}

export const INSTRUMENT_ACTIONS: ActionGroups = [
  INSTRUMENT_NAMES.map((name): Action => ({
    label: INSTRUMENTS[name].title ?? INSTRUMENTS[name].label,
    checked: ({ instrument }) => instrument === name,
    run: (store) => toggleInstrument(store, name),
  })),
  [switchAction('Minimap', 'showMinimap')],
]
