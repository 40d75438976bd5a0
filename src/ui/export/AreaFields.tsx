import { Scan } from 'lucide-react'
import { useEffect, useId, useState, type JSX } from 'react'
import type { Area } from '../../core/math/geometry.ts'
import { useEditor, useEditorStore } from '../../editor/context.ts'
import { areaMarks, aroundView, firstArea, wholeWorld } from '../../editor/export/area.ts'
import { showSketch } from '../../editor/store.ts'
import { depthOf, faultIn, widthOf } from '../../exports/areas.ts'
import { Button } from '../Button.tsx'
import { DraftField } from '../controls/DraftField.tsx'
import { parseNumber } from '../controls/numbers.ts'
import styles from './export.module.css'

const SIDES = [256, 512, 1024, 2048]

/** The area to export. While a component uses it, it is outlined on the land. */
export function useExportArea(): Area {
  const store = useEditorStore()
  const [first] = useState(() => firstArea(store.getState()))
  const area = useEditor((state) => state.exportArea) ?? first
  const reader = useEditor((state) => state.toolContext?.reader)
  const settled = useEditor((state) => state.status?.busy === false)
  useEffect(() => {
    store.setState({ exportArea: area })
    showSketch(store, 'export', reader && !faultIn(area) ? areaMarks(reader, area) : undefined)
    return () => showSketch(store, 'export', undefined)
  }, [store, area, reader, settled])
  return area
}

/** Moving a corner keeps the size. */
const FIELDS: Readonly<Record<string, readonly [(area: Area) => number, (area: Area, to: number) => Area]>> =
  {
    'West, x': [({ x0 }) => x0, (area, x0) => ({ ...area, x0, x1: x0 + widthOf(area) })],
    'North, z': [({ z0 }) => z0, (area, z0) => ({ ...area, z0, z1: z0 + depthOf(area) })],
    Width: [widthOf, (area, width) => ({ ...area, x1: area.x0 + width })],
    Depth: [depthOf, (area, depth) => ({ ...area, z1: area.z0 + depth })],
  }

export function AreaFields({ area }: { readonly area: Area }): JSX.Element {
  const store = useEditorStore()
  const dragging = useEditor((state) => state.tool === 'area')
  const bounded = useEditor((state) => wholeWorld(state) !== undefined)
  const [fault, setFault] = useState<{ text: string; over: Area }>()
  const id = useId()
  const choose = (exportArea: Area | undefined): void => store.setState({ exportArea })

  function type(label: string, text: string): void {
    const next = FIELDS[label][1](area, parseNumber(text) ?? NaN)
    const tooSmall = widthOf(next) <= 0 || depthOf(next) <= 0
    const refusal = tooSmall ? `${label} is 1 or more.` : faultIn(next)
    if (refusal) setFault({ text: refusal, over: area })
    else choose(next)
  }

  return (
    <div role="group" aria-labelledby={id} className={styles.area}>
      <div className={styles.title}>
        <h3 id={id}>Area, in blocks</h3>
        <Button
          icon={Scan}
          look="filled"
          label="Drag it out"
          aria-pressed={dragging}
          onClick={() => store.setState({ tool: dragging ? 'look' : 'area' })}
        />
      </div>
      <div className={styles.fields}>
        {Object.entries(FIELDS).map(([label, [read]]) => (
          <label key={label}>
            {label}
            <DraftField value={String(read(area))} onCommit={(text) => type(label, text)} />
          </label>
        ))}
      </div>
      {fault?.over === area && <p role="alert">{fault.text}</p>}
      <div className={styles.chips}>
        Round the view
        {SIDES.map((side) => (
          <button
            key={side}
            type="button"
            aria-label={`${side} blocks round the view`}
            onClick={() => choose(aroundView(store.getState(), side))}
          >
            {side}
          </button>
        ))}
        {bounded && (
          <button
            type="button"
            aria-label="All of the world"
            onClick={() => choose(wholeWorld(store.getState()))}
          >
            All
          </button>
        )}
      </div>
    </div>
  )
}
