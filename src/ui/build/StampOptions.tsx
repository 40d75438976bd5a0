import { Trash2 } from 'lucide-react'
import { useMemo, type JSX } from 'react'
import type { Clip, Stamp } from '../../core/document/stamps.ts'
import { carryStamp, deleteStamp, isSoil, renameStamp, setLift } from '../../editor/build/stamps.ts'
import { useEditor, useEditorStore } from '../../editor/context.ts'
import { Button } from '../Button.tsx'
import { DraftField } from '../controls/DraftField.tsx'
import { StampUseOptions } from '../own/StampUseOptions.tsx'
import { BlockIcon } from '../palette/BlockIcon.tsx'
import { Amount, Note, Switch } from '../tools/options.tsx'
import { ActionButtons } from './ActionButtons.tsx'
import { ON_SELECTION as on } from './actions.ts'
import { useSetting } from './BlockToolOptions.tsx'
import styles from './build.module.css'

const LIFT = { min: -384, max: 384, slider: [-16, 16], step: 1, integer: true, default: 0 } as const

export function StampOptions(): JSX.Element {
  const store = useEditorStore()
  const stamps = useEditor((state) => state.history.document.stamps)
  const lift = useEditor((state) => state.carried?.lift)
  const pasteAir = useSetting('pasteAir')
  return (
    <>
      {lift !== undefined && (
        <>
          <ActionButtons actions={{ Rotate: on.rotate, 'Flip x': on.mirrorX, 'Flip z': on.mirrorZ }} />
          <Amount
            label="Lift"
            unit="blocks"
            hint="How far above the ground it is put down."
            {...LIFT}
            value={lift}
            onChange={(value) => setLift(store, () => value)}
          />
          <Switch
            label="Clear its whole box"
            hint="Its air replaces what is there."
            default={false}
            {...pasteAir}
          />
        </>
      )}
      {stamps.length === 0 && (
        <Note>This project has no stamps. Select some blocks, and save them as one.</Note>
      )}
      <ul aria-label="Stamps">
        {stamps.map((stamp) => (
          <StampRow key={stamp.name} stamp={stamp} />
        ))}
      </ul>
    </>
  )
}

/** The ground that was copied with a build says nothing of it. */
function commonestOf({ palette, cells }: Clip): string {
  const counts = new Array<number>(palette.length + 1).fill(0)
  for (const cell of cells) if (cell !== 0) counts[cell]++
  if (!palette.every(isSoil)) for (const [i, state] of palette.entries()) if (isSoil(state)) counts[i + 1] = 0
  return palette[counts.indexOf(Math.max(...counts)) - 1] ?? 'minecraft:air'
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
      {carried && <StampUseOptions stamp={stamp} />}
    </li>
  )
}
