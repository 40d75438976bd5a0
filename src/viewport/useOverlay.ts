import { useFrame, useThree } from '@react-three/fiber'
import { useCallback, useEffect } from 'react'
import type { PerspectiveCamera } from 'three'
import { useEditorStore } from '../editor/context.ts'
import { flatten, type OverlayStore } from './overlay.ts'

/** Keeps the overlay in step with the tools' sketches and the camera. A new sketch needs no frame. */
export function useOverlay(overlay: OverlayStore): void {
  const store = useEditorStore()
  const camera = useThree((state) => state.camera)
  const size = useThree((state) => state.size)
  const sketch = useCallback(() => {
    const marks = Object.values(store.getState().sketches).flatMap(
      (layer) => layer?.filter((mark) => mark.kind !== 'ghost') ?? [],
    )
    if (marks.length + overlay.getState().length > 0)
      overlay.setState(flatten(marks, camera as PerspectiveCamera, size), true)
  }, [store, overlay, camera, size])
  useEffect(
    () => store.subscribe((state, before) => state.sketches !== before.sketches && sketch()),
    [store, sketch],
  )
  useFrame(sketch, 2)
}
