import { WebGLRenderTarget, type PerspectiveCamera, type Scene, type WebGLRenderer } from 'three'
import type { PictureSize } from '../../editor/looks/state.ts'

/** A picture is drawn in squares of this side, so that any GPU has room and no single job is long. */
const PART = 2048
const SAMPLES = 4

/** A PNG of what a camera sees from top to bottom, and as much to the sides as the size allows. */
export async function drawInParts(
  renderer: WebGLRenderer,
  scene: Scene,
  seenBy: PerspectiveCamera,
  { width, height }: PictureSize,
  signal: AbortSignal,
): Promise<Uint8Array> {
  const camera = seenBy.clone()
  const canvas = new OffscreenCanvas(width, height)
  const context = canvas.getContext('2d', { willReadFrequently: true })!
  const [across, down] = [width, height].map((length) => Math.ceil(length / Math.ceil(length / PART)))
  const target = new WebGLRenderTarget(across, down, { samples: SAMPLES })
  const part = new ImageData(across, down)
  try {
    for (let y = 0; y < height; y += down) {
      for (let x = 0; x < width; x += across) {
        signal.throwIfAborted()
        camera.setViewOffset(width, height, x, y, across, down)
        renderer.setRenderTarget(target)
        renderer.render(scene, camera)
        renderer.setRenderTarget(null)
        await renderer.readRenderTargetPixelsAsync(
          target,
          0,
          0,
          across,
          down,
          new Uint8Array(part.data.buffer),
        )
        if (renderer.getContext().isContextLost())
          throw new Error('The graphics card ran out of room or was reset.')
        const upright = await createImageBitmap(part, { imageOrientation: 'flipY' })
        context.drawImage(upright, x, y)
        upright.close()
      }
    }
  } finally {
    target.dispose()
  }
  return new Uint8Array(await (await canvas.convertToBlob()).arrayBuffer())
}
