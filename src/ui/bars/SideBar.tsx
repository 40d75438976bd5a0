import type { JSX } from 'react'
import { useEditor } from '../../editor/context.ts'
import { Palette } from '../palette/Palette.tsx'
import { TOOLS } from '../tools/table.ts'
import { ToolButtons } from '../tools/ToolButtons.tsx'
import styles from './bars.module.css'

export function SideBar(): JSX.Element {
  const { label, Options, palette = false } = TOOLS[useEditor((state) => state.tool)]
  return (
    <aside aria-label="Tools and blocks" className={styles.side}>
      <ToolButtons />
      {Options && (
        <section aria-label={`${label} settings`} className={styles.options}>
          <Options />
        </section>
      )}
      <div className={styles.palette} hidden={!palette}>
        <Palette />
      </div>
    </aside>
  )
}
