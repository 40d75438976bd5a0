import { Search } from 'lucide-react'
import { useCallback, useDeferredValue, useEffect, useLayoutEffect, useRef, useState, type JSX } from 'react'
import { useEditor } from '../../editor/context.ts'
import { RECIPE } from '../../editor/parameters.ts'
import { tipOf } from '../actions/keys.ts'
import { FIND_SETTING } from '../actions/table.ts'
import styles from './Dock.module.css'
import { HintBox } from './HintBox.tsx'
import { SearchResults } from './SearchResults.tsx'
import { StagePanel } from './StagePanel.tsx'
import { STAGE_ICONS, STAGES, type StageName } from './stages.ts'

/** Every panel in one scrolling column, with shortcuts to each and a search. */
export function Dock(): JSX.Element {
  const dock = useRef<HTMLElement>(null)
  const scroller = useRef<HTMLDivElement>(null)
  const [folded, setFolded] = useState<readonly StageName[]>([])
  const [current, setCurrent] = useState<StageName>(STAGES[0])
  const [jump, setJump] = useState<{ to: StageName }>()
  const [typed, setTyped] = useState('')
  const deferred = useDeferredValue(typed.trim())
  const query = typed.trim() && deferred

  const search = useRef<HTMLInputElement>(null)
  const searches = useEditor((state) => state.settingSearches)
  useEffect(() => {
    if (searches === 0) return
    search.current!.focus()
    search.current!.select()
  }, [searches])

  const toggle = useCallback((stage: StageName, open: boolean) => {
    setFolded((stages) => (open ? stages.filter((other) => other !== stage) : [...stages, stage]))
  }, [])

  const panelOf = (stage: StageName): HTMLElement => scroller.current!.querySelector(`[data-stage=${stage}]`)!

  useLayoutEffect(() => {
    if (!jump) return
    const panel = panelOf(jump.to)
    panel.querySelector('button')!.focus({ preventScroll: true })
    scroller.current!.scrollTop = panel.offsetTop
  }, [jump])

  const followScroll = (): void => {
    const reading = scroller.current!.scrollTop + 60
    if (!query) setCurrent(STAGES.findLast((stage) => panelOf(stage).offsetTop <= reading) ?? STAGES[0])
  }

  return (
    <aside ref={dock} aria-label="World settings" className={styles.dock}>
      <nav aria-label="Panels" className={styles.shortcuts}>
        {STAGES.map((stage) => {
          const Icon = STAGE_ICONS[stage]
          return (
            <a
              key={stage}
              href={`#${stage}`}
              aria-current={!query && stage === current}
              onClick={(event) => {
                event.preventDefault()
                setTyped('')
                toggle(stage, true)
                setJump({ to: stage })
              }}
            >
              <Icon size={16} aria-hidden />
              {RECIPE.fields[stage].label}
            </a>
          )
        })}
      </nav>
      <div className={styles.search}>
        <Search size={14} aria-hidden />
        <input
          ref={search}
          type="search"
          aria-label="Find a setting"
          placeholder={tipOf(FIND_SETTING)}
          value={typed}
          onChange={(event) => {
            setTyped(event.target.value)
            scroller.current!.scrollTop = 0
          }}
        />
      </div>
      <div ref={scroller} className={styles.scroller} onScroll={followScroll}>
        {query && <SearchResults query={query} />}
        <div hidden={query !== ''} className={styles.stages}>
          {STAGES.map((stage) => (
            <StagePanel key={stage} stage={stage} open={!folded.includes(stage)} onToggle={toggle} />
          ))}
        </div>
      </div>
      <HintBox within={dock} />
    </aside>
  )
}
