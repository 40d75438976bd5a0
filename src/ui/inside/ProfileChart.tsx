import { useId, type JSX } from 'react'
import type { Terrain } from '../../core/document/recipe/terrain.ts'
import type { Profiles } from '../../core/inside/profiles.ts'
import { COLOURS } from './colours.ts'
import styles from './ProfileChart.module.css'

/** Pixels for the greatest swing of the sum, and the least for a row. */
const SUM_HEIGHT = 60
const ROW_HEIGHT = 30

interface ProfileChartProps {
  readonly octaves: Terrain['octaves']
  /** Undefined until they have been worked out. */
  readonly profiles: Profiles | undefined
  /** The line runs from right to left, as the camera sees it. */
  readonly mirrored: boolean
  readonly solo: number | undefined
  readonly onSolo: (octave: number) => void
}

export function ProfileChart({ octaves, profiles, mirrored, solo, onSolo }: ProfileChartProps): JSX.Element {
  const reach = octaves.reduce((sum, { enabled, amplitude }) => sum + (enabled ? amplitude : 0), 0)
  const pixels = SUM_HEIGHT / 2 / Math.max(reach, ...octaves.map(({ amplitude }) => amplitude), 0.1)
  return (
    <ul className={styles.profiles} aria-label="Profiles of the octaves" aria-busy={!profiles}>
      {octaves.map(({ enabled, scale, amplitude }, i) => (
        <li key={i} data-off={!enabled}>
          <span>
            Octave {i + 1}
            <small>{enabled ? `${scale} wide, ±${amplitude}` : 'Switched off'}</small>
          </span>
          <Curve
            values={profiles?.octaves[i]}
            height={Math.max(amplitude * 2 * pixels, ROW_HEIGHT)}
            {...{ pixels, mirrored }}
          />
          <button
            type="button"
            aria-label={`Solo octave ${i + 1}`}
            aria-pressed={i === solo}
            onClick={() => onSolo(i)}
          >
            Solo
          </button>
        </li>
      ))}
      <li>
        <span>
          Their sum
          <small>up to ±{Number(reach.toFixed(1))}</small>
        </span>
        <Curve values={profiles?.sum} height={SUM_HEIGHT} {...{ pixels, mirrored }} />
      </li>
    </ul>
  )
}

interface CurveProps {
  readonly values: readonly number[] | undefined
  readonly height: number
  /** To a block of height. */
  readonly pixels: number
  readonly mirrored: boolean
}

function Curve({ values = [0, 0], height, pixels, mirrored }: CurveProps): JSX.Element {
  const id = useId()
  const last = values.length - 1
  const line = (mirrored ? values.toReversed() : values)
    .map((value, i) => `${i},${(-value * pixels).toFixed(2)}`)
    .join(' ')
  return (
    <svg
      aria-hidden
      height={height}
      viewBox={`0 ${-height / 2} ${last} ${height}`}
      preserveAspectRatio="none"
    >
      <linearGradient id={id} gradientUnits="userSpaceOnUse" x2={0} y1={-1} y2={1}>
        <stop offset={0.5} stopColor={COLOURS.raised} />
        <stop offset={0.5} stopColor={COLOURS.lowered} />
      </linearGradient>
      <polygon points={`0,0 ${line} ${last},0`} fill={`url(#${id})`} opacity={0.45} />
      <polyline points={line} stroke={`url(#${id})`} />
    </svg>
  )
}
