/** Milliseconds of a job: wall time, or the process's CPU time where other programs make that the lesser. */
export function time(job: () => unknown): number {
  const cpu = process.cpuUsage()
  const start = performance.now()
  job()
  const wall = performance.now() - start
  const { user, system } = process.cpuUsage(cpu)
  return Math.min(wall, (user + system) / 1000)
}

/** Runs the jobs in turn, round after round, and keeps the best time that each returns. */
export function race<Name extends string>(
  rounds: number,
  jobs: Record<Name, (round: number) => number>,
): Record<Name, number> {
  const best = {} as Record<Name, number>
  for (let round = 0; round < rounds; round++) {
    for (const name of Object.keys(jobs) as Name[])
      best[name] = Math.min(best[name] ?? Infinity, jobs[name](round))
  }
  return best
}

export function check(holds: boolean, what: string): void {
  if (!holds) throw new Error(`The benchmark is not comparing like with like: ${what}.`)
}
