import { Html } from '@react-three/drei'
import { useFrame, useThree } from '@react-three/fiber'
import { useEffect, useRef, type JSX } from 'react'
import { Vector3 } from 'three'
import { offset, vector } from '../../core/math/cuboid.ts'
import { FACE_NORMALS, type Vec3 } from '../../core/math/geometry.ts'
import { lastLayer, type Cut } from '../../core/voxels/cut.ts'
import { useEditor, useEditorStore } from '../../editor/context.ts'
import { moveCut } from '../../editor/inside/cut.ts'
import type { Viewpoint } from '../../editor/store.ts'
import { useScreenPlacer } from '../../viewport/useScreenPlacer.ts'
import { CutHandle } from './CutHandle.tsx'
import styles from './InsideMarks.module.css'
import { paintPlanning } from './paintPlanning.ts'

/** The handle stands aside from the middle of the view by these shares of the camera's distance. */
const LEFT = 0.22
const UP = 0.3
/** Seen end on, an axis is too short to drag along. The handle then moves by this many pixels a block. */
const SHORTEST_STEP = 2

/** Goes inside the viewport: the cutting plane's handle, and the replay of a village. */
export function InsideMarks(): JSX.Element {
  const cut = useEditor((state) => state.cut)
  const viewpoint = useEditor((state) => state.viewpoint)
  const replaying = useEditor((state) => state.replayed !== undefined)
  return (
    <>
      {cut && viewpoint && <PlacedHandle cut={cut} viewpoint={viewpoint} />}
      {replaying && <Planning />}
    </>
  )
}

function PlacedHandle({ cut, viewpoint }: { readonly cut: Cut; readonly viewpoint: Viewpoint }): JSX.Element {
  const store = useEditorStore()
  const placeOnScreen = useScreenPlacer()
  const { position, target } = viewpoint
  const ahead = offset(target, position, -1)
  const distance = Math.hypot(...ahead)
  const aside = offset(target, [ahead[2], 0, -ahead[0]], LEFT)
  const on = (layer: number): Vec3 => vector((axis) => (axis === cut.axis ? layer : aside[axis]))
  const [x, y, z] = on(cut.at)
  const [edgeX, , edgeZ] = on(lastLayer(cut))
  const rim = useEditor((state) => state.engine?.reader.heightAt(edgeX, edgeZ)) ?? Infinity
  const at: Vec3 = [x, cut.axis === 1 ? y : Math.min(rim, y + distance * UP), z]

  const [from, to] = [at, offset(at, FACE_NORMALS[cut.axis * 2])].map(placeOnScreen)
  const [east, down] = from && to ? [to.x - from.x, to.y - from.y] : [0, 0]
  const length = Math.hypot(east, down)
  const scale = Math.max(SHORTEST_STEP / length, 1)
  const step = length > 0 ? ([east * scale, down * scale] as const) : ([0, -SHORTEST_STEP] as const)
  return (
    <Html position={[...at]} zIndexRange={[6, 6]}>
      <CutHandle cut={cut} step={step} onMove={(place) => moveCut(store, place)} />
    </Html>
  )
}

/** Painted on a canvas of its own over the world's, so that playing draws no frame of the world. */
function Planning(): null {
  const store = useEditorStore()
  const get = useThree((state) => state.get)
  const paint = useRef<() => void>(undefined)
  useFrame(() => paint.current?.(), 2)

  useEffect(() => {
    const canvas = Object.assign(document.createElement('canvas'), { className: styles.planning })
    const context = canvas.getContext('2d')!
    const point = new Vector3()
    paint.current = () => {
      const { camera, size } = get()
      const { playhead } = store.getState()
      canvas.width = size.width * devicePixelRatio
      canvas.height = size.height * devicePixelRatio
      context.scale(devicePixelRatio, devicePixelRatio)
      if (!playhead) return
      paintPlanning(context, playhead, (at) => {
        const { x, y, z } = point.set(...at).project(camera)
        return z > 1 ? undefined : [((1 + x) / 2) * size.width, ((1 - y) / 2) * size.height]
      })
    }
    get().gl.domElement.after(canvas)
    const unsubscribe = store.subscribe(
      (state, before) => state.playhead !== before.playhead && paint.current?.(),
    )
    return () => {
      unsubscribe()
      canvas.remove()
    }
  }, [store, get])
  return null
}
