import { CircleCheck, LocateFixed, TriangleAlert } from 'lucide-react'
import { useState, type JSX } from 'react'
import type { Vec3 } from '../../core/math/geometry.ts'
import { showCount } from '../../core/math/words.ts'
import { byProblem, type Finding, type ProblemSummary } from '../../exports/minecraft/check.ts'
import { Button } from '../Button.tsx'
import styles from './export.module.css'

/** How far a check has come. */
export interface Report {
  readonly findings: readonly Finding[]
  readonly share?: number
  readonly done?: boolean
  readonly error?: string
}

interface FindingsProps {
  readonly report: Report
  readonly onFlyTo: (at: Vec3) => void
}

/** What would go wrong in the game. */
export function Findings({ report, onFlyTo }: FindingsProps): JSX.Element {
  const { findings, share = 0, done, error } = report
  return (
    <section aria-label="Check" aria-busy={!done} className={styles.check}>
      <div className={styles.title}>
        <h3>In the game</h3>
        {!done && <span className={styles.note}>Checking, {Math.floor(share * 100)}%</span>}
      </div>
      {error && <p role="alert">The check failed: {error}</p>}
      {done && !error && findings.length === 0 && (
        <p className={styles.clear}>
          <CircleCheck size={16} aria-hidden /> The check found nothing that would go wrong.
        </p>
      )}
      <ul>
        {byProblem(findings).map((summary) => (
          <Row key={summary.label} {...summary} onFlyTo={onFlyTo} />
        ))}
      </ul>
    </section>
  )
}

function Row(props: ProblemSummary & Pick<FindingsProps, 'onFlyTo'>): JSX.Element {
  const { label, outcome, blocks, places, onFlyTo } = props
  const [visits, setVisits] = useState(0)
  const shown = visits > 0 ? `${((visits - 1) % places.length) + 1} of ` : ''
  return (
    <li>
      <TriangleAlert size={15} aria-hidden />
      <p>
        <b>{label}</b>
        {blocks > 1 && `, ${showCount(blocks)} blocks`}
        <span className={styles.note}>{outcome}</span>
      </p>
      <Button
        icon={LocateFixed}
        look="filled"
        label={places.length > 1 ? `${shown}${places.length}` : 'Fly to'}
        aria-label={`Fly to: ${label}${places.length > 1 ? `, ${shown}${places.length} places` : ''}`}
        title={places.length > 1 ? 'Fly to the next place' : undefined}
        onClick={() => {
          onFlyTo(places[visits % places.length])
          setVisits(visits + 1)
        }}
      />
    </li>
  )
}
