import type { WorldInput } from '../document/document.ts'
import { digest } from '../math/hash.ts'
import { cached, perObject } from '../math/memo.ts'

/**
 * One step of generation. It is given its own slice of the recipe and the stages before it, and nothing else,
 * so its key (version, slice and the keys upstream) names its output exactly.
 */
export interface Stage<Output = unknown> {
  readonly name: string
  /** Rises whenever the same input gives other blocks. */
  readonly version: number
  readonly needs: Needs
  readonly slice: (input: WorldInput) => unknown
  readonly create: (input: WorldInput, upstream: Record<string, unknown>, room: number) => Output
}

type Needs = Readonly<Record<string, Stage>>
type Outputs<Upstream extends Needs> = {
  readonly [Name in keyof Upstream]: Upstream[Name] extends Stage<infer Output> ? Output : never
}

export function defineStage<Slice, Upstream extends Needs, Output>(spec: {
  readonly name: string
  readonly version: number
  readonly needs: Upstream
  /** Must return plain JSON data. */
  readonly slice: (input: WorldInput) => Slice
  /** Returns the stage's samplers. Whatever they remember lives as long as the key stays the same. */
  readonly create: (slice: Slice, upstream: Outputs<Upstream>, seed: string, room: number) => Output
}): Stage<Output> {
  return {
    ...spec,
    create: (input, upstream, room) =>
      spec.create(spec.slice(input), upstream as Outputs<Upstream>, input.recipe.seed, room),
  }
}

/** Builds stages on demand, and keeps each one, with its caches, until its key changes. */
export class Pipeline {
  private readonly built = new Map<Stage, { key: string; output: unknown }>()
  private readonly keysOf = perObject<WorldInput, Map<Stage, string>>(() => new Map())
  private readonly room: number

  /** `room` scales the caches of samples. At 1 they hold a whole view. */
  constructor(room = 1) {
    this.room = room
  }

  key(stage: Stage, input: WorldInput): string {
    return cached(this.keysOf(input), stage, () => {
      const upstream = Object.values(stage.needs).map((need) => this.key(need, input))
      return digest(
        JSON.stringify([stage.name, stage.version, input.recipe.seed, stage.slice(input), upstream]),
      )
    })
  }

  get<Output>(stage: Stage<Output>, input: WorldInput): Output {
    const key = this.key(stage, input)
    const known = this.built.get(stage)
    if (known?.key === key) return known.output as Output
    const upstream = Object.entries(stage.needs).map(([name, need]) => [name, this.get(need, input)] as const)
    const output = stage.create(input, Object.fromEntries(upstream), this.room)
    this.built.set(stage, { key, output })
    return output
  }
}
