import { clamp } from '../../../core/math/scalar.ts'

/** Tags that touch. They are centred on the mean of their places. */
interface Run {
  count: number
  sum: number
}

/** Where the tags of some places from 0 to 100 go: each as near to its own as leaves `gap` between any two. */
export function spread(places: readonly number[], gap: number): number[] {
  const order = [...places.keys()].sort((a, b) => places[a] - places[b])
  const startOf = ({ count, sum }: Run): number =>
    clamp(sum / count - ((count - 1) * gap) / 2, 0, 100 - (count - 1) * gap)
  const runs: Run[] = []
  for (const index of order) {
    const run = { count: 1, sum: places[index] }
    for (let last; (last = runs.at(-1)) && startOf(last) + last.count * gap > startOf(run); runs.pop()) {
      run.count += last.count
      run.sum += last.sum
    }
    runs.push(run)
  }
  const tags = runs.flatMap((run) => Array.from({ length: run.count }, (_, i) => startOf(run) + i * gap))
  return places.map((_, index) => tags[order.indexOf(index)])
}
