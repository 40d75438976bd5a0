import { CAMERA_USES, TOOLS } from '../tools/table.ts'
import { showKeys } from './keys.ts'
import { COMMANDS } from './table.ts'

type Row = readonly [keys: string, effect: string]
type Section = readonly [name: string, rows: readonly Row[]]

/** What the help sheet and the manual's page of shortcuts list. */
export function helpSections(mac?: boolean): Section[] {
  const shortcuts = Object.entries(COMMANDS).map(([name, groups]): Section => [
    name,
    groups.flat().flatMap(({ keys, label }): Row[] => (keys?.[0] ? [[showKeys(keys[0], mac), label]] : [])),
  ])
  return [
    ['Camera', CAMERA_USES],
    ['Walking', TOOLS.walk.uses],
    ['Hotbar', [['1 to 9', 'take a block in hand']]],
    ...shortcuts.filter(([, rows]) => rows.length > 0),
  ]
}
