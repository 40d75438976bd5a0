import type { JSX } from 'react'

/** A square of RGBA pixels, as decoration. */
export function Pixels({
  pixels,
  side,
}: {
  readonly pixels: Uint8ClampedArray
  readonly side: number
}): JSX.Element {
  return (
    <canvas
      ref={(canvas) => canvas?.getContext('2d')?.putImageData(new ImageData(pixels.slice(), side), 0, 0)}
      width={side}
      height={side}
      aria-hidden
    />
  )
}
