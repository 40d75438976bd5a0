import { Import, Trash2 } from 'lucide-react'
import { useMemo, type JSX } from 'react'
import { countCells, type Clip, type Stamp } from '../../core/document/stamps.ts'
import { carryStamp, deleteStamp, isSoil, renameStamp, setLift } from '../../editor/build/stamps.ts'
import { useEditor, useEditorStore } from '../../editor/context.ts'
import { saveStampAs } from '../../editor/imports/models.ts'
import type { Action } from '../actions/action.ts'
import { Button } from '../Button.tsx'
import { DraftField } from '../controls/DraftField.tsx'
import { StampUseOptions } from './StampUseOptions.tsx'
import { BlockIcon } from '../palette/BlockIcon.tsx'
import { Amount, Note, Switch } from '../controls/options.tsx'
import { ActionButtons } from './ActionButtons.tsx'
import { IMPORT_MODEL, ON_SELECTION as on } from './actions.ts'
import { useSetting } from './BlockToolOptions.tsx'
import styles from './build.module.css'

const SAVED_AS = ['.schem', '.vox', '.glb']
const LIFT = { min: -384, max: 384, slider: [-16, 16], step: 1, integer: true, default: 0 } as const

export function StampOptions(): JSX.Element {
  const store = useEditorStore()
  const stamps = useEditor((state) => state.history.document.stamps)
  const lift = useEditor((state) => state.carried?.lift)
  const hasOffset = useEditor((state) => state.carried?.source.offset?.some(Boolean))
  const pasteAir = useSetting('pasteAir')
  const useOffset = useSetting('useOffset')
  return (
    <>
      {lift !== undefined && (
        <>
          <ActionButtons actions={{ Rotate: on.rotate, 'Flip x': on.mirrorX, 'Flip z': on.mirrorZ }} />
          {hasOffset && (
            <Switch
              label="Use its offset"
              hint="It is held where its maker stood, as WorldEdit would paste it."
              default={false}
              {...useOffset}
            />
          )}
          {!(hasOffset && useOffset.value) && (
            <Amount
              label="Lift"
              unit="blocks"
              hint="How far above the ground it is put down."
              {...LIFT}
              value={lift}
              onChange={(value) => setLift(store, () => value)}
            />
          )}
          <Switch
            label="Clear its whole box"
            hint="Its air replaces what is there."
            default={false}
            {...pasteAir}
          />
        </>
      )}
      {stamps.length === 0 && (
        <Note>This project has no stamps. Save a selection as one, or import a model.</Note>
      )}
      <ul aria-label="Stamps">
        {stamps.map((stamp) => (
          <StampRow key={stamp.name} stamp={stamp} />
        ))}
      </ul>
      <div className={styles.import}>
        <Button
          icon={Import}
          look="filled"
          label={IMPORT_MODEL.label}
          onClick={() => IMPORT_MODEL.run(store)}
        />
      </div>
    </>
  )
}

/** The ground that was copied with a build says nothing of it. */
function commonestOf(clip: Clip): string {
  const { palette } = clip
  const counts = countCells(clip).fill(0, 0, 1)
  if (!palette.every(isSoil)) for (const [i, state] of palette.entries()) if (isSoil(state)) counts[i + 1] = 0
  return palette[counts.indexOf(Math.max(...counts)) - 1] ?? 'minecraft:air'
}

function saving(stamp: Stamp, extension: string): Action {
  return {
    label: `Save ${stamp.name} as a ${extension} file`,
    run: (store) => void saveStampAs(store, stamp, extension),
  }
}

function StampRow({ stamp }: { readonly stamp: Stamp }): JSX.Element {
  const store = useEditorStore()
  const { name, clip } = stamp
  const carried = useEditor((state) => state.carried?.source === clip)
  const icon = useMemo(() => commonestOf(clip), [clip])
  return (
    <li>
      <div className={styles.stamp} data-carried={carried}>
        <button
          type="button"
          aria-label={`Take ${name}`}
          aria-pressed={carried}
          onClick={() => carryStamp(store, stamp)}
        >
          <BlockIcon state={icon} size={30} />
          <span>
            {!carried && <b>{name}</b>}
            <small>{[clip.size.join(' × '), stamp.use?.as].filter(Boolean).join(', ')}</small>
          </span>
        </button>
        {carried && (
          <DraftField
            aria-label="Stamp name"
            value={name}
            onCommit={(text) => renameStamp(store, stamp, text)}
          />
        )}
        <Button
          icon={Trash2}
          look="small"
          label={`Delete ${name}`}
          onClick={() => deleteStamp(store, stamp)}
        />
      </div>
      {carried && (
        <div role="group" aria-label={`Save ${name} as`} className={styles.saveAs}>
          Save as
          <ActionButtons actions={Object.fromEntries(SAVED_AS.map((each) => [each, saving(stamp, each)]))} />
        </div>
      )}
      {carried && <StampUseOptions stamp={stamp} />}
    </li>
  )
}
