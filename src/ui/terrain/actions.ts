import { switchAction, type Action } from '../actions/action.ts'

export const TERRAIN_VIEW_ACTIONS: readonly Action[] = [switchAction('Pins', 'showPins')]
