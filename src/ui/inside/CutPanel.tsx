import { FlipHorizontal2 } from 'lucide-react'
import { useEffect, useState, type JSX } from 'react'
import type { Cut } from '../../core/voxels/cut.ts'
import { useEditor, useEditorStore } from '../../editor/context.ts'
import { cutRange, endCut, flipCut, moveCut, startCut } from '../../editor/inside/cut.ts'
import { Button } from '../Button.tsx'
import { Amount, Note, Segments } from '../controls/options.tsx'
import styles from './inside.module.css'

const PLANES = { off: 'Off', z: 'East to west', x: 'North to south', y: 'Level' } as const
const AXES = { x: 0, y: 1, z: 2 } as const
const SIDES = [
  { low: 'west', high: 'east' },
  { low: 'lower', high: 'upper' },
  { low: 'north', high: 'south' },
] as const
/** The slider of an upright cut reaches this far each way. Its field takes any place. */
const SLIDER_REACH = 128

/** Opening it makes a cut. The cut stays when it is closed, so that tools and the inspector can be used on it. */
export function CutPanel(): JSX.Element {
  const store = useEditorStore()
  const cut = useEditor((state) => state.cut)
  const ready = useEditor((state) => state.viewpoint !== undefined && state.surveyor !== undefined)
  useEffect(() => void (ready && !store.getState().cut && startCut(store)), [store, ready])

  return (
    <>
      <Segments
        label="Cutting plane"
        options={PLANES}
        value={cut ? (['x', 'y', 'z'] as const)[cut.axis] : 'off'}
        onChange={(plane) => (plane === 'off' ? endCut(store) : void startCut(store, AXES[plane]))}
      />
      {cut ? <Place key={cut.axis} cut={cut} /> : <Note>Choose a plane to cut the world open.</Note>}
    </>
  )
}

function Place({ cut }: { readonly cut: Cut }): JSX.Element {
  const store = useEditorStore()
  const { axis, at, keeps } = cut
  const [min, max] = cutRange(axis)
  const [middle, setMiddle] = useState(at)
  if (axis !== 1 && Math.abs(at - middle) > SLIDER_REACH) setMiddle(at)
  return (
    <>
      <Amount
        label="Cut at"
        unit={'xyz'[axis]}
        hint="Where the plane lies. The comma and full stop keys move it too."
        value={at}
        default={middle}
        {...{ min, max }}
        slider={axis === 1 ? undefined : [middle - SLIDER_REACH, middle + SLIDER_REACH]}
        step={1}
        integer
        onChange={(to) => moveCut(store, to)}
      />
      <div className={styles.line}>
        <p className={styles.quiet}>
          <kbd>,</kbd> and <kbd>.</kbd> move it too. Tools work on what is left.
        </p>
        {axis !== 1 && (
          <Button
            icon={FlipHorizontal2}
            look="filled"
            label={`Keep the ${SIDES[axis][keeps === 'low' ? 'high' : 'low']}`}
            onClick={() => flipCut(store)}
          />
        )}
      </div>
    </>
  )
}
