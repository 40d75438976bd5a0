import { useThree, type RootState } from '@react-three/fiber'
import { useEffect } from 'react'
import { useEditorStore } from '../editor/context.ts'
import type { Painter } from './painter.ts'
import { whenDrawn } from './render/gpu.ts'

const WIDTH = 400
const HEIGHT = 250

/** Draws the last frame again and reads its middle through a buffer, so that the page never waits for the GPU. */
async function readMiddle(state: RootState, painter: Painter): Promise<ImageData | undefined> {
  const context = state.gl.getContext() as WebGL2RenderingContext
  const { drawingBufferWidth: fullWidth, drawingBufferHeight: fullHeight, PIXEL_PACK_BUFFER } = context
  const scale = Math.min(fullWidth / WIDTH, fullHeight / HEIGHT)
  const [width, height] = [Math.floor(WIDTH * scale), Math.floor(HEIGHT * scale)]
  if (height === 0 || context.isContextLost()) return undefined
  const image = new ImageData(width, height)
  const buffer = context.createBuffer()
  painter.redrawUnpacked(state, () => {
    const [left, bottom] = [(fullWidth - width) >> 1, (fullHeight - height) >> 1]
    context.bindBuffer(PIXEL_PACK_BUFFER, buffer)
    context.bufferData(PIXEL_PACK_BUFFER, image.data.length, context.STREAM_READ)
    context.readPixels(left, bottom, width, height, context.RGBA, context.UNSIGNED_BYTE, 0)
    context.bindBuffer(PIXEL_PACK_BUFFER, null)
  })
  await whenDrawn(context)
  context.bindBuffer(PIXEL_PACK_BUFFER, buffer)
  context.getBufferSubData(PIXEL_PACK_BUFFER, 0, image.data)
  context.bindBuffer(PIXEL_PACK_BUFFER, null)
  context.deleteBuffer(buffer)
  return context.isContextLost() ? undefined : image
}

async function photograph(state: RootState, painter: Painter): Promise<Uint8Array | undefined> {
  const image = await readMiddle(state, painter)
  if (!image) return undefined
  const size = { resizeWidth: WIDTH, resizeHeight: HEIGHT, resizeQuality: 'high' } as const
  const bitmap = await createImageBitmap(image, { ...size, imageOrientation: 'flipY' })
  const canvas = new OffscreenCanvas(WIDTH, HEIGHT)
  canvas.getContext('2d', { willReadFrequently: true })!.drawImage(bitmap, 0, 0, WIDTH, HEIGHT)
  bitmap.close()
  const blob = await canvas.convertToBlob({ type: 'image/jpeg', quality: 0.82 })
  return new Uint8Array(await blob.arrayBuffer())
}

/** Lends the store a way to photograph the viewport. It costs nothing until it is used. */
export function useThumbnails(painter: Painter | undefined): void {
  const store = useEditorStore()
  const get = useThree((state) => state.get)
  useEffect(() => {
    store.setState({ takeThumbnail: painter && (() => photograph(get(), painter)) })
    return () => store.setState({ takeThumbnail: undefined })
  }, [store, get, painter])
}
