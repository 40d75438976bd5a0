import { CameraControls, type CameraControlsImpl } from '@react-three/drei'
import { useFrame, useThree } from '@react-three/fiber'
import { useEffect, useRef, useState, type JSX } from 'react'
import type { PerspectiveCamera } from 'three'
import { useEditorStore } from '../../editor/context.ts'
import type { EngineLink } from '../link.ts'
import { rayAt } from '../view.ts'
import { bindButtons } from './buttons.ts'
import { Pilot } from './pilot.ts'
import { FARTHEST, zoomFactor } from './zoom.ts'

/** Orbit, pan, zoom and flight, and the journeys that the store asks for. */
export function CameraRig({ link }: { readonly link: EngineLink }): JSX.Element {
  const store = useEditorStore()
  const get = useThree((state) => state.get)
  const size = useThree((state) => state.size)
  const [controls, setControls] = useState<CameraControlsImpl | null>(null)
  const pilot = useRef<Pilot>(undefined)

  useEffect(() => {
    if (!controls) return
    const { camera, clock, gl, events } = get()
    const listening = new AbortController()
    bindButtons(controls, gl.domElement, store, listening.signal)
    pilot.current = new Pilot(
      { controls, canvas: gl.domElement, camera: camera as PerspectiveCamera, clock, link, store },
      listening.signal,
    )
    // The element that holds the canvas, so that the wheel works over a marker too.
    const surface = (events.connected as HTMLElement | undefined) ?? gl.domElement
    const onWheel = (event: WheelEvent): void => {
      event.preventDefault()
      pilot.current?.zoom(rayAt(camera, gl.domElement, event.clientX, event.clientY), zoomFactor(event))
    }
    surface.addEventListener('wheel', onWheel, { passive: false, signal: listening.signal })
    return () => listening.abort()
  }, [controls, get, link, store])

  useEffect(() => link.touch(), [link, size])
  useFrame(() => pilot.current?.update())

  return (
    <CameraControls
      ref={setControls}
      makeDefault
      dollyToCursor
      minDistance={1.5}
      maxDistance={FARTHEST}
      minPolarAngle={0.01}
      maxPolarAngle={Math.PI - 0.2}
      draggingSmoothTime={0.06}
      dollySpeed={0.9}
      azimuthRotateSpeed={0.6}
      polarRotateSpeed={0.6}
    />
  )
}
