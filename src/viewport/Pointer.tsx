import { useThree } from '@react-three/fiber'
import { useEffect, useState, type JSX } from 'react'
import type { Ray } from '../core/voxels/ray.ts'
import { useEditor, useEditorStore } from '../editor/context.ts'
import type { ToolName } from '../editor/store.ts'
import { applyTool } from '../editor/tools/blockTools.ts'
import { Highlight, type HighlightProps } from './Highlight.tsx'
import type { EngineLink } from './link.ts'
import { rayAt } from './view.ts'

const COLOURS: Readonly<Record<ToolName, string>> = {
  look: '#ffffff',
  place: '#b6ff8a',
  break: '#ff7a66',
  pick: '#ffe066',
  village: '#ffffff',
}

type Target = Omit<HighlightProps, 'colour'>

interface PointerProps {
  readonly link: EngineLink
  readonly onGroundClick?: (x: number, z: number) => void
}

function sameTarget(a: Target | undefined, b: Target | undefined): boolean {
  return a?.at.join() === b?.at.join() && a?.face === b?.face && a?.boxes === b?.boxes
}

/** Finds and highlights what is under the pointer, and uses the tool on it at a click. */
export function Pointer({ link, onGroundClick }: PointerProps): JSX.Element | null {
  const store = useEditorStore()
  const tool = useEditor((state) => state.tool)
  const get = useThree((state) => state.get)
  const [target, setTarget] = useState<Target>()

  useEffect(() => {
    const { engine } = link
    const { reader } = engine
    const canvas = get().gl.domElement
    let last: PointerEvent | undefined
    const rayOf = (event: PointerEvent): Ray => rayAt(get().camera, canvas, event.clientX, event.clientY)

    function hover(event: PointerEvent | undefined): void {
      const ray = event && link.view && !link.moving ? rayOf(event) : undefined
      const block = ray && reader.pickBlock(ray)
      const hit = block ?? (ray && reader.pickGround(ray))
      const info = hit && reader.registry.info(reader.blockAt(...hit.at))
      const found = block && info && { at: block.at, face: block.face, boxes: info.shape.boxes }
      setTarget((old) => (sameTarget(old, found) ? old : found))
      const under = hit &&
        info && { at: hit.at, block: info.type.label, biome: engine.biomeAt(hit.at[0], hit.at[2]) }
      store.setState({ hover: under })
    }

    function onDown(event: PointerEvent): void {
      const { tool, notify } = store.getState()
      if (event.button !== 0 || event.altKey || event.shiftKey || !event.isPrimary || tool === 'look') return
      const ray = rayOf(event)
      const ground = reader.pickGround(ray)
      if (tool === 'village') return ground && onGroundClick?.(ground.at[0], ground.at[2])
      const hit = reader.pickBlock(ray)
      if (hit) applyTool(store, reader, ray, hit, (falls) => link.drop(falls))
      else if (ground) notify('info', 'That is too far away to tell one block from the next. Zoom in first.')
      hover(event)
    }

    const listening = new AbortController()
    const { signal } = listening
    canvas.addEventListener('pointerdown', onDown, { signal })
    canvas.addEventListener('pointermove', (event) => hover((last = event)), { signal })
    canvas.addEventListener('pointerleave', () => hover((last = undefined)), { signal })
    // What lies under a resting pointer changes with the world and the camera.
    const unsubscribe = store.subscribe(({ status }, before) => {
      if (last && status?.busy === false && before.status?.busy) hover(last)
    })
    return () => {
      listening.abort()
      unsubscribe()
    }
  }, [link, store, get, onGroundClick])

  const invalidate = useThree((state) => state.invalidate)
  useEffect(() => invalidate(), [invalidate, target])

  return target && tool !== 'village' ? <Highlight {...target} colour={COLOURS[tool]} /> : null
}
