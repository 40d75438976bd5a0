import { useState, type JSX } from 'react'
import type { Point } from '../../../core/generate/plane.ts'
import type { Census } from '../../../core/instruments/census.ts'
import { cssColour } from '../../../core/math/colour.ts'
import { useEditor } from '../../../editor/context.ts'
import { footprintOf } from '../../../editor/instruments/footprint.ts'
import { biomeColours } from '../../../editor/instruments/scales.ts'
import { useBiomes } from '../../../editor/instruments/usePaint.ts'
import { useQuery } from '../../../editor/instruments/useQuery.ts'
import type { Viewpoint } from '../../../editor/store.ts'
import { CAMERA } from '../../../viewport/view.ts'
import { Note, Segments } from '../../controls/options.tsx'
import { Problem } from '../Problem.tsx'
import { inPercent } from '../words.ts'
import styles from './biomes.module.css'
import { ClimateChart } from './ClimateChart.tsx'
import { Histogram } from './Histogram.tsx'

const REGIONS = { view: 'In view', near: '4 km square', far: '16 km square' } as const
const HALF_WIDTHS = { near: 2048, far: 8192 } as const
const PATIENCE_MS = 300

function outlineOf(region: keyof typeof REGIONS, viewpoint: Viewpoint, aspect: number): Point[] {
  if (region === 'view') return footprintOf(viewpoint, { fov: CAMERA.fov, aspect })
  const [x, , z] = viewpoint.target
  const half = HALF_WIDTHS[region]
  return [
    [x - half, z - half],
    [x + half, z - half],
    [x + half, z + half],
    [x - half, z + half],
  ]
}

/** The climate, the heights and the biomes of the land in view, with the settings that divide them. */
export function BiomeChart(): JSX.Element {
  const viewpoint = useEditor((state) => state.viewpoint)
  const aspect = useEditor((state) => state.camera?.aspect ?? 1)
  const [region, setRegion] = useState<keyof typeof REGIONS>('view')
  const { answer, busy, error } = useQuery(
    'census',
    viewpoint && outlineOf(region, viewpoint, aspect),
    PATIENCE_MS,
  )
  return (
    <div role="group" aria-label="Charts" aria-busy={busy} className={styles.panel}>
      <Problem reason={error} />
      <ClimateChart census={answer} />
      <Histogram census={answer} />
      <div>
        <Segments label="Land that is counted" value={region} options={REGIONS} onChange={setRegion} />
        {answer?.total === 0 ? (
          <Note>None of the world lies there.</Note>
        ) : (
          answer && <Shares census={answer} />
        )}
      </div>
    </div>
  )
}

function Shares({ census: { biomes: counts, total } }: { readonly census: Census }): JSX.Element {
  const biomes = useBiomes()
  const colours = biomeColours(biomes)
  const rows = biomes
    .map(({ name }, row) => ({ name, row, share: (counts[row] ?? 0) / total }))
    .filter(({ share }) => share > 0)
    .sort((a, b) => b.share - a.share)
  return (
    <>
      <div className={styles.stack} aria-hidden>
        {rows.map(({ row, share }) => (
          <i key={row} style={{ flexGrow: share * 100, background: cssColour(colours[row]) }} />
        ))}
      </div>
      <ul aria-label="Shares of the biomes" className={styles.shares}>
        {rows.map(({ name, row, share }) => (
          <li key={row}>
            <i style={{ background: cssColour(colours[row]) }} />
            <span title={name}>{name}</span> <b>{inPercent(share)}</b>
          </li>
        ))}
      </ul>
    </>
  )
}
