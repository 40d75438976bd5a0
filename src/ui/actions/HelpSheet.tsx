import type { JSX } from 'react'
import { Dialog } from '../Dialog.tsx'
import styles from './actions.module.css'
import { helpSections } from './help.ts'

export function HelpSheet(): JSX.Element {
  return (
    <Dialog title="Keys and mouse" width={860}>
      <div className={styles.help}>
        {helpSections().map(([name, rows]) => (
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
