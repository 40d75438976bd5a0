import { ArrowLeftRight, Camera, History, Trash2 } from 'lucide-react'
import { useEffect, useMemo, useState, type JSX } from 'react'
import type { Recipe } from '../../../core/document/recipe/index.ts'
import { LONGEST_SNAPSHOT_NAME, type RecipeSnapshot } from '../../../core/document/snapshots.ts'
import { useEditor, useEditorStore } from '../../../editor/context.ts'
import {
  deleteSnapshot,
  fittedTo,
  keepSnapshot,
  renameSnapshot,
  showRecipe,
} from '../../../editor/instruments/snapshots.ts'
import { sameValue } from '../../../editor/parameters.ts'
import { Button } from '../../Button.tsx'
import { DraftField } from '../../controls/DraftField.tsx'
import { Note } from '../../controls/options.tsx'
import { Thumbnail } from '../seeds/Thumbnail.tsx'
import { usePortrait } from '../seeds/usePortrait.ts'
import styles from './compare.module.css'
import { Differences } from './Differences.tsx'

const SIDES = ['A', 'B'] as const
/** In place of a snapshot's position. */
const CURRENT = -1

/** Named snapshots of the recipe, a flip between two of them from the same camera, and how they differ. */
export function Compare(): JSX.Element {
  const store = useEditorStore()
  const kept = useEditor(({ history }) => history.document.snapshots)
  const heightmap = useEditor(({ history }) => history.document.recipe.terrain.heightmap)
  const snapshots = useMemo(
    () => kept.map(({ name, recipe }) => ({ name, recipe: fittedTo(heightmap, recipe) })),
    [kept, heightmap],
  )
  const [name, setName] = useState('')
  return (
    <div className={styles.panel}>
      <form
        className={styles.row}
        onSubmit={(event) => {
          event.preventDefault()
          keepSnapshot(store, name)
          setName('')
        }}
      >
        <input
          type="text"
          aria-label="Name of the new snapshot"
          placeholder="A name"
          maxLength={LONGEST_SNAPSHOT_NAME}
          value={name}
          data-typing={name ? true : undefined}
          onChange={(event) => setName(event.target.value)}
        />
        <Button type="submit" icon={Camera} look="filled" label="Keep snapshot" />
      </form>
      {snapshots.length === 0 ? (
        <Note>Keep a snapshot of the settings, change some, and then flip between the two worlds.</Note>
      ) : (
        <>
          <ul aria-label="Snapshots" className={styles.list}>
            {snapshots.map((snapshot, i) => (
              <Kept key={i} snapshot={snapshot} index={i} />
            ))}
          </ul>
          <Pair key={snapshots.length} snapshots={snapshots} />
        </>
      )}
    </div>
  )
}

function Kept({
  snapshot: { name, recipe },
  index,
}: {
  readonly snapshot: RecipeSnapshot
  readonly index: number
}): JSX.Element {
  const store = useEditorStore()
  const inUse = useEditor(({ history }) => sameValue(history.document.recipe, recipe))
  const { answer } = usePortrait(recipe, [0, 0])
  const restore = (): void => {
    store.getState().transact({ label: `Restore ${name}`, change: (document) => ({ ...document, recipe }) })
  }
  return (
    <li className={styles.row}>
      <Thumbnail portrait={answer && { ...answer, villages: [] }} />
      <DraftField
        aria-label={`Name of snapshot ${index + 1}`}
        maxLength={LONGEST_SNAPSHOT_NAME}
        value={name}
        onCommit={(typed) => renameSnapshot(store, index, typed)}
      />
      <Button icon={History} look="small" label={`Restore ${name}`} disabled={inUse} onClick={restore} />
      <Button
        icon={Trash2}
        look="small"
        label={`Delete ${name}`}
        onClick={() => deleteSnapshot(store, index)}
      />
    </li>
  )
}

function Pair({ snapshots }: { readonly snapshots: readonly RecipeSnapshot[] }): JSX.Element {
  const store = useEditorStore()
  const current = useEditor(({ history }) => history.document.recipe)
  const peeking = useEditor(({ shownRecipe }) => shownRecipe !== undefined)
  const [chosen, setChosen] = useState([snapshots.length - 1, CURRENT])
  const [flippedTo, setFlippedTo] = useState(0)
  useEffect(() => () => showRecipe(store, undefined), [store])
  const shown = peeking ? flippedTo : chosen.lastIndexOf(CURRENT)
  const recipeOf = (choice: number): Recipe => (choice === CURRENT ? current : snapshots[choice].recipe)

  function show(side: number, choice = chosen[side]): void {
    setFlippedTo(side)
    showRecipe(store, choice === CURRENT ? undefined : recipeOf(choice))
  }

  return (
    <>
      <div className={styles.pair}>
        {SIDES.map((letter, side) => (
          <div key={letter} className={styles.row}>
            <button
              type="button"
              aria-label={`Show ${letter}`}
              aria-pressed={side === shown}
              onClick={() => show(side)}
            >
              {letter}
            </button>
            <select
              aria-label={`Side ${letter}`}
              value={chosen[side]}
              onChange={({ target }) => {
                setChosen(chosen.with(side, Number(target.value)))
                if (side === shown) show(side, Number(target.value))
              }}
            >
              <option value={CURRENT}>Current settings</option>
              {snapshots.map(({ name }, i) => (
                <option key={i} value={i}>
                  {name}
                </option>
              ))}
            </select>
          </div>
        ))}
        <Button icon={ArrowLeftRight} look="filled" label="Flip" onClick={() => show(shown === 0 ? 1 : 0)} />
      </div>
      <p role="status" className={styles.status} data-peeking={peeking}>
        {peeking
          ? `Showing "${snapshots[chosen[shown]]?.name}". Your settings are unchanged.`
          : 'Showing your current settings.'}
      </p>
      <Differences a={recipeOf(chosen[0])} b={recipeOf(chosen[1])} />
    </>
  )
}
