import { useEffect, useMemo, useState, type JSX } from 'react'
import type { Beat, Recording } from '../../core/inside/recording.ts'
import { useEditorStore } from '../../editor/context.ts'
import { showPart } from '../../editor/inside/parts.ts'
import { playheadAt, sentenceOf, timelineOf } from '../../editor/inside/timeline.ts'
import { useQuery } from '../../editor/instruments/useQuery.ts'
import { Problem } from '../instruments/Problem.tsx'
import { COLOURS } from './colours.ts'
import styles from './stages.module.css'
import { Scrubber } from './Scrubber.tsx'

/** After a stall, the replay goes on from where it was. */
const LONGEST_TICK = 0.1

const STREETS = { Street: COLOURS.street, Plot: COLOURS.plot }
const LEGENDS: Readonly<Record<Beat['kind'], Readonly<Record<string, string>>>> = {
  flood: {
    'Good to build on': COLOURS.buildable,
    'Water crossed': COLOURS.lowered,
    'Just reached': COLOURS.street,
  },
  level: { Filled: COLOURS.raised, Cut: COLOURS.lowered },
  search: { Tried: COLOURS.tried, 'Just tried': COLOURS.buildable, ...STREETS },
  plot: STREETS,
  prune: STREETS,
}

/** Plays the planning of the village on a source point, over its bare land. */
export function VillageReplay({ source }: { readonly source: readonly [number, number] }): JSX.Element {
  const { answer, error } = useQuery('recording', source)
  if (answer) return <Player recording={answer} />
  if (error !== undefined) return <Problem reason={error} />
  return (
    <p className={styles.sentence} role="status">
      {answer === null ? 'No village stands there now. Choose another.' : 'Recording the planner…'}
    </p>
  )
}

function Player({ recording }: { readonly recording: Recording }): JSX.Element {
  const store = useEditorStore()
  const timeline = useMemo(() => timelineOf(recording), [recording])
  const [seconds, setSeconds] = useState(0)
  const [lively] = useState(() => !matchMedia('(prefers-reduced-motion)').matches)
  const [started, setStarted] = useState(lively)
  const playhead = useMemo(() => playheadAt(recording, timeline, seconds), [recording, timeline, seconds])
  const built = playhead === undefined
  const playing = started && !built

  useEffect(() => store.setState({ playhead }), [store, playhead])
  useEffect(() => () => store.setState({ playhead: undefined }), [store])
  useEffect(() => showPart(store, { step: built ? 'villages' : 'biomes' }), [store, built])
  useEffect(() => {
    if (!playing) return
    let last: number | undefined
    let frame = requestAnimationFrame(function tick(now) {
      const passed = Math.min((now - (last ?? now)) / 1000, LONGEST_TICK)
      last = now
      setSeconds((before) => before + passed)
      frame = requestAnimationFrame(tick)
    })
    return () => cancelAnimationFrame(frame)
  }, [playing])

  return (
    <>
      <Scrubber
        label="Planning"
        smooth
        playsFromStops={lively}
        stops={timeline.chapters}
        value={Math.min(seconds, timeline.starts.at(-1)!)}
        playing={playing}
        onChange={setSeconds}
        onPlay={(on) => {
          if (on && built) setSeconds(0)
          setStarted(on)
        }}
      />
      <p className={styles.sentence} aria-live={playing ? 'off' : 'polite'}>
        {playhead
          ? sentenceOf(playhead)
          : `The plan is done. Only now are the blocks of ${recording.name} drawn: earthworks, paving, walls and roofs.`}
      </p>
      <ul className={styles.legend} aria-label="Legend">
        {Object.entries(playhead ? LEGENDS[recording.beats[playhead.beat].kind] : {}).map(
          ([label, colour]) => (
            <li key={label}>
              <i style={{ background: colour }} />
              {label}
            </li>
          ),
        )}
      </ul>
    </>
  )
}
