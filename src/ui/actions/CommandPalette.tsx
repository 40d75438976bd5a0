import { Command } from 'cmdk'
import type { JSX } from 'react'
import { useEditorStore } from '../../editor/context.ts'
import { Dialog } from '../Dialog.tsx'
import { mentions } from '../panels/search.ts'
import type { Action } from './action.ts'
import styles from './actions.module.css'
import { showKeys } from './keys.ts'
import { ActionRow } from './Menus.tsx'
import { COMMANDS, FIND_SETTING } from './table.ts'

/** Each word that is typed must begin a word of the command or of its menu. */
function matches(label: string, search: string, menus: string[] = []): number {
  return Number(mentions([label, ...menus], search))
}

export function CommandPalette(): JSX.Element {
  const store = useEditorStore()
  const state = store.getState()
  function run(action: Action): void {
    store.setState({ dialog: undefined })
    action.run(store)
  }
  return (
    <Dialog title="Find a command" width={440}>
      <Command label="Command" className={styles.commands} filter={matches} loop>
        <Command.Input data-first placeholder="Type a few letters" />
        <div role="status">
          <Command.Empty>
            No command matches. {showKeys(FIND_SETTING.keys![0])} finds a setting.
          </Command.Empty>
        </div>
        <Command.List>
          {Object.entries(COMMANDS).map(([name, groups]) => (
            <Command.Group key={name} heading={name}>
              {groups.flat().map((action) => (
                <Command.Item
                  key={action.label}
                  className={styles.item}
                  value={action.label}
                  keywords={[name]}
                  disabled={action.enabled?.(state) === false}
                  onSelect={() => run(action)}
                >
                  <ActionRow action={action} checked={action.checked?.(state)} />
                </Command.Item>
              ))}
            </Command.Group>
          ))}
        </Command.List>
      </Command>
    </Dialog>
  )
}
