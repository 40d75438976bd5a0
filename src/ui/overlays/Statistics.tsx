import type { JSX } from 'react'
import { useEditor } from '../../editor/context.ts'
import { qualityOf } from '../../editor/store.ts'
import styles from './overlays.module.css'

function megabytes(bytes: number | undefined): string | undefined {
  return bytes === undefined ? undefined : `${(bytes / 1e6).toFixed(1)} MB`
}

export function Statistics(): JSX.Element {
  const status = useEditor((state) => state.status)
  const frame = useEditor((state) => state.frame)
  const quality = useEditor(qualityOf)
  const figures = {
    Chunks: status?.chunks,
    Tiles: status?.tiles,
    Queue: status?.queue,
    Workers: status?.workers,
    'Quads held': status?.quads,
    'Quads drawn': frame?.quads,
    'Draw calls': frame?.drawCalls,
    Frame: frame && `${frame.milliseconds.toFixed(1)} ms`,
    'Mesh memory': megabytes(status?.meshBytes),
    'Voxel memory': megabytes(status?.voxelBytes),
    Quality: quality,
  }
  return (
    <section aria-label="Statistics" className={styles.statistics}>
      <dl>
        {Object.entries(figures).map(([name, figure]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>{figure?.toLocaleString() ?? '–'}</dd>
          </div>
        ))}
      </dl>
    </section>
  )
}
