import * as Menubar from '@radix-ui/react-menubar'
import { Check } from 'lucide-react'
import { Fragment, type JSX } from 'react'
import { useEditor, useEditorStore } from '../../editor/context.ts'
import type { Action } from './action.ts'
import styles from './actions.module.css'
import { showKeys } from './keys.ts'
import { MENUS } from './table.ts'

export function Menus(): JSX.Element {
  return (
    <Menubar.Root className={styles.menubar}>
      {Object.entries(MENUS).map(([name, groups]) => (
        <Menubar.Menu key={name}>
          <Menubar.Trigger>{name}</Menubar.Trigger>
          {/* In a short window it scrolls, and what scrolls must be able to take the focus. */}
          <Menubar.Content className={styles.menu} sideOffset={4} collisionPadding={8} tabIndex={0}>
            {groups.map((group, i) => (
              <Fragment key={i}>
                {i > 0 && <Menubar.Separator />}
                {group.map((action) => (
                  <MenuItem key={action.label} action={action} />
                ))}
              </Fragment>
            ))}
          </Menubar.Content>
        </Menubar.Menu>
      ))}
    </Menubar.Root>
  )
}

function MenuItem({ action }: { readonly action: Action }): JSX.Element {
  const store = useEditorStore()
  const enabled = useEditor((state) => action.enabled?.(state) ?? true)
  const checked = useEditor((state) => action.checked?.(state))
  const props = {
    className: styles.item,
    disabled: !enabled,
    onSelect: () => action.run(store),
    children: <ActionRow action={action} checked={checked} />,
  }
  return checked === undefined ? (
    <Menubar.Item {...props} />
  ) : (
    <Menubar.CheckboxItem checked={checked} {...props} />
  )
}

export function ActionRow({
  action,
  checked,
}: {
  readonly action: Action
  readonly checked?: boolean
}): JSX.Element {
  return (
    <>
      <Check size={13} aria-hidden visibility={checked ? 'visible' : 'hidden'} />
      <span>{action.label}</span>
      {action.keys?.[0] && <kbd aria-hidden>{showKeys(action.keys[0])}</kbd>}
    </>
  )
}
