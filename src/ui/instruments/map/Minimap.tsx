import { Minus, Plus, X } from 'lucide-react'
import { useRef, useState, type JSX } from 'react'
import { useEditor, useEditorStore } from '../../../editor/context.ts'
import { flyTo } from '../../../editor/instruments/flyTo.ts'
import { Button } from '../../Button.tsx'
import { Problem } from '../Problem.tsx'
import styles from './map.module.css'
import { panned, zoomed } from './mapView.ts'
import { useMap } from './useMap.ts'

const FIRST_SCALE = 4
const PATIENCE_MS = 500

/** A small map that follows the camera. A click flies there. */
export function Minimap(): JSX.Element {
  const store = useEditorStore()
  const target = useEditor(({ camera, viewpoint }) => (camera ?? viewpoint)?.target)
  const canvas = useRef<HTMLCanvasElement>(null)
  const [scale, setScale] = useState(FIRST_SCALE)
  const view = { x: target?.[0] ?? 0, z: target?.[2] ?? 0, scale }
  const { size, busy, error } = useMap(canvas, view, PATIENCE_MS)
  const zoom = (factor: number): void => setScale(zoomed(view, size, factor).scale)
  return (
    <div role="group" aria-label="Minimap" aria-busy={busy} className={styles.mini}>
      <canvas
        ref={canvas}
        role="img"
        aria-label="The land round the camera"
        title="Click to fly there"
        onClick={({ nativeEvent: { offsetX, offsetY } }) => {
          const { x, z } = panned(view, [offsetX - size.width / 2, offsetY - size.height / 2])
          flyTo(store, x, z)
        }}
        onWheel={({ deltaY }) => zoom(deltaY > 0 ? 1.25 : 0.8)}
      />
      {error && (
        <div className={styles.failed}>
          <Problem reason={error} />
        </div>
      )}
      <div className={styles.controls} data-side="right">
        <Button icon={X} look="small" label="Hide" onClick={() => store.setState({ showMinimap: false })} />
        <Button icon={Plus} look="small" label="Zoom in" onClick={() => zoom(0.5)} />
        <Button icon={Minus} look="small" label="Zoom out" onClick={() => zoom(2)} />
      </div>
    </div>
  )
}
