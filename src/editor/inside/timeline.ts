/** The pace of a village's replay, and what is said of each moment. */
import type { Beat, Recording } from '../../core/inside/recording.ts'
import { clamp } from '../../core/math/scalar.ts'
import { showCount } from '../../core/math/words.ts'
import type { Playhead } from './state.ts'

export interface Timeline {
  /** In seconds: when each beat starts, and last, when the replay ends. */
  readonly starts: readonly number[]
  readonly chapters: readonly { readonly label: string; readonly start: number }[]
}

/** The first few searches are slow enough to follow. */
const SLOW_SEARCHES = 2

function secondsOf(beat: Beat, searches: number): number {
  if (beat.kind === 'plot') return 0.4
  if (beat.kind !== 'search') return beat.kind === 'prune' ? 2.5 : 4
  const seconds = clamp(0.5 + beat.tried.length / 80, 0.6, 2)
  return beat.purpose === 'main' && searches < SLOW_SEARCHES ? 4 : seconds
}

export function timelineOf({ beats }: Recording): Timeline {
  const starts = [0]
  let searches = 0
  for (const beat of beats) {
    starts.push(starts.at(-1)! + secondsOf(beat, searches))
    if (beat.kind === 'search' && beat.purpose === 'main') searches++
  }
  const firstOf = (kind: Beat['kind'], from = 0): number =>
    beats.findIndex((beat, i) => i >= from && beat.kind === kind)
  const streets = firstOf('search')
  const lastMain = beats.findLastIndex((beat) => beat.kind === 'search' && beat.purpose === 'main')
  const firsts: [label: string, beat: number][] = [
    ['Flood fill', 0],
    ['Levelling', firstOf('level')],
    ['A* search', streets],
    ['Plots', firstOf('plot', Math.max(streets, lastMain))],
    ['Tidying', firstOf('prune')],
    ['Built', beats.length],
  ]
  return {
    starts,
    chapters: firsts.filter(([, beat]) => beat >= 0).map(([label, beat]) => ({ label, start: starts[beat] })),
  }
}

/** Undefined at the end, when the village is built. */
export function playheadAt(
  recording: Recording,
  { starts }: Timeline,
  seconds: number,
): Playhead | undefined {
  const beat = starts.findLastIndex((start) => start <= seconds)
  if (beat >= recording.beats.length) return undefined
  return { recording, beat, progress: (seconds - starts[beat]) / (starts[beat + 1] - starts[beat]) }
}

const SEARCHES = {
  main: 'A* seeks a main street to the square.',
  side: 'A* seeks a way to the nearest street.',
  country: 'A* leads a country road in to the square.',
} as const

export function sentenceOf({ recording, beat: index }: Playhead): string {
  const beat = recording.beats[index]
  switch (beat.kind) {
    case 'flood': {
      const area = showCount(beat.cells.filter(({ good }) => good).length * beat.stride ** 2)
      return index === 0
        ? `A flood fill spreads from the source in steps of ${beat.stride} blocks, and stops at steep ground and wide water. It finds ${area} square blocks to build on.`
        : `A second flood fill starts from all that the first found, in steps of ${beat.stride} blocks, and reaches farther out to leave room for fields.`
    }
    case 'level':
      return 'High ground is cut and low ground is filled, towards the level of the square, until no street would rise by more than one block in two.'
    case 'search':
      return `${SEARCHES[beat.purpose]} It always tries next the place that looks cheapest, counting slope, water and turns, and tries ${beat.tried.length} in all.`
    case 'plot':
      return `Each building takes the first plot that is free, dry and level enough. Now: ${beat.label.toLowerCase()}.`
    case 'prune':
      return 'Each door has its path. Streets that lead to nothing are cut back.'
  }
}
