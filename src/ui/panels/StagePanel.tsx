import { ChevronRight } from 'lucide-react'
import { memo, type JSX } from 'react'
import { RECIPE } from '../../editor/parameters.ts'
import { HeightmapPanel } from '../heightmap/HeightmapPanel.tsx'
import { VillageList } from '../villages/VillageList.tsx'
import { displaySettings } from './DisplaySettings.tsx'
import { Fields } from './Fields.tsx'
import styles from './panels.module.css'
import { STAGE_ICONS, type StageName } from './stages.ts'

interface StagePanelProps {
  readonly stage: StageName
  readonly open: boolean
  readonly onToggle: (stage: StageName, open: boolean) => void
}

export const StagePanel = memo(function StagePanel({ stage, open, onToggle }: StagePanelProps): JSX.Element {
  const { label, hint } = RECIPE.fields[stage]
  const Icon = STAGE_ICONS[stage]
  return (
    <section aria-label={label} className={styles.stage} data-stage={stage}>
      <h2 className={styles.stageHead} data-label={label} data-hint={hint}>
        <button
          type="button"
          aria-expanded={open}
          aria-description={hint}
          onClick={() => onToggle(stage, !open)}
        >
          <Icon size={15} className={styles.stageIcon} aria-hidden />
          <span>{label}</span>
          <ChevronRight size={14} className={styles.chevron} aria-hidden />
        </button>
      </h2>
      {open && (
        <div className={styles.stageBody}>
          {stage === 'terrain' && <HeightmapPanel />}
          <Fields path={[stage]} except="heightmap" />
          {stage === 'villages' && <VillageList />}
          {stage === 'view' && displaySettings()}
        </div>
      )}
    </section>
  )
})
