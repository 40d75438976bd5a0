import {
  Dices,
  Download,
  LocateFixed,
  Maximize2,
  Minimize2,
  PackageOpen,
  Redo2,
  Share2,
  Undo2,
} from 'lucide-react'
import { useId, type JSX } from 'react'
import { useEditor, useEditorStore } from '../../editor/context.ts'
import { RECIPE } from '../../editor/parameters.ts'
import { changeSeed, goHome, randomSeed } from '../../editor/project.ts'
import { tipOf } from '../actions/keys.ts'
import { Menus } from '../actions/Menus.tsx'
import { GO_HOME, PANELS, REDO, UNDO } from '../actions/table.ts'
import { Button } from '../Button.tsx'
import { DraftField } from '../controls/DraftField.tsx'
import { EXPORT, SAVE, SHARE } from '../keep/actions.ts'
import { ProjectButton } from '../keep/ProjectButton.tsx'
import styles from './bars.module.css'
import { PresetPicker } from './PresetPicker.tsx'

export function TopBar(): JSX.Element {
  const store = useEditorStore()
  return (
    <header className={styles.top}>
      <h1 className={styles.brand}>
        <img src="icon.svg" alt="" width={24} height={24} />
        Worldwright
      </h1>
      <Menus />
      <span className={styles.divider} />
      <ProjectButton />
      <span className={styles.spacer} />
      <PresetPicker />
      <SeedField />
      <span className={styles.divider} />
      <UndoButtons />
      <Button
        icon={LocateFixed}
        look="icon"
        label="Home"
        title={tipOf(GO_HOME)}
        onClick={() => goHome(store)}
      />
      <PanelsButton />
      <span className={styles.divider} />
      <span className={styles.outputs}>
        <Button icon={Share2} label="Share" title={tipOf(SHARE)} onClick={() => SHARE.run(store)} />
        <Button icon={Download} label="Save" title={tipOf(SAVE)} onClick={() => SAVE.run(store)} />
        <ExportButton />
      </span>
    </header>
  )
}

function ExportButton(): JSX.Element {
  const store = useEditorStore()
  const open = useEditor((state) => state.exportOpen)
  const percent = useEditor(({ exporting }) => exporting && Math.floor(exporting.share * 100))
  return (
    <Button
      icon={PackageOpen}
      look="filled"
      label={percent === undefined || open ? 'Export' : `Export ${percent}%`}
      title={tipOf(EXPORT)}
      aria-pressed={open}
      onClick={() => store.setState({ exportOpen: !open })}
    />
  )
}

function SeedField(): JSX.Element {
  const store = useEditorStore()
  const seed = useEditor((state) => state.history.document.recipe.seed)
  const id = useId()
  const commit = (text: string): void => {
    const refusal = changeSeed(store, text)
    if (refusal) store.getState().notify('error', `Seed: ${refusal}`)
  }
  return (
    <span className={styles.seed}>
      <label htmlFor={id}>Seed</label>
      <DraftField id={id} title={RECIPE.fields.seed.hint} value={seed} onCommit={commit} />
      <Button icon={Dices} look="icon" label="Roll another world" onClick={() => commit(randomSeed())} />
    </span>
  )
}

function PanelsButton(): JSX.Element {
  const store = useEditorStore()
  const shown = useEditor((state) => state.showPanels)
  const label = shown ? 'Hide the panels' : 'Show the panels'
  return (
    <Button
      icon={shown ? Maximize2 : Minimize2}
      look="icon"
      label={label}
      title={tipOf(PANELS, label)}
      onClick={() => store.setState({ showPanels: !shown })}
    />
  )
}

function UndoButtons(): JSX.Element {
  const store = useEditorStore()
  const last = useEditor((state) => state.history.past.at(-1)?.label)
  const next = useEditor((state) => state.history.future.at(-1)?.label)
  return (
    <>
      <Button
        icon={Undo2}
        look="icon"
        label="Undo"
        title={last ? tipOf(UNDO, `Undo: ${last}`) : 'Nothing to undo'}
        disabled={!last}
        onClick={() => UNDO.run(store)}
      />
      <Button
        icon={Redo2}
        look="icon"
        label="Redo"
        title={next ? tipOf(REDO, `Redo: ${next}`) : 'Nothing to redo'}
        disabled={!next}
        onClick={() => REDO.run(store)}
      />
    </>
  )
}
