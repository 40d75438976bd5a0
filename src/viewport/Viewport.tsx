import { Canvas } from '@react-three/fiber'
import { useEffect, useState, type JSX, type ReactNode } from 'react'
import { useEditor, useEditorStore } from '../editor/context.ts'
import { qualityOf } from '../editor/store.ts'
import type { Quality } from '../engine/quality.ts'
import { createOverlayStore } from './overlay.ts'
import { inspectGpu } from './render/gpu.ts'
import { Sketches } from './Sketches.tsx'
import { CAMERA } from './view.ts'
import styles from './Viewport.module.css'
import { World } from './World.tsx'

const PIXEL_RATIO: Readonly<Record<Quality, number>> = { low: 1, medium: 1.5, high: 2 }

export interface ViewportProps {
  readonly createWorker: () => Worker
  /** Drawn in the world's coordinates. */
  readonly children?: ReactNode
}

/** The live picture of the store's document, with the camera and the tools. It fills its parent. */
export function Viewport({ children, ...props }: ViewportProps): JSX.Element {
  const store = useEditorStore()
  const busy = useEditor((state) => state.status?.busy ?? true)
  const tool = useEditor((state) => state.tool)
  const quality = useEditor(qualityOf)
  const [overlay] = useState(createOverlayStore)
  const [{ software }] = useState(inspectGpu)
  // Antialiasing cannot be changed later, and triples the cost of a frame in software.
  const [antialias] = useState(() => !software || store.getState().qualitySetting === 'high')
  useEffect(() => store.setState({ measuredQuality: software ? 'low' : 'medium' }), [store, software])

  return (
    <div
      role="application"
      aria-label="World viewport"
      aria-busy={busy}
      data-tool={tool}
      className={styles.viewport}
    >
      <Canvas
        flat
        frameloop="demand"
        camera={CAMERA}
        dpr={[1, PIXEL_RATIO[quality]]}
        gl={{ antialias, alpha: false }}
      >
        <World {...props} software={software} overlay={overlay}>
          {children}
        </World>
      </Canvas>
      <Sketches overlay={overlay} />
    </div>
  )
}
