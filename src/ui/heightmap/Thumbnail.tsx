import { useLayoutEffect, useRef, type JSX } from 'react'
import { rangeOf, type Heightmap } from '../../core/document/heightmap.ts'

const SIDE = 128
/** How much lighter a slope of the whole range over the whole width is, when it faces the north-west. */
const SHADING = 0.06

/** The picture at full contrast, and lit a little, so that gentle relief shows too. */
function paint({ width, height, samples }: Heightmap, picture: ImageData): ImageData {
  const { min, max } = rangeOf(samples)
  const step = Math.max(1, Math.round(width / picture.width))
  const at = (x: number, y: number): number =>
    (samples[Math.max(y, 0) * width + Math.max(x, 0)] - min) / Math.max(max - min, 1)
  for (let i = 0; i < picture.width * picture.height; i++) {
    const x = Math.floor(((i % picture.width) * width) / picture.width)
    const y = Math.floor((Math.floor(i / picture.width) * height) / picture.height)
    const slope = ((at(x, y) - at(x - step, y - step)) * width) / step
    picture.data.fill(30 + 200 * (at(x, y) + Math.tanh(slope * SHADING) / 3), 4 * i, 4 * i + 3)
    picture.data[4 * i + 3] = 255
  }
  return picture
}

export function Thumbnail({ heightmap }: { readonly heightmap: Heightmap }): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null)
  const shrink = Math.min(1, SIDE / Math.max(heightmap.width, heightmap.height))
  const [width, height] = [heightmap.width, heightmap.height].map((side) => Math.ceil(side * shrink))
  useLayoutEffect(() => {
    canvas.current!.getContext('2d')!.putImageData(paint(heightmap, new ImageData(width, height)), 0, 0)
  }, [heightmap, width, height])
  return <canvas ref={canvas} width={width} height={height} role="img" aria-label="The heightmap, north up" />
}
