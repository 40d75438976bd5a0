import { useEffect } from 'react'
import { selectionSketch } from '../../editor/build/selectTool.ts'
import { useEditor, useEditorStore } from '../../editor/context.ts'
import { showSketch } from '../../editor/store.ts'

/** Draws the selection over the world. */
export function SelectionMarks(): null {
  const store = useEditorStore()
  const box = useEditor(({ selection, tool }) => (tool === 'walk' ? undefined : selection))
  const selecting = useEditor((state) => state.tool === 'select')
  const eye = useEditor((state) => state.viewpoint?.position)

  useEffect(
    () => showSketch(store, 'selection', box && eye && selectionSketch(box, eye, selecting)),
    [store, box, eye, selecting],
  )

  return null
}
