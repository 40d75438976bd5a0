import { useCallback, useEffect, useLayoutEffect, useMemo, useReducer, useState, type RefObject } from 'react'
import { NO_EDITS } from '../../../core/document/edits.ts'
import { useEditor, useEditorStore } from '../../../editor/context.ts'
import { Atlas } from '../../../editor/instruments/atlas.ts'
import { usePaint } from '../../../editor/instruments/usePaint.ts'
import { useQuery } from '../../../editor/instruments/useQuery.ts'
import { MapDrawing, type MapContents } from './drawMap.ts'
import { areaShown, type MapView, type Size } from './mapView.ts'

export interface LiveMap {
  readonly size: Size
  readonly contents: () => MapContents
  readonly busy: boolean
  readonly error: string | undefined
}

function useSize(element: RefObject<HTMLElement | null>): Size {
  const [size, setSize] = useState({ width: 0, height: 0 })
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([{ contentRect }]) =>
      setSize({ width: contentRect.width, height: contentRect.height }),
    )
    observer.observe(element.current!)
    return () => observer.disconnect()
  }, [element])
  return size
}

/** Keeps a canvas showing the world's map. `patience` is that of `AskOptions`. */
export function useMap(
  canvas: RefObject<HTMLCanvasElement | null>,
  { x, z, scale }: MapView,
  patience: number,
): LiveMap {
  const store = useEditorStore()
  const surveyor = useEditor((state) => state.surveyor)
  const camera = useEditor((state) => state.camera)
  const exportArea = useEditor((state) => state.exportArea)
  const paint = usePaint()
  const size = useSize(canvas)
  const spawn = useQuery('spawn', null)
  const view = useMemo(() => ({ x, z, scale }), [x, z, scale])
  const [atlas, setAtlas] = useState<Atlas>()
  const [, redraw] = useReducer((count: number) => count + 1, 0)
  const visible = size.width > 0 && size.height > 0

  useEffect(() => {
    const made = surveyor && new Atlas(store, surveyor, redraw)
    setAtlas(made)
    return () => made?.close()
  }, [store, surveyor])

  useEffect(() => {
    if (visible) atlas?.show({ area: areaShown(view, size), scale: view.scale, paint, patience })
  }, [atlas, visible, view, size, paint, patience])

  const version = atlas?.version
  const edits = surveyor?.snapshot.edits ?? NO_EDITS
  const contents = useCallback(
    (): MapContents => ({
      sheets: atlas?.sheets ?? [],
      landmarks: atlas?.landmarks ?? [],
      edits,
      spawn: spawn.answer,
      camera,
      exportArea,
    }),
    [atlas, edits, spawn.answer, camera, exportArea],
  )

  useEffect(() => {
    if (!visible) return
    const frame = requestAnimationFrame(() => {
      const element = canvas.current!
      element.width = Math.round(size.width * devicePixelRatio)
      element.height = Math.round(size.height * devicePixelRatio)
      new MapDrawing(element.getContext('2d')!, view, size).draw(contents())
    })
    return () => cancelAnimationFrame(frame)
  }, [canvas, visible, view, size, contents, version])

  return {
    size,
    contents,
    busy: !atlas || !visible || atlas.busy || spawn.busy,
    error: atlas?.error ?? spawn.error,
  }
}
