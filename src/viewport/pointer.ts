import type { Camera } from 'three'
import type { Ray } from '../core/voxels/ray.ts'
import { showSketch, type EditorState, type EditorStore, type Hover } from '../editor/store.ts'
import { TOOL_FACTORIES } from '../editor/tools/index.ts'
import type { Aim, Tool } from '../editor/tools/tool.ts'
import type { WorldReader } from '../engine/worldReader.ts'
import { capturePointer } from './capture.ts'
import type { EngineLink } from './link.ts'
import { rayAt } from './view.ts'

export interface PointerOptions {
  readonly canvas: HTMLElement
  readonly camera: Camera
  readonly link: EngineLink
  readonly store: EditorStore
}

/** The parts of the state that a preview writes, or that change all the time. Any other may change the preview. */
const NOT_SETTINGS: readonly (keyof EditorState)[] = [
  'hover',
  'sketches',
  'ghost',
  'status',
  'frame',
  'notices',
  'playhead',
  'camera',
  'drape',
]

export function aimAlong(reader: WorldReader, ray: Ray, reversed = false): Aim {
  return { ray, reversed, block: reader.pickBlock(ray), ground: reader.pickGround(ray) }
}

export function hoverOf({ engine }: EngineLink, { block, ground }: Aim): Hover | undefined {
  const { reader } = engine
  const at = block?.at ?? (ground && reader.topOf(ground.at[0], ground.at[2]))
  if (!at) return undefined
  const { label } = reader.registry.info(reader.blockAt(...at)).type
  return { at, face: (block ?? ground)!.face, block: label, biome: engine.biomeAt(at[0], at[2]) }
}

/** Gives the pointer to the tool in hand, and shows what it would do. Returns its own undoing. */
export function bindPointer({ canvas, camera, link, store }: PointerOptions): () => void {
  const { toolContext } = link
  const create = (): Tool => TOOL_FACTORIES[store.getState().tool](toolContext)
  let tool = create()
  let last: PointerEvent | undefined
  let reversed = false
  let pressed = false
  let refreshDue = false
  const aimOf = ({ clientX, clientY }: PointerEvent): Aim =>
    aimAlong(toolContext.reader, rayAt(camera, canvas, clientX, clientY), reversed)

  function show(aim: Aim | undefined): void {
    if (store.getState().tool === 'walk') return
    const sketch = aim && tool.preview?.(aim)
    showSketch(store, 'tool', sketch)
    store.setState({ hover: aim && hoverOf(link, aim), ghost: sketch?.find((mark) => mark.kind === 'ghost') })
  }

  function refresh(): void {
    refreshDue = false
    if (!signal.aborted) show(last && link.view && (pressed || !link.moving) ? aimOf(last) : undefined)
  }

  function cancelTool(): boolean {
    pressed = false
    const cancelled = tool.cancel?.() ?? false
    refresh()
    return cancelled
  }

  /** Ends a drag whose button may come up unheard, as under a dialog. A brush would otherwise work on. */
  function letGo(): void {
    if (!pressed || !last) return
    pressed = false
    tool.release?.(aimOf(last))
    refresh()
  }

  function onPointer(event: PointerEvent): void {
    if (!event.isPrimary || store.getState().tool === 'walk') return
    if (event.type !== 'pointerup' && (event.type === 'pointerdown' || event.buttons === 0)) letGo()
    last = event
    reversed = event.ctrlKey || event.metaKey
    const starts = event.type === 'pointerdown' && event.button === 0 && !event.altKey && !event.shiftKey
    if (!pressed && !(starts && tool.press)) return refresh()
    const aim = aimOf(event)
    const { history } = store.getState()
    if (starts) {
      pressed = true
      capturePointer(canvas, event)
      tool.press?.(aim)
    } else if (event.type === 'pointerup') {
      pressed = false
      tool.release?.(aim)
    } else {
      tool.drag?.(aim)
    }
    show(history === store.getState().history ? aim : aimOf(event))
  }

  function onKey({ ctrlKey, metaKey }: KeyboardEvent): void {
    if (reversed === (ctrlKey || metaKey)) return
    reversed = !reversed
    refresh()
  }

  function onLeave(): void {
    letGo()
    last = undefined
    refresh()
  }

  function onChange(state: EditorState, before: EditorState): void {
    if (state.tool !== before.tool) {
      const old = tool
      tool = create()
      pressed = false
      if (state.tool === 'walk') last = undefined
      old.cancel?.()
      showSketch(store, 'tool', undefined)
      store.setState({ ghost: undefined })
    }
    if (state.dialog !== before.dialog) letGo()
    // What lies under a resting pointer changes with the world and the camera.
    const settled = state.status?.busy === false && before.status?.busy
    const swept = link.moving && state.frame !== before.frame && state.hover
    const keys = Object.keys(state) as (keyof EditorState)[]
    const changed = keys.some((key) => state[key] !== before[key] && !NOT_SETTINGS.includes(key))
    if (!last || refreshDue || !(settled || swept || changed)) return
    refreshDue = true
    queueMicrotask(refresh)
  }

  const listening = new AbortController()
  const { signal } = listening
  for (const type of ['pointerdown', 'pointermove', 'pointerup'] as const)
    canvas.addEventListener(type, onPointer, { signal })
  canvas.addEventListener('pointercancel', cancelTool, { signal })
  canvas.addEventListener('pointerleave', onLeave, { signal })
  window.addEventListener('blur', letGo, { signal })
  window.addEventListener('keydown', onKey, { signal })
  window.addEventListener('keyup', onKey, { signal })
  store.setState({ cancelTool, toolContext })
  const unsubscribe = store.subscribe(onChange)
  return () => {
    listening.abort()
    unsubscribe()
    tool.cancel?.()
    store.setState({ cancelTool: () => false, toolContext: undefined })
  }
}
