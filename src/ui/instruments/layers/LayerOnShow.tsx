import { X } from 'lucide-react'
import type { JSX } from 'react'
import type { LayerName } from '../../../core/instruments/layers.ts'
import { useEditor, useEditorStore } from '../../../editor/context.ts'
import { useDrape } from '../../../editor/instruments/useDrape.ts'
import { usePaint } from '../../../editor/instruments/usePaint.ts'
import { Button } from '../../Button.tsx'
import { Problem } from '../Problem.tsx'
import styles from './layers.module.css'
import { Legend } from './Legend.tsx'

/** Drapes the chosen layer over the terrain, and shows its legend where the Layers panel does not. */
export function LayerOnShow({ layer }: { readonly layer: LayerName }): JSX.Element {
  const store = useEditorStore()
  const onTerrain = useEditor((state) => state.layerOnTerrain)
  const inPanel = useEditor((state) => state.instrument === 'layers')
  const paint = usePaint()
  const { busy, error } = useDrape(onTerrain ? paint : undefined)
  return (
    <div
      role="group"
      aria-label="Layer on show"
      aria-busy={busy}
      className={styles.card}
      hidden={inPanel && !error}
    >
      <Legend layer={layer} />
      <Problem reason={error} />
      <Button
        icon={X}
        look="small"
        label="Natural colours"
        onClick={() => store.setState({ layer: undefined })}
      />
    </div>
  )
}
