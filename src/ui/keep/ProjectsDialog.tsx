import { FolderOpen, Plus, TriangleAlert } from 'lucide-react'
import { useEffect, useState, type JSX } from 'react'
import { useEditor, useEditorStore } from '../../editor/context.ts'
import { causeOf, type Entry } from '../../editor/keep/shelf.ts'
import { tipOf } from '../actions/keys.ts'
import { Button } from '../Button.tsx'
import { Dialog } from '../Dialog.tsx'
import { NEW_PROJECT, OPEN } from './actions.ts'
import styles from './keep.module.css'
import { ProjectCard } from './ProjectCard.tsx'

export function ProjectsDialog(): JSX.Element {
  const store = useEditorStore()
  const keeper = useEditor((state) => state.keeper)
  const openId = useEditor((state) => state.project.id)
  const [entries, setEntries] = useState<readonly Entry[]>([])
  // Notices lie under a dialog, so it tells of its own trouble.
  const [problem, setProblem] = useState<string>()

  useEffect(() => {
    const list = (): void =>
      void keeper?.shelf
        .list()
        .then(setEntries, (error) => setProblem(`This browser keeps no projects. ${causeOf(error)}`))
    list()
    return keeper?.shelf.watch(list)
  }, [keeper])

  function attempt(verb: string, { name }: Entry, job: Promise<void>): void {
    setProblem(undefined)
    job.catch((error) => setProblem(`Could not ${verb} "${name}". ${causeOf(error)}`))
  }

  return (
    <Dialog title="Projects" width={800}>
      <div className={styles.toolbar}>
        <Button
          icon={Plus}
          look="filled"
          label={NEW_PROJECT.label}
          data-first
          onClick={() => NEW_PROJECT.run(store)}
        />
        <Button
          icon={FolderOpen}
          look="filled"
          label={OPEN.label}
          title={tipOf(OPEN)}
          onClick={() => OPEN.run(store)}
        />
        <p>Clearing this browser’s site data deletes these. Download the ones that matter.</p>
      </div>
      {problem && (
        <p role="alert" className={styles.caution}>
          <TriangleAlert size={16} aria-hidden />
          {problem}
        </p>
      )}
      <ul className={styles.cards}>
        {keeper &&
          entries.map((entry) => (
            <ProjectCard
              key={entry.id}
              entry={entry}
              current={entry.id === openId}
              onOpen={() =>
                entry.id === openId ? store.setState({ dialog: undefined }) : void keeper.open(entry)
              }
              onRename={(name) => attempt('rename', entry, keeper.rename(entry.id, name))}
              onDuplicate={() => attempt('duplicate', entry, keeper.duplicate(entry.id))}
              onDownload={() => attempt('download', entry, keeper.download(entry.id))}
              onDelete={() => attempt('delete', entry, keeper.remove(entry.id))}
            />
          ))}
      </ul>
    </Dialog>
  )
}
