import type { OwnBlock } from '../../core/blocks/own.ts'
import { TextureSet, type Skins } from '../../core/textures/set.ts'
import type { Quality } from '../../engine/quality.ts'
import type { EditorState } from '../store.ts'

/** A resource pack belongs to this computer: it is in no project, link or export. */
export interface Pack {
  readonly name: string
  readonly skins: Skins
}

/** In pixels. */
export interface PictureSize {
  readonly width: number
  readonly height: number
}

export interface LooksState {
  readonly pack: Pack | undefined
  /** The name of the own block that its dialog edits. Without one, the dialog makes a new block. */
  readonly editedBlock: string | undefined
  readonly pictureSize: PictureSize
  /** The quality of the picture that is being taken, which the viewport keeps to meanwhile. */
  readonly picturing: Quality | undefined
  /** Draws the view as it stands and gives a PNG, while there is a viewport. */
  readonly drawPicture?: (size: PictureSize, signal: AbortSignal) => Promise<Uint8Array>
}

export const LOOKS_STATE: LooksState = {
  pack: undefined,
  editedBlock: undefined,
  pictureSize: { width: 3840, height: 2160 },
  picturing: undefined,
}

export function ownBlocksOf({ history }: Pick<EditorState, 'history'>): readonly OwnBlock[] {
  return history.document.ownBlocks
}

const NO_PACK = {}
const NO_BLOCKS = {}
const sets = new WeakMap<object, WeakMap<object, TextureSet>>()

/** The textures that the editor shows: the same object until the pack or the project's own blocks change. */
export function texturesOf(state: Pick<EditorState, 'history' | 'pack'>): TextureSet {
  const { pack } = state
  const blocks = ownBlocksOf(state)
  const ofPack = sets.get(pack ?? NO_PACK) ?? new WeakMap<object, TextureSet>()
  const key = blocks.length > 0 ? blocks : NO_BLOCKS
  sets.set(pack ?? NO_PACK, ofPack)
  if (!ofPack.has(key)) ofPack.set(key, new TextureSet(blocks, pack?.skins))
  return ofPack.get(key)!
}
