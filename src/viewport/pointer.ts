import type { Camera } from 'three'
import type { Ray } from '../core/voxels/ray.ts'
import type { EditorStore } from '../editor/store.ts'
import { applyTool } from '../editor/tools/blockTools.ts'
import type { EngineLink } from './link.ts'
import { outlineOf, type OutlineStore } from './outline.ts'
import { rayAt } from './view.ts'

interface PointerOptions {
  readonly canvas: HTMLElement
  readonly camera: Camera
  readonly link: EngineLink
  readonly store: EditorStore
  readonly outline: OutlineStore
  readonly onGroundClick?: (x: number, z: number) => void
}

/** Finds and outlines what is under the pointer, and uses the tool on it at a click. Returns its own undoing. */
export function bindPointer({
  canvas,
  camera,
  link,
  store,
  outline,
  onGroundClick,
}: PointerOptions): () => void {
  const { engine } = link
  const { reader } = engine
  let last: PointerEvent | undefined
  const rayOf = (event: PointerEvent): Ray => rayAt(camera, canvas, event.clientX, event.clientY)

  function hover(event: PointerEvent | undefined): void {
    last = event
    const ray = event && link.view && !link.moving ? rayOf(event) : undefined
    const block = ray && reader.pickBlock(ray)
    const ground = ray && !block ? reader.pickGround(ray) : undefined
    const at = block?.at ?? (ground && reader.topOf(ground.at[0], ground.at[2]))
    const info = at && reader.registry.info(reader.blockAt(...at))
    outline.setState(block && info ? outlineOf(block, info.shape.boxes, camera) : [], true)
    store.setState({
      hover: at && info && { at, block: info.type.label, biome: engine.biomeAt(at[0], at[2]) },
    })
  }

  function onDown(event: PointerEvent): void {
    const { tool, notify } = store.getState()
    if (event.button !== 0 || event.altKey || event.shiftKey || !event.isPrimary || tool === 'look') return
    const ray = rayOf(event)
    if (tool === 'village') {
      const ground = reader.pickGround(ray)
      return ground && onGroundClick?.(ground.at[0], ground.at[2])
    }
    const hit = reader.pickBlock(ray)
    if (hit) applyTool(store, reader, ray, hit, (falls) => link.drop(falls))
    else if (reader.pickGround(ray)) notify('info', 'That is too far away to edit. Zoom in first.')
    hover(event)
  }

  const listening = new AbortController()
  const { signal } = listening
  canvas.addEventListener('pointerdown', onDown, { signal })
  canvas.addEventListener('pointermove', hover, { signal })
  canvas.addEventListener('pointerleave', () => hover(undefined), { signal })
  // What lies under a resting pointer changes with the world and the camera.
  const unsubscribe = store.subscribe(({ status, frame }, before) => {
    const settled = status?.busy === false && before.status?.busy
    const swept = link.moving && frame !== before.frame && outline.getState().length > 0
    if (last && (settled || swept)) hover(last)
  })
  return () => {
    listening.abort()
    unsubscribe()
  }
}
