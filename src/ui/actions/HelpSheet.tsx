import type { JSX } from 'react'
import { Dialog } from '../Dialog.tsx'
import { CAMERA_USES, TOOLS } from '../tools/table.ts'
import styles from './actions.module.css'
import { showKeys } from './keys.ts'
import { MENUS } from './table.ts'

type Row = readonly [keys: string, effect: string]

export function HelpSheet(): JSX.Element {
  const shortcuts = Object.entries(MENUS).map(([name, groups]): [string, Row[]] => [
    name,
    groups.flat().flatMap(({ keys, label }): Row[] => (keys?.[0] ? [[showKeys(keys[0]), label]] : [])),
  ])
  const sections: [string, readonly Row[]][] = [
    ['Camera', CAMERA_USES],
    ['Walking', TOOLS.walk.uses],
    ['Hotbar', [['1 to 9', 'take a block in hand']]],
    ...shortcuts,
  ]
  return (
    <Dialog title="Keys and mouse" width={860}>
      <div className={styles.help}>
        {sections.map(([name, rows]) => (
          <section key={name} aria-label={name}>
            <h3>{name}</h3>
            <dl>
              {rows.map(([keys, effect]) => (
                <div key={effect}>
                  <dt>{effect}</dt>
                  <dd>
                    <kbd>{keys}</kbd>
                  </dd>
                </div>
              ))}
            </dl>
          </section>
        ))}
      </div>
    </Dialog>
  )
}
