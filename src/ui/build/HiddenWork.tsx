import { EyeOff } from 'lucide-react'
import type { JSX } from 'react'
import { useEditor, useEditorStore } from '../../editor/context.ts'
import { Button } from '../Button.tsx'
import styles from './build.module.css'

/** Says that the hand work is hidden, and shows it again. */
export function HiddenWork(): JSX.Element | null {
  const store = useEditorStore()
  const hidden = useEditor((state) => state.hideEdits)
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
