import { useFrame, useThree } from '@react-three/fiber'
import { useEffect, useState, type JSX } from 'react'
import { useEditorStore } from '../editor/context.ts'
import { CameraRig } from './camera/CameraRig.tsx'
import { Painter } from './painter.ts'
import { Pointer } from './Pointer.tsx'
import type { ViewportProps } from './Viewport.tsx'

interface WorldProps extends ViewportProps {
  readonly software: boolean
}

/** What is inside the canvas. It owns the workers, for as long as it is mounted. */
export function World({ createWorker, onGroundClick, software, children }: WorldProps): JSX.Element | null {
  const store = useEditorStore()
  const invalidate = useThree((state) => state.invalidate)
  const canvas = useThree((state) => state.gl.domElement)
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

  // A priority above 0 takes the drawing over from react-three-fiber.
  useFrame((state, seconds) => painter?.draw(state, seconds), 1)

  if (!painter) return null
  return (
    <>
      <primitive object={painter.scene.root} />
      <CameraRig link={painter.link} />
      <Pointer link={painter.link} onGroundClick={onGroundClick} />
      {children}
    </>
  )
}
