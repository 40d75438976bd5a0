import { useFrame, useThree } from '@react-three/fiber'
import { useEffect, useState, type JSX } from 'react'
import { useEditorStore } from '../editor/context.ts'
import { CameraRig } from './camera/CameraRig.tsx'
import { Painter } from './painter.ts'
import type { OutlineStore } from './outline.ts'
import { bindPointer } from './pointer.ts'
import type { ViewportProps } from './Viewport.tsx'

interface WorldProps extends ViewportProps {
  readonly software: boolean
  readonly outline: OutlineStore
}

/** What is inside the canvas. It owns the workers, for as long as it is mounted. */
export function World({
  createWorker,
  onGroundClick,
  software,
  outline,
  children,
}: WorldProps): JSX.Element | null {
  const store = useEditorStore()
  const invalidate = useThree((state) => state.invalidate)
  const canvas = useThree((state) => state.gl.domElement)
  const camera = useThree((state) => state.camera)
  const [painter, setPainter] = useState<Painter>()

  useEffect(() => {
    const created = new Painter(store, createWorker, () => invalidate(), software)
    const restore = (): void => {
      created.scene.shadows.dispose()
      created.link.touch()
    }
    canvas.addEventListener('webglcontextrestored', restore)
    setPainter(created)
    return () => {
      canvas.removeEventListener('webglcontextrestored', restore)
      created.close()
    }
  }, [store, createWorker, invalidate, software, canvas])

  useEffect(
    () => painter && bindPointer({ canvas, camera, link: painter.link, store, outline, onGroundClick }),
    [painter, canvas, camera, store, outline, onGroundClick],
  )

  // A priority above 0 takes the drawing over from react-three-fiber.
  useFrame((state, seconds) => painter?.draw(state, seconds), 1)

  if (!painter) return null
  return (
    <>
      <primitive object={painter.scene.root} />
      <CameraRig link={painter.link} />
      {children}
    </>
  )
}
