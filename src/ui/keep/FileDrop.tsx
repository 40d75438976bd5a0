import { FolderOpen } from 'lucide-react'
import { useEffect, useState, type JSX } from 'react'
import { useEditorStore } from '../../editor/context.ts'
import { openFiles } from '../../editor/imports/open.ts'
import styles from './keep.module.css'

/** Opens the files that are dropped anywhere on the page, and says so while they hover. */
export function FileDrop(): JSX.Element | undefined {
  const store = useEditorStore()
  const [hovering, setHovering] = useState(false)
  useEffect(() => {
    /** How many elements the drag has entered and not left. */
    let depth = 0
    function onDrag(event: DragEvent): void {
      if (!event.dataTransfer?.types.includes('Files')) return
      event.preventDefault()
      if (event.type === 'dragenter') depth++
      if (event.type === 'dragleave') depth = Math.max(depth - 1, 0)
      if (event.type === 'drop') {
        depth = 0
        void openFiles(store, [...event.dataTransfer.files])
      }
      setHovering(depth > 0)
    }
    const listening = new AbortController()
    for (const type of ['dragenter', 'dragover', 'dragleave', 'drop'] as const)
      window.addEventListener(type, onDrag, { signal: listening.signal })
    return () => listening.abort()
  }, [store])

  if (!hovering) return undefined
  return (
    <div className={styles.drop}>
      <p>
        <FolderOpen size={28} aria-hidden />
        <b>Drop to open</b>A project, a recipe, a model, a heightmap or a resource pack.
      </p>
    </div>
  )
}
