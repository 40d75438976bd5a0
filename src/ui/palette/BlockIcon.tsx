import { useEffect, useRef, type ReactElement } from 'react'
import { useEditor } from '../../editor/context.ts'
import { texturesOf } from '../../editor/looks/state.ts'
import { drawIsometric } from './isometric.ts'
import { specimenOf } from './specimen.ts'

interface BlockIconProps {
  /** A block state, such as `oak_stairs[half=top]`. */
  readonly state: string
  /** In CSS pixels. */
  readonly size?: number
}

/** A picture of a block. It is decoration: whatever shows it also names the block. */
export function BlockIcon({ state, size = 32 }: BlockIconProps): ReactElement {
  const ref = useRef<HTMLCanvasElement>(null)
  const textures = useEditor(texturesOf)
  // At twice the size at least, so that the browser's scaling smooths the edges.
  const pixels = Math.round(size * Math.max(2, window.devicePixelRatio))

  useEffect(() => {
    const canvas = ref.current!
    // The palette holds hundreds of icons. Each is drawn when it first scrolls into view.
    const observer = new IntersectionObserver((entries) => {
      if (!entries.some((entry) => entry.isIntersecting)) return
      observer.disconnect()
      const image = new ImageData(
        drawIsometric(specimenOf(state, textures.ownBlocks), pixels, textures),
        pixels,
      )
      // The option keeps these small canvases off the GPU, which the viewport needs.
      canvas.getContext('2d', { willReadFrequently: true })?.putImageData(image, 0, 0)
    })
    observer.observe(canvas)
    return (): void => observer.disconnect()
  }, [state, pixels, textures])

  return (
    <canvas
      ref={ref}
      width={pixels}
      height={pixels}
      style={{ width: size, height: size, flex: 'none' }}
      aria-hidden
    />
  )
}
