import type { JSX } from 'react'
import type { Recipe } from '../../../core/document/recipe/index.ts'
import { counted } from '../../../core/math/words.ts'
import { differences } from '../../../editor/instruments/differences.ts'
import { Note } from '../../controls/options.tsx'
import styles from './compare.module.css'

/** The settings in which two recipes differ, under the titles of their panels. */
export function Differences({ a, b }: { readonly a: Recipe; readonly b: Recipe }): JSX.Element {
  const found = differences(a, b).map((difference) => ({
    ...difference,
    title: difference.trail.join(' › '),
  }))
  if (found.length === 0) return <Note>A and B are the same. Move a slider to see what differs.</Note>
  return (
    <table aria-label="Differences" className={styles.differences}>
      <thead>
        <tr>
          <th scope="col">{counted(found.length, 'difference')}</th>
          <th scope="col">A</th>
          <th scope="col">B</th>
        </tr>
      </thead>
      {[...new Set(found.map(({ title }) => title))].map((title) => (
        <tbody key={title}>
          {title && (
            <tr>
              <th scope="rowgroup" colSpan={3}>
                {title}
              </th>
            </tr>
          )}
          {found
            .filter((difference) => difference.title === title)
            .map(({ label, unit, values }, i) => (
              <tr key={i}>
                <th scope="row">
                  {label}
                  {unit && <span>, {unit}</span>}
                </th>
                <td>{values[0]}</td>
                <td>{values[1]}</td>
              </tr>
            ))}
        </tbody>
      ))}
    </table>
  )
}
