import type { WorldInput } from '../core/document/document.ts'
import type { Runner } from './runner.ts'
import { inputPatch } from './inputPatch.ts'

interface Member {
  readonly runner: Runner
  input?: WorldInput
  jobs: number
}

/** A fixed number of runners. Each is sent the world's input only when it has another. */
export class Pool {
  private readonly members: Member[]

  constructor(createRunner: () => Runner, size: number) {
    this.members = Array.from({ length: size }, () => ({ runner: createRunner(), jobs: 0 }))
  }

  /** How many jobs each runner has been given and not finished. */
  get loads(): number[] {
    return this.members.map(({ jobs }) => jobs)
  }

  get idlest(): number {
    const { loads } = this
    return loads.indexOf(Math.min(...loads))
  }

  async run<Result>(
    index: number,
    input: WorldInput,
    job: (runner: Runner) => Promise<Result>,
  ): Promise<Result> {
    const member = this.members[index]
    if (member.input !== input) member.runner.load(inputPatch(member.input, input))
    member.input = input
    member.jobs++
    try {
      return await job(member.runner)
    } finally {
      member.jobs--
    }
  }

  close(): void {
    for (const { runner } of this.members) runner.close()
  }
}
