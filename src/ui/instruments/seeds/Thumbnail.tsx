import { useEffect, useRef, type JSX } from 'react'
import type { Portrait } from '../../../core/instruments/portrait.ts'
import { canvasOf } from '../sheetCanvas.ts'
import styles from './seeds.module.css'

const PIXELS = 208

/** A world's portrait, with a dot for each village. Without one, it is an empty square. */
export function Thumbnail({ portrait }: { readonly portrait: Portrait | undefined }): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null)
  useEffect(() => {
    const context = canvas.current!.getContext('2d')!
    context.reset()
    if (!portrait) return
    const { x0, z0, stride, columns } = portrait.sheet.grid
    const perBlock = PIXELS / (stride * columns)
    context.drawImage(canvasOf(portrait.sheet), 0, 0, PIXELS, PIXELS)
    context.fillStyle = 'white'
    context.lineWidth = 1.2
    for (const [x, z] of portrait.villages) {
      context.beginPath()
      context.arc((x - x0) * perBlock, (z - z0) * perBlock, 3, 0, 2 * Math.PI)
      context.fill()
      context.stroke()
    }
  }, [portrait])
  return <canvas ref={canvas} width={PIXELS} height={PIXELS} className={styles.thumbnail} aria-hidden />
}
