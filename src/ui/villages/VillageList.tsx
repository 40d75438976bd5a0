import { Dices, Lock, LockOpen, MapPinPlus, Navigation, Trash2, TriangleAlert, Undo2 } from 'lucide-react'
import { memo, useEffect, useRef, type JSX } from 'react'
import type { ChoiceParam } from '../../core/document/params.ts'
import { VILLAGE_STYLES } from '../../core/document/recipe/biomeOptions.ts'
import {
  deleteVillage,
  lockVillage,
  rerollVillage,
  restoreDeletedVillages,
  restyleVillage,
  unlockVillage,
  type VillageChoices,
  type VillageStyle,
} from '../../core/document/villageChoices.ts'
import { ownBuildings } from '../../core/generate/own/models.ts'
import type { Village } from '../../core/generate/villages/village.ts'
import { counted } from '../../core/math/words.ts'
import { useEditor, useEditorStore } from '../../editor/context.ts'
import { changeVillages, flyToVillage } from '../../editor/villages.ts'
import { Button } from '../Button.tsx'
import { ChoiceControl } from '../controls/simpleControls.tsx'
import { Folder } from '../panels/Folder.tsx'
import styles from './VillageList.module.css'

const STYLE: ChoiceParam<VillageStyle | 'biome'> = {
  kind: 'choice',
  label: 'Style',
  hint: 'How this one village is built, whatever its biome.',
  default: 'biome',
  options: { biome: 'As its biome', ...VILLAGE_STYLES },
}

export function VillageList(): JSX.Element {
  const store = useEditorStore()
  const enabled = useEditor((state) => state.history.document.recipe.villages.enabled)
  const choices = useEditor((state) => state.history.document.villages)
  const villages = useEditor((state) => state.nearbyVillages)
  const adding = useEditor((state) => state.tool === 'village')
  const deleted = Object.values(choices).filter((choice) => choice.deleted).length
  const whyEmpty = villages ? 'There is no village near here.' : 'Looking for villages…'

  return (
    <Folder title="Nearby villages" hint="The villages round the middle of the view, nearest first.">
      {villages?.length ? (
        <ul className={styles.list}>
          {villages.map((village) => (
            <VillageRow key={village.id} village={village} />
          ))}
        </ul>
      ) : (
        <p className={styles.empty}>{enabled ? whyEmpty : 'Villages are switched off.'}</p>
      )}
      <div className={styles.footer}>
        <Button
          icon={MapPinPlus}
          look="filled"
          label={adding ? 'Click the ground to add one' : 'Add one by hand'}
          aria-pressed={adding}
          onClick={() => store.setState({ tool: adding ? 'look' : 'village' })}
        />
        {deleted > 0 && (
          <Button
            icon={Undo2}
            look="filled"
            label={`Bring back ${deleted} deleted`}
            onClick={() => changeVillages(store, 'Bring back villages', restoreDeletedVillages)}
          />
        )}
      </div>
    </Folder>
  )
}

function summaryOf({ size, trade, buildings }: Village): string {
  return `${size} · ${trade} · ${counted(buildings.length, 'building')}`
}

const VillageRow = memo(function VillageRow({ village }: { readonly village: Village }): JSX.Element {
  const store = useEditorStore()
  const { id, name, refusal } = village
  const selected = useEditor((state) => state.selectedVillage === id)
  const choice = useEditor((state) => state.history.document.villages[id])
  const locked = choice?.lock !== undefined

  // A village chosen by its marker brings its buttons into view.
  const row = useRef<HTMLLIElement>(null)
  useEffect(() => {
    if (selected) row.current?.scrollIntoView({ block: 'nearest' })
  }, [selected])

  const act = (verb: string, change: (choices: VillageChoices) => VillageChoices): undefined =>
    void changeVillages(store, `${verb} ${name}`, change)
  const toggleLock = (): void => {
    const { document } = store.getState().history
    if (locked) act('Unlock', (choices) => unlockVillage(choices, id))
    else act('Lock', (choices) => lockVillage(choices, village, document.recipe, ownBuildings(document)))
  }

  return (
    <li ref={row} aria-label={name} className={styles.village} data-selected={selected || undefined}>
      <div className={styles.head}>
        <button
          type="button"
          className={styles.title}
          aria-expanded={selected}
          onClick={() => store.setState({ selectedVillage: selected ? undefined : id })}
        >
          <b>
            {refusal && <TriangleAlert size={12} className={styles.warning} aria-hidden />}
            {name}
            {locked && <Lock size={11} role="img" aria-label="locked" />}
          </b>
          <small className={refusal && styles.warning}>{refusal ?? summaryOf(village)}</small>
        </button>
        <Button
          icon={Navigation}
          look="icon"
          label={`Fly to ${name}`}
          onClick={() => flyToVillage(store, village)}
        />
      </div>
      {selected && (
        <div className={styles.details}>
          <ChoiceControl
            param={STYLE}
            value={choice?.style ?? 'biome'}
            onChange={(style) =>
              act('Restyle', (choices) => restyleVillage(choices, id, style === 'biome' ? undefined : style))
            }
          />
          <div className={styles.buttons}>
            <Button
              icon={Dices}
              label="Reroll"
              title="Another plan and other houses, in the same spot"
              onClick={() => act('Reroll', (choices) => rerollVillage(choices, id))}
            />
            <Button
              icon={locked ? LockOpen : Lock}
              label={locked ? 'Unlock' : 'Lock'}
              title="A locked village ignores the village sliders"
              onClick={toggleLock}
            />
            <Button
              icon={Trash2}
              label="Delete"
              onClick={() => act('Delete', (choices) => deleteVillage(choices, id))}
            />
          </div>
        </div>
      )}
    </li>
  )
})
