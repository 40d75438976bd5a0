import { perObject } from '../../core/math/memo.ts'
import type { Sheet } from '../../core/instruments/paint.ts'

/** A sheet as something that a canvas can draw. */
export const canvasOf = perObject(({ grid, pixels }: Sheet): OffscreenCanvas => {
  const canvas = new OffscreenCanvas(grid.columns, grid.rows)
  canvas.getContext('2d')!.putImageData(new ImageData(pixels, grid.columns, grid.rows), 0, 0)
  return canvas
})
