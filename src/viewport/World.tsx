import { useFrame, useThree } from '@react-three/fiber'
import { useEffect, useState, type JSX } from 'react'
import { useEditorStore } from '../editor/context.ts'
import { CameraRig } from './camera/CameraRig.tsx'
import { bindLookClicks } from './lookClicks.ts'
import { Painter } from './painter.ts'
import type { OverlayStore } from './overlay.ts'
import { bindPointer } from './pointer.ts'
import { useOverlay } from './useOverlay.ts'
import { useThumbnails } from './useThumbnails.ts'
import type { ViewportProps } from './Viewport.tsx'

interface WorldProps extends ViewportProps {
  readonly software: boolean
  readonly overlay: OverlayStore
}

/** What is inside the canvas. It owns the workers, for as long as it is mounted. */
export function World({ createWorker, software, overlay, children }: WorldProps): JSX.Element | null {
  const store = useEditorStore()
  const invalidate = useThree((state) => state.invalidate)
  const canvas = useThree((state) => state.gl.domElement)
  const camera = useThree((state) => state.camera)
  const [painter, setPainter] = useState<Painter>()

  useEffect(() => {
    const created = new Painter(store, createWorker, () => invalidate(), software)
    const lose = (): void => store.setState({ contextLost: true })
    const restore = (): void => {
      store.setState({ contextLost: false })
      created.scene.shadows.dispose()
      created.link.touch()
    }
    canvas.addEventListener('webglcontextlost', lose)
    canvas.addEventListener('webglcontextrestored', restore)
    setPainter(created)
    return () => {
      canvas.removeEventListener('webglcontextlost', lose)
      canvas.removeEventListener('webglcontextrestored', restore)
      store.setState({ contextLost: false })
      created.close()
    }
  }, [store, createWorker, invalidate, software, canvas])

  useEffect(
    () => painter && bindPointer({ canvas, camera, link: painter.link, store }),
    [painter, canvas, camera, store],
  )

  useEffect(
    () => painter && bindLookClicks({ canvas, camera, link: painter.link, store }),
    [painter, canvas, camera, store],
  )

  useOverlay(overlay)
  useThumbnails(painter)

  const get = useThree((state) => state.get)
  useEffect(() => {
    store.setState({ drawPicture: painter && ((...order) => painter.drawPicture(get(), ...order)) })
    return () => store.setState({ drawPicture: undefined })
  }, [store, painter, get])

  // A priority above 0 takes the drawing over from react-three-fiber.
  useFrame((state) => painter?.draw(state), 1)

  if (!painter) return null
  return (
    <>
      <primitive object={painter.scene.root} />
      <CameraRig link={painter.link} />
      {children}
    </>
  )
}
