import { useThree } from '@react-three/fiber'
import { Vector3 } from 'three'
import type { Vec3 } from '../core/math/geometry.ts'
import { useEditor } from '../editor/context.ts'

/**
 * For children of the viewport: finds where in it a point of the world is drawn, in pixels, unless it is behind
 * the camera. The component renders again each time that the camera comes to rest.
 */
export function useScreenPlacer(): (at: Vec3) => { x: number; y: number } | undefined {
  const camera = useThree((state) => state.camera)
  const { width, height } = useThree((state) => state.size)
  useEditor((state) => state.viewpoint)
  return (at) => {
    const { x, y, z } = new Vector3(...at).project(camera)
    return z > 1 ? undefined : { x: ((1 + x) / 2) * width, y: ((1 - y) / 2) * height }
  }
}
