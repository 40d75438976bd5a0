import { ImageDown, LocateFixed, Minus, Plus } from 'lucide-react'
import { useEffect, useRef, useState, type JSX, type KeyboardEvent, type MouseEvent } from 'react'
import type { LayerName } from '../../../core/instruments/layers.ts'
import { clamp } from '../../../core/math/scalar.ts'
import { useEditor, useEditorStore } from '../../../editor/context.ts'
import { download } from '../../../editor/files.ts'
import { flyTo } from '../../../editor/instruments/flyTo.ts'
import { LAYERS } from '../../../editor/instruments/scales.ts'
import { useBiomes, usePaint } from '../../../editor/instruments/usePaint.ts'
import type { EditorState } from '../../../editor/store.ts'
import { zoomFactor } from '../../../viewport/camera/zoom.ts'
import { Button } from '../../Button.tsx'
import { Legend } from '../layers/Legend.tsx'
import { Problem } from '../Problem.tsx'
import { capturePointer } from '../../../viewport/capture.ts'
import { legendOf } from './legend.ts'
import styles from './map.module.css'
import { mapPicture } from './mapPicture.ts'
import { panned, zoomed, type MapView, type Offset } from './mapView.ts'
import { Readout } from './Readout.tsx'
import { useMap } from './useMap.ts'

/** A press that moves farther than this, in pixels, is a drag. */
const CLICK_SLOP = 4
const KEY_STEP = 48
const ARROWS: Readonly<Record<string, Offset>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
}
const ZOOM_KEYS: Readonly<Record<string, number>> = { '+': 0.5, '=': 0.5, '-': 2 }

/** The map opens this many blocks to a pixel, or nearer if a whole bounded world then fits this many pixels. */
const FIRST_SCALE = 4
const FITTED = 500

function firstView({ viewpoint, history }: EditorState): MapView {
  const { shape, size } = history.document.recipe.terrain.bounds
  if (shape !== 'endless' && size / FITTED < FIRST_SCALE)
    return { x: 0, z: 0, scale: clamp(size / FITTED, 0.1, FIRST_SCALE) }
  return { x: viewpoint?.target[0] ?? 0, z: viewpoint?.target[2] ?? 0, scale: FIRST_SCALE }
}

function offsetOf({ clientX, clientY }: MouseEvent | WheelEvent, element: Element): Offset {
  const { left, top, width, height } = element.getBoundingClientRect()
  return [clientX - left - width / 2, clientY - top - height / 2]
}

/** The map at full size: drag or use the arrows to pan, the wheel or + and - to zoom, and click or Enter to fly. */
export function FullMap(): JSX.Element {
  const store = useEditorStore()
  const layer = useEditor((state) => state.layer)
  const showMinimap = useEditor((state) => state.showMinimap)
  const paint = usePaint()
  const biomes = useBiomes()
  const canvas = useRef<HTMLCanvasElement>(null)
  const [view, setView] = useState(() => firstView(store.getState()))
  const [pointer, setPointer] = useState<Offset>()
  const [saving, setSaving] = useState(false)
  const press = useRef<{ from: Offset; view: MapView; dragged: boolean }>(undefined)
  // The world is hidden, so the map follows a slider as often as it may.
  const { size, contents, busy, error } = useMap(canvas, view, 0)

  useEffect(() => canvas.current!.focus(), [])
  useEffect(() => {
    const element = canvas.current!
    const onWheel = (event: WheelEvent): void => {
      event.preventDefault()
      if (!press.current) setView((last) => zoomed(last, size, zoomFactor(event), offsetOf(event, element)))
    }
    element.addEventListener('wheel', onWheel, { passive: false })
    return () => element.removeEventListener('wheel', onWheel)
  }, [size])
  useEffect(() => {
    if (!saving || busy) return
    setSaving(false)
    if (error) return
    const { project, notify } = store.getState()
    mapPicture(view, size, contents(), legendOf(paint, biomes)).then(
      (png) => download(`${project.name} map`, '.png', png),
      (failure: Error) => notify('error', `Could not save the map. ${failure.message}`),
    )
  }, [saving, busy, error, store, view, size, contents, paint, biomes])

  function fly(offset: Offset): void {
    const { x, z } = panned(view, offset)
    flyTo(store, x, z)
    store.setState({ instrument: undefined })
  }

  function onKeyDown(event: KeyboardEvent): void {
    const { key } = event
    const step = event.shiftKey ? KEY_STEP * 4 : KEY_STEP
    if (event.ctrlKey || event.metaKey) return
    if (key in ARROWS) setView(panned(view, [ARROWS[key][0] * step, ARROWS[key][1] * step]))
    else if (key in ZOOM_KEYS) setView(zoomed(view, size, ZOOM_KEYS[key]))
    else if (key === 'Enter') fly([0, 0])
    else return
    event.preventDefault()
    setPointer(undefined)
  }

  function toCamera(): void {
    const { position } = store.getState().viewpoint ?? { position: [0, 0, 0] }
    setView({ ...view, x: position[0], z: position[2] })
  }

  return (
    <div className={styles.full}>
      <div className={styles.sheet}>
        <canvas
          ref={canvas}
          role="application"
          aria-label="The world from above"
          aria-description="Arrow keys pan, plus and minus zoom, and Enter flies to the middle."
          aria-busy={busy}
          tabIndex={0}
          onKeyDown={onKeyDown}
          onPointerDown={(event) => {
            capturePointer(event.currentTarget, event)
            press.current = { from: offsetOf(event, event.currentTarget), view, dragged: event.button !== 0 }
          }}
          onPointerMove={(event) => {
            const offset = offsetOf(event, event.currentTarget)
            setPointer(offset)
            if (!press.current) return
            const back = [press.current.from[0] - offset[0], press.current.from[1] - offset[1]] as const
            press.current.dragged ||= Math.hypot(...back) > CLICK_SLOP
            if (press.current.dragged) setView(panned(press.current.view, back))
          }}
          onPointerUp={(event) =>
            press.current?.dragged === false && fly(offsetOf(event, event.currentTarget))
          }
          onLostPointerCapture={() => (press.current = undefined)}
          onPointerLeave={() => setPointer(undefined)}
          onContextMenu={(event) => event.preventDefault()}
        />
        {!pointer && <span className={styles.crosshair} />}
        <div className={styles.controls} data-side="left">
          <select
            aria-label="Colour by"
            value={layer ?? ''}
            onChange={({ target }) =>
              store.setState({ layer: (target.value || undefined) as LayerName | undefined })
            }
          >
            <option value="">Natural colours</option>
            {Object.entries(LAYERS).map(([name, { label }]) => (
              <option key={name} value={name}>
                {label}
              </option>
            ))}
          </select>
          <label>
            <input
              type="checkbox"
              checked={showMinimap}
              onChange={({ target }) => store.setState({ showMinimap: target.checked })}
            />
            Minimap
          </label>
          <Button
            icon={ImageDown}
            label={saving ? 'Finishing…' : 'Save picture'}
            disabled={saving}
            onClick={() => setSaving(true)}
          />
        </div>
        <div className={styles.controls} data-side="right">
          <Button icon={Plus} look="icon" label="Zoom in" onClick={() => setView(zoomed(view, size, 0.5))} />
          <Button icon={Minus} look="icon" label="Zoom out" onClick={() => setView(zoomed(view, size, 2))} />
          <Button icon={LocateFixed} look="icon" label="Find the camera" onClick={toCamera} />
        </div>
        {layer && (
          <div className={styles.legend}>
            <Legend layer={layer} />
          </div>
        )}
      </div>
      <div className={styles.foot} data-busy={busy}>
        {error ? <Problem reason={error} /> : <Readout place={panned(view, pointer ?? [0, 0])} />}
      </div>
    </div>
  )
}
