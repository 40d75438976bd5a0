import { useEffect } from 'react'
import type { Grid } from '../../core/generate/grid.ts'
import type { Paint, Sheet } from '../../core/instruments/paint.ts'
import { clamp } from '../../core/math/scalar.ts'
import { useEditor, useEditorStore } from '../context.ts'
import type { Viewpoint } from '../store.ts'
import { distanceOf } from '../viewpoint.ts'
import { useQuery, type Reading } from './useQuery.ts'

const SIDE = 160
/** As a power of two, the stride of the sheet that reaches the horizon. */
const FARTHEST = 6
/** A quick sheet has this many times fewer samples each way. */
const QUICK = 5
const PATIENCE_MS = 500

/** Three squares round the camera's target, each wider and coarser than the last. */
function drapeGrids(viewpoint: Viewpoint): Grid[] {
  const nearest = clamp(Math.round(Math.log2(distanceOf(viewpoint) / 50)), 0, FARTHEST - 2)
  return [nearest, Math.round((nearest + FARTHEST) / 2), FARTHEST].map((power) => {
    const stride = 2 ** power
    const step = (stride * SIDE) / 8
    const corner = (middle: number): number => (Math.round(middle / step) - 4) * step
    return {
      x0: corner(viewpoint.target[0]),
      z0: corner(viewpoint.target[2]),
      stride,
      columns: SIDE,
      rows: SIDE,
    }
  })
}

function quickly(grid: Grid): Grid {
  return { ...grid, stride: grid.stride * QUICK, columns: SIDE / QUICK, rows: SIDE / QUICK, rough: true }
}

/** Keeps the store's `drape` in step with the world and the camera: coarse at once, and then sharp. */
export function useDrape(paint: Paint | undefined): Omit<Reading<never>, 'answer'> {
  const store = useEditorStore()
  const viewpoint = useEditor((state) => state.viewpoint)
  const wanted = paint && viewpoint && { paint, grids: drapeGrids(viewpoint) }
  const quick = useQuery('sheets', wanted && { ...wanted, grids: wanted.grids.map(quickly) }, PATIENCE_MS)
  const sharp = [
    useQuery('sheets', wanted && { ...wanted, grids: [wanted.grids[0]] }),
    useQuery('sheets', wanted && { ...wanted, grids: [wanted.grids[1]] }),
    useQuery('sheets', wanted && { ...wanted, grids: [wanted.grids[2]] }),
  ]
  const [near, middle, far] = sharp.map(({ answer, busy }, i): Sheet | undefined =>
    !wanted ? undefined : busy ? quick.answer?.[i] : answer?.[0],
  )
  useEffect(
    () => store.setState({ drape: near && middle && far && [near, middle, far] }),
    [store, near, middle, far],
  )
  useEffect(() => () => store.setState({ drape: undefined }), [store])
  return { busy: sharp.some(({ busy }) => busy), error: [quick, ...sharp].find(({ error }) => error)?.error }
}
