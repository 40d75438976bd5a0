import { useThree } from '@react-three/fiber'
import { useCallback } from 'react'
import type { Vec3 } from '../core/math/geometry.ts'
import { useEditorStore } from '../editor/context.ts'
import { rayAt } from './view.ts'

/** For children of the viewport: finds the ground or water under a point of the page. */
export function useGroundPicker(): (clientX: number, clientY: number) => Vec3 | undefined {
  const store = useEditorStore()
  const get = useThree((state) => state.get)
  return useCallback(
    (clientX, clientY) => {
      const { camera, gl } = get()
      return store.getState().engine?.reader.pickGround(rayAt(camera, gl.domElement, clientX, clientY))?.at
    },
    [store, get],
  )
}
