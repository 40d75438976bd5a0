import { Pause, Play } from 'lucide-react'
import type { CSSProperties, JSX } from 'react'
import { clamp } from '../../core/math/scalar.ts'
import { Button } from '../Button.tsx'
import styles from './Scrubber.module.css'

export interface ScrubberProps {
  readonly label: string
  /** Named places on the track, in rising order. They are spaced evenly, whatever their values. */
  readonly stops: readonly { readonly label: string; readonly start: number }[]
  readonly value: number
  /** Whether it rests between stops too. */
  readonly smooth?: boolean
  /** Whether a click on a stop plays on from there. */
  readonly playsFromStops?: boolean
  readonly playing: boolean
  readonly onChange: (value: number) => void
  readonly onPlay: (playing: boolean) => void
}

/** A track with a play button. Moving it by hand pauses. Page Up and Down go from stop to stop. */
export function Scrubber({
  label,
  stops,
  value,
  smooth,
  playsFromStops = false,
  playing,
  onChange,
  onPlay,
}: ScrubberProps): JSX.Element {
  const last = stops.length - 1
  const current = Math.max(
    stops.findLastIndex(({ start }) => start <= value),
    0,
  )
  const spanOf = (stop: number): number => (stop < last ? stops[stop + 1].start - stops[stop].start : 1)
  const place = current + (value - stops[current].start) / spanOf(current)
  const goTo = (to: number, play = false): void => {
    const stop = Math.floor(to)
    onPlay(play)
    onChange(stops[stop].start + (to - stop) * spanOf(stop))
  }
  return (
    <div
      className={styles.scrubber}
      style={{ '--stops': stops.length, '--share': place / (last || 1) } as CSSProperties}
    >
      <Button
        icon={playing ? Pause : Play}
        look="icon"
        label={playing ? 'Pause' : 'Play'}
        onClick={() => onPlay(!playing)}
      />
      <input
        type="range"
        aria-label={label}
        aria-valuetext={stops[current].label}
        min={0}
        max={last}
        step={smooth ? 0.02 : 1}
        value={place}
        onChange={(event) => goTo(event.target.valueAsNumber)}
        onKeyDown={(event) => {
          if (event.key !== 'PageUp' && event.key !== 'PageDown') return
          event.preventDefault()
          goTo(clamp(event.key === 'PageUp' ? current + 1 : Math.ceil(place) - 1, 0, last))
        }}
      />
      <div>
        {stops.map((stop, i) => (
          <button
            key={stop.label}
            type="button"
            tabIndex={-1}
            aria-current={i === current && 'step'}
            onClick={() => goTo(i, playsFromStops && i < last)}
          >
            {stop.label}
          </button>
        ))}
      </div>
    </div>
  )
}
