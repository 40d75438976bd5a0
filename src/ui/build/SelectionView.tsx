import { EyeOff } from 'lucide-react'
import { useEffect, type JSX } from 'react'
import { selectionSketch } from '../../editor/build/selectTool.ts'
import { useEditor, useEditorStore } from '../../editor/context.ts'
import { showSketch } from '../../editor/store.ts'
import { Button } from '../Button.tsx'
import styles from './build.module.css'

/** Draws the selection over the world, and says when the hand work is hidden. */
export function SelectionView(): JSX.Element | null {
  const store = useEditorStore()
  const box = useEditor(({ selection, tool }) => (tool === 'walk' ? undefined : selection))
  const selecting = useEditor((state) => state.tool === 'select')
  const eye = useEditor((state) => state.viewpoint?.position)
  const hidden = useEditor((state) => state.hideEdits)
  useEffect(
    () => showSketch(store, 'selection', box && eye && selectionSketch(box, eye, selecting)),
    [store, box, eye, selecting],
  )
  if (!hidden) return null
  return (
    <div className={styles.hidden}>
      <Button
        icon={EyeOff}
        look="filled"
        label="Hand work is hidden. Show it"
        onClick={() => store.setState({ hideEdits: false })}
      />
    </div>
  )
}
