import { Plus } from 'lucide-react'
import { useEffect, useMemo, useState, type JSX } from 'react'
import type { Recipe } from '../../../core/document/recipe/index.ts'
import type { Point } from '../../../core/generate/plane.ts'
import { portraitWidth } from '../../../core/instruments/portrait.ts'
import { counted } from '../../../core/math/words.ts'
import { useEditor, useEditorStore } from '../../../editor/context.ts'
import { otherSeed, variation } from '../../../editor/instruments/candidates.ts'
import { differences } from '../../../editor/instruments/differences.ts'
import { sameValue } from '../../../editor/parameters.ts'
import { changeSeed } from '../../../editor/project.ts'
import { Button } from '../../Button.tsx'
import { Note, Segments } from '../../controls/options.tsx'
import { Problem } from '../Problem.tsx'
import { inMetres, inPercent } from '../words.ts'
import styles from './seeds.module.css'
import { Thumbnail } from './Thumbnail.tsx'
import { usePortrait } from './usePortrait.ts'

const KINDS = { seeds: 'Other worlds', variations: 'Variations' } as const
type Kind = keyof typeof KINDS
const BATCH = 9

/** Thumbnails of other seeds, or of the same seed with a few settings moved. A click takes one. */
export function Seeds(): JSX.Element {
  const [kind, setKind] = useState<Kind>('seeds')
  return (
    <>
      <Segments label="What to browse" value={kind} options={KINDS} onChange={setKind} />
      <Offers key={kind} kind={kind} />
    </>
  )
}

function Offers({ kind }: { readonly kind: Kind }): JSX.Element {
  const store = useEditorStore()
  const current = useEditor(({ history }) => history.document.recipe)
  const dragging = useEditor(({ history }) => history.gesture !== undefined)
  const [base, setBase] = useState(current)
  const [count, setCount] = useState(BATCH)
  const [failure, setFailure] = useState<string>()
  const [middle] = useState((): Point => {
    const target = kind === 'variations' ? store.getState().viewpoint?.target : undefined
    return target ? [Math.round(target[0]), Math.round(target[2])] : [0, 0]
  })
  const offerAt = useMemo(() => {
    const made = [base]
    return (i: number): Recipe =>
      (made[i] ??= kind === 'seeds' ? { ...base, seed: otherSeed(base.seed, i) } : variation(base, i))
  }, [base, kind])
  const offers = Array.from({ length: count }, (_, i) => offerAt(i))
  const taken = offers.findIndex((offer) => sameValue(offer, current))
  // Taking an offer leaves the rest where they are. Any other change makes them anew from it.
  if (taken < 0 && !dragging) {
    const listed = kind === 'seeds' && offers.some(({ seed }) => seed === current.seed)
    setBase(listed ? { ...current, seed: base.seed } : current)
  }

  function take(recipe: Recipe, label: string): void {
    if (kind === 'seeds') changeSeed(store, recipe.seed)
    else store.getState().transact({ label, change: (document) => ({ ...document, recipe }) })
  }

  const changes = kind === 'variations' && taken > 0 ? changesOf(base, offers[taken]) : undefined
  return (
    <>
      <Problem reason={failure} />
      <ul className={styles.grid}>
        {offers.map((recipe, i) => {
          const name = kind === 'seeds' ? recipe.seed || 'No seed' : i === 0 ? 'Unvaried' : `Variation ${i}`
          return (
            <Offer
              key={i}
              name={name}
              recipe={recipe}
              middle={middle}
              tip={kind === 'variations' ? changesOf(base, recipe).join('\n') : recipe.seed}
              taken={i === taken}
              onTake={() => i !== taken && take(recipe, name)}
              onFailure={setFailure}
            />
          )
        })}
      </ul>
      <div className={styles.foot}>
        <Note>
          {changes?.join('; ') ??
            `Each is ${inMetres(portraitWidth(base))} across, without your hand work. Dots are villages.`}
        </Note>
        <Button icon={Plus} look="filled" label="Show more" onClick={() => setCount(count + BATCH)} />
      </div>
    </>
  )
}

function changesOf(base: Recipe, varied: Recipe): string[] {
  return differences(base, varied).map(({ label, values }) => `${label} ${values.join(' → ')}`)
}

interface OfferProps {
  readonly name: string
  readonly recipe: Recipe
  readonly middle: Point
  readonly tip: string
  readonly taken: boolean
  readonly onTake: () => void
  /** Told why its picture could not be drawn, and told again when that has passed. */
  readonly onFailure: (reason: string | undefined) => void
}

function Offer({ name, recipe, middle, tip, taken, onTake, onFailure }: OfferProps): JSX.Element {
  const { answer, busy, error } = usePortrait(recipe, middle)
  useEffect(() => {
    if (error === undefined) return
    onFailure(error)
    return () => onFailure(undefined)
  }, [error, onFailure])
  const villages = answer?.villages.length
  return (
    <li aria-busy={busy}>
      <button type="button" className={styles.offer} aria-pressed={taken} title={tip} onClick={onTake}>
        <Thumbnail portrait={answer} />
        <b>{name}</b>
        <span>{answer ? `${inPercent(answer.land)} land` : busy ? 'Drawing…' : 'Not drawn'}</span>
        <span>{villages !== undefined && counted(villages, 'village')}</span>
      </button>
    </li>
  )
}
