import type { Keeper } from './keeper.ts'
import { UNTITLED } from './names.ts'

export interface KeepState {
  /** The open project. Its id is the query of the address that opens it. */
  readonly project: { readonly id: string; readonly name: string }
  /** Whether the browser holds the document as it now is. */
  readonly saving: 'saved' | 'saving' | 'failed'
  /** Long work on a whole project, such as "Opening…". */
  readonly chore: string | undefined
  /** The project's latest picture, a JPEG. */
  readonly thumbnail: Uint8Array | undefined
  /** Photographs the viewport, while there is one. */
  readonly takeThumbnail?: () => Promise<Uint8Array | undefined>
  /** Absent where the editor keeps nothing, as in a story. */
  readonly keeper?: Keeper
}

export const KEEP_STATE: KeepState = {
  project: { id: '', name: UNTITLED },
  saving: 'saved',
  chore: undefined,
  thumbnail: undefined,
}
