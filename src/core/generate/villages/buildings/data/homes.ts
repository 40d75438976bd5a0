import type { Preset } from './plans.ts'
import * as yards from './yards.ts'

const HOME_YARDS = [yards.WOODPILE, yards.KITCHEN_GARDEN, yards.CRATES, undefined, undefined, undefined]

export const HOMES: readonly Preset[] = [
  {
    id: 'cottage',
    label: 'Cottage',
    role: 'home',
    weight: 5,
    smallest: 'hamlet',
    plan: {
      form: 'house',
      widths: [7, 7, 9],
      depths: [5, 7, 7],
      storeys: [['cabin']],
      round: true,
      yard: HOME_YARDS,
    },
  },
  {
    id: 'house',
    label: 'House',
    role: 'home',
    weight: 5,
    smallest: 'hamlet',
    plan: {
      form: 'house',
      widths: [7, 9, 9],
      depths: [7],
      storeys: [['kitchen', 'bedroom']],
      round: true,
      wing: { chance: 0.25, rooms: ['store'] },
      yard: HOME_YARDS,
    },
  },
  {
    id: 'farmhouse',
    label: 'Farmhouse',
    role: 'home',
    weight: 2,
    smallest: 'hamlet',
    plan: {
      form: 'house',
      widths: [9, 11, 11],
      depths: [7],
      storeys: [['cabin']],
      wing: { chance: 1, rooms: ['bedroom'] },
    },
  },
  {
    id: 'manor',
    label: 'Large house',
    role: 'home',
    weight: 2,
    smallest: 'village',
    plan: {
      form: 'house',
      widths: [11, 13],
      depths: [7],
      storeys: [['kitchen', 'bedroom']],
      wing: { chance: 1, rooms: ['library', 'study'] },
    },
  },
  {
    id: 'townhouse',
    label: 'Town house',
    role: 'home',
    weight: 3,
    smallest: 'town',
    plan: {
      form: 'house',
      widths: [7],
      depths: [7, 9],
      storeys: [
        ['weaver', 'kitchen', 'bedroom'],
        ['weaver', 'cabin'],
      ],
    },
  },
]
