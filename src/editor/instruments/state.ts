import type { Surveyor } from './surveyor.ts'

export type InstrumentName = 'map' | 'cut' | 'inspector' | 'octaves' | 'stages'

export interface InstrumentState {
  /** The one whose panel is open. */
  readonly instrument: InstrumentName | undefined
  /** Answers the instruments' queries, while there is a viewport. */
  readonly surveyor?: Surveyor
}

export const INSTRUMENT_STATE: InstrumentState = { instrument: undefined }
