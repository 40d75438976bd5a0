import { chooseFiles } from '../../editor/imports/open.ts'
import { editOwnBlock } from '../../editor/looks/ownBlocks.ts'
import { removePack } from '../../editor/looks/pack.ts'
import type { Action } from '../actions/action.ts'

export const SAVE_PICTURE: Action = {
  label: 'Save a picture…',
  run: (store) => store.setState({ exportOpen: true, exportFormat: 'picture' }),
}

export const NEW_BLOCK: Action = { label: 'New block from images…', run: (store) => editOwnBlock(store) }

export const USE_PACK: Action = {
  label: 'Use a resource pack…',
  run: (store) => chooseFiles(store, ['.zip']),
}

export const REMOVE_PACK: Action = {
  label: 'Remove the resource pack',
  enabled: ({ pack }) => pack !== undefined,
  run: (store) => void removePack(store),
}
