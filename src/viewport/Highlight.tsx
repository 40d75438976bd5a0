import { Edges } from '@react-three/drei'
import type { JSX } from 'react'
import type { Box } from '../core/blocks/types.ts'
import { FACE_NORMALS, type Vec3 } from '../core/math/geometry.ts'

/** The outline stands this far off the block, clear of its faces. */
const GAP = 0.012

export interface HighlightProps {
  readonly at: Vec3
  readonly face: number
  readonly boxes: readonly Box[]
  readonly colour: string
}

/** An outline round a block, with the face under the pointer lit. */
export function Highlight({ at, face, boxes, colour }: HighlightProps): JSX.Element {
  const axes = [0, 1, 2]
  const from = axes.map((axis) => Math.min(...boxes.map((box) => box.from[axis])) / 16 - GAP)
  const to = axes.map((axis) => Math.max(...boxes.map((box) => box.to[axis])) / 16 + GAP)
  const vector = (each: (axis: number) => number): Vec3 => [each(0), each(1), each(2)]
  return (
    <group
      position={vector((axis) => at[axis] + (from[axis] + to[axis]) / 2)}
      scale={vector((axis) => to[axis] - from[axis])}
    >
      <mesh>
        <boxGeometry />
        <meshBasicMaterial visible={false} />
        <Edges color={colour} lineWidth={2} />
      </mesh>
      <mesh
        position={vector((axis) => FACE_NORMALS[face][axis] / 2)}
        scale={vector((axis) => (axis === face >> 1 ? GAP : 1))}
      >
        <boxGeometry />
        <meshBasicMaterial color={colour} transparent opacity={0.3} depthWrite={false} />
      </mesh>
    </group>
  )
}
