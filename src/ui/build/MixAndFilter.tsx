import { Plus, X } from 'lucide-react'
import type { JSX, ReactNode } from 'react'
import { parseState } from '../../core/blocks/state.ts'
import { setBuild } from '../../editor/build/state.ts'
import { useEditor, useEditorStore } from '../../editor/context.ts'
import { Button } from '../Button.tsx'
import { BlockIcon } from '../palette/BlockIcon.tsx'
import { useTypeOf } from '../palette/useTypeOf.ts'
import styles from './build.module.css'

const AIR = 'minecraft:air'
const FIRST_WEIGHT = 5

/** What the tools lay, and what they may replace. Both lists are filled from the block in hand. */
export function MixAndFilter(): JSX.Element {
  const store = useEditorStore()
  const block = useEditor((state) => state.block)
  const { mix, only } = useEditor((state) => state.build)
  const { name } = parseState(block)
  const typeOf = useTypeOf()
  const labelOf = (state: string): string => typeOf(state).label
  const total = mix.reduce((sum, { weight }) => sum + weight, 0)
  return (
    <>
      <List title="Mix" unused={mix.length === 0 && 'off'}>
        <Button
          icon={Plus}
          look="small"
          label="Add the block in hand to the mix"
          disabled={mix.some(({ state }) => state === block)}
          onClick={() => setBuild(store, { mix: [...mix, { state: block, weight: FIRST_WEIGHT }] })}
        />
      </List>
      {mix.map(({ state, weight }, i) => (
        <div key={state} className={styles.entry} title={labelOf(state)}>
          <BlockIcon state={state} size={20} />
          <input
            type="range"
            min={1}
            max={20}
            value={weight}
            aria-label={`Share of ${labelOf(state)}`}
            onChange={(event) =>
              setBuild(store, { mix: mix.with(i, { state, weight: event.target.valueAsNumber }) })
            }
          />
          <output>{Math.round((100 * weight) / total)}%</output>
          <Button
            icon={X}
            look="small"
            label={`Take ${labelOf(state)} out of the mix`}
            onClick={() => setBuild(store, { mix: mix.toSpliced(i, 1) })}
          />
        </div>
      ))}
      <List title="Only replace" unused={only.length === 0 && 'anything'}>
        {!only.includes(AIR) && (
          <button
            type="button"
            aria-label="Only replace air"
            onClick={() => setBuild(store, { only: [...only, AIR] })}
          >
            + air
          </button>
        )}
        <Button
          icon={Plus}
          look="small"
          label="Only replace the block in hand"
          disabled={only.includes(name)}
          onClick={() => setBuild(store, { only: [...only, name] })}
        />
      </List>
      {only.map((each, i) => (
        <div key={each} className={styles.entry}>
          <BlockIcon state={each} size={20} />
          <span>{labelOf(each)}</span>
          <Button
            icon={X}
            look="small"
            label={`Take ${labelOf(each)} out of the filter`}
            onClick={() => setBuild(store, { only: only.toSpliced(i, 1) })}
          />
        </div>
      ))}
    </>
  )
}

function List({
  title,
  unused,
  children,
}: {
  title: string
  unused: string | false
  children: ReactNode
}): JSX.Element {
  return (
    <div className={styles.entry}>
      <span>
        {title}
        {unused && <small>: {unused}</small>}
      </span>
      {children}
    </div>
  )
}
