import type { InstrumentName } from '../../editor/instruments/state.ts'
import type { EditorStore } from '../../editor/store.ts'
import type { Action } from '../actions/action.ts'
import { INSTRUMENT_NAMES, INSTRUMENTS } from './table.ts'

/** Whoever has found the instruments needs the hint no more. */
export function toggleInstrument(store: EditorStore, name: InstrumentName): void {
  store.setState(({ instrument }) => ({
    instrument: instrument === name ? undefined : name,
    showHint: false,
  }))
}

export const INSTRUMENT_ACTIONS = INSTRUMENT_NAMES.map((name): Action => ({
  label: INSTRUMENTS[name].title ?? INSTRUMENTS[name].label,
  checked: ({ instrument }) => instrument === name,
  run: (store) => toggleInstrument(store, name),
}))
