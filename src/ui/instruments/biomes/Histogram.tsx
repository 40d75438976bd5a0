import { scaleLinear, scaleSqrt } from 'd3-scale'
import type { JSX } from 'react'
import type { Census } from '../../../core/instruments/census.ts'
import { MIN_Y } from '../../../core/voxels/coords.ts'
import { useEditor } from '../../../editor/context.ts'
import { inPercent } from '../words.ts'
import styles from './biomes.module.css'
import { DragLine } from './DragLine.tsx'

/** The axis ends on multiples of this, so that it seldom moves. */
const ROUNDING = 64
const LEAST_RANGE = [0, 192]
const BARS = 64

/** How much ground lies at each height, with the water level as a line to drag. */
export function Histogram({ census }: { readonly census: Census | undefined }): JSX.Element {
  const level = useEditor(({ history }) => history.document.recipe.water.level)
  const heights = census?.heights ?? []
  const present = [
    level,
    ...LEAST_RANGE,
    ...heights.flatMap((count, i) => (count > 0 ? [MIN_Y + i + 0.5] : [])),
  ]
  const from = Math.floor(Math.min(...present) / ROUNDING) * ROUNDING
  const to = Math.ceil(Math.max(...present) / ROUNDING) * ROUNDING
  const x = scaleLinear([from, to], [0, 100])
  const step = (to - from) / BARS
  const bars = Array.from({ length: BARS }, (_, bar) =>
    heights
      .slice(from + bar * step - MIN_Y, from + (bar + 1) * step - MIN_Y)
      .reduce((sum, count) => sum + count, 0),
  )
  // The root keeps the few peaks in sight beside the wide plains.
  const y = scaleSqrt([0, Math.max(1, ...bars)], [0, 96])
  return (
    <div role="group" aria-label="Heights of the ground">
      <h3 className={styles.title}>
        Heights{' '}
        {census && census.total > 0 && <span>{inPercent(census.dry / census.total)} is dry land</span>}
      </h3>
      <div className={styles.histogram}>
        <div className={styles.sea} style={{ width: `${x(level)}%` }} />
        <svg viewBox={`0 0 ${BARS} 100`} preserveAspectRatio="none" aria-hidden>
          {bars.map((count, bar) => (
            <rect
              key={bar}
              x={bar + 0.1}
              y={100 - y(count)}
              width={0.8}
              height={y(count)}
              data-wet={from + (bar + 0.5) * step < level}
            />
          ))}
        </svg>
        {x.ticks(5).map((tick) => (
          <span
            key={tick}
            className={styles.tick}
            style={{ left: `${x(tick)}%` }}
            hidden={Math.abs(x(tick) - x(level)) < 9}
          >
            {tick}
          </span>
        ))}
        <DragLine path={['water', 'level']} label="Waterline" orientation="horizontal" scale={x} />
      </div>
    </div>
  )
}
