/** The controls of a group of the recipe, made from its description. */
import { Plus, Trash2 } from 'lucide-react'
import { useState, type JSX, type ReactNode } from 'react'
import { useShallow } from 'zustand/react/shallow'
import { isHidden, type GroupParam, type ListParam, type Param } from '../../core/document/params.ts'
import { useEditor, useEditorStore } from '../../editor/context.ts'
import { nameOf, newItem, paramAt, setParameter, valueAt, type ParamPath } from '../../editor/parameters.ts'
import { Button } from '../Button.tsx'
import { Folder } from './Folder.tsx'
import { LevaFields } from './LevaFields.tsx'
import styles from './panels.module.css'

/** Lists longer than this start with their items folded. */
const MOST_ITEMS_UNFOLDED = 4
const SWITCH = 'enabled'

function isBranch(param: Param): param is GroupParam | ListParam {
  return param.kind === 'group' || param.kind === 'list'
}

/** Keeps the fields' order: each group or list is alone, and the plain fields between them are together. */
function runsOf({ fields }: GroupParam, except: string | undefined): string[][] {
  const runs: string[][] = []
  for (const name of Object.keys(fields).filter((other) => other !== except && !isHidden(fields[other]))) {
    const run = runs.at(-1)
    if (run && !isBranch(fields[name]) && !isBranch(fields[run[0]])) run.push(name)
    else runs.push([name])
  }
  return runs
}

export function Fields({
  path,
  except,
}: {
  readonly path: ParamPath
  readonly except?: string
}): JSX.Element[] {
  const group = paramAt(path) as GroupParam
  return runsOf(group, except).map((names) => {
    const [name] = names
    const param = group.fields[name]
    if (!isBranch(param)) return <LevaFields key={name} path={path} names={names} />
    if (param.kind === 'group') {
      return <GroupFolder key={name} path={[...path, name]} title={param.label} folded={param.folded} />
    }
    return (
      <Folder key={name} title={param.label} hint={param.hint} folded={param.folded}>
        <ListItems path={[...path, name]} />
      </Folder>
    )
  })
}

interface GroupFolderProps {
  readonly path: ParamPath
  readonly title: string
  readonly folded?: boolean
  readonly action?: JSX.Element
  /** Shown above its fields. */
  readonly children?: ReactNode
}

/** A group's on/off switch sits beside its title, where it can be used with the group folded. */
export function GroupFolder({ path, title, folded, action, children }: GroupFolderProps): JSX.Element {
  const { hint, fields } = paramAt(path) as GroupParam
  const aside = (
    <>
      {SWITCH in fields && (
        <div className={styles.switch}>
          <LevaFields path={path} names={[SWITCH]} />
        </div>
      )}
      <span className={styles.action}>{action}</span>
    </>
  )
  return (
    <Folder title={title} hint={hint} folded={folded} aside={aside}>
      {children}
      <Fields path={path} except={SWITCH} />
    </Folder>
  )
}

function ListItems({ path }: { readonly path: ParamPath }): JSX.Element {
  const store = useEditorStore()
  const list = paramAt(path) as ListParam
  const noun = list.item.label.toLowerCase()
  const titles = useEditor(
    useShallow((state) =>
      (valueAt(state.history.document.recipe, path) as unknown[]).map(
        (item, index) => nameOf(item) || `${list.item.label} ${index + 1}`,
      ),
    ),
  )
  const [justAdded, setJustAdded] = useState<number>()

  const change = (label: string, edit: (items: unknown[]) => unknown[]): void => {
    const items = valueAt(store.getState().history.document.recipe, path) as unknown[]
    const refusal = setParameter(store, path, edit(items), { label })
    if (refusal) store.getState().notify('error', `${label}: ${refusal}`)
  }

  return (
    <>
      {titles.map((title, index) => (
        <GroupFolder
          key={index}
          path={[...path, index]}
          title={title}
          folded={index !== justAdded && (list.item.folded || titles.length > MOST_ITEMS_UNFOLDED)}
          action={
            <Button
              icon={Trash2}
              look="small"
              label={`Remove ${title}`}
              disabled={titles.length <= list.minItems}
              onClick={() => change(`Remove ${title}`, (items) => items.toSpliced(index, 1))}
            />
          }
        />
      ))}
      <div className={styles.actions}>
        <Button
          icon={Plus}
          look="filled"
          label={`Add ${noun}`}
          disabled={titles.length >= list.maxItems}
          onClick={() => {
            setJustAdded(titles.length)
            change(`Add ${noun}`, (items) => [...items, newItem(list, items)])
          }}
        />
      </div>
    </>
  )
}
