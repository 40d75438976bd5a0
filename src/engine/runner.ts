import type { OwnKind } from '../core/blocks/own.ts'
import type { WorldInput } from '../core/document/document.ts'
import type { EditedSection } from '../core/document/edits.ts'
import { Generator } from '../core/generate/generator.ts'
import type { Village } from '../core/generate/villages/village.ts'
import { answer, type QueryName } from '../core/instruments/queries.ts'
import type { Area } from '../core/math/geometry.ts'
import { patched, type InputPatch } from './inputPatch.ts'
import { TileBuilder } from './tileBuilder.ts'
import type { BuiltTile, TileSpec } from './tiles.ts'

export type Home = ReturnType<Generator['home']>

/** Does the engine's jobs, in order: a Web Worker in the editor, and the same thread in tests. */
export interface Runner {
  /** The jobs that follow are about the last input with these changes. */
  readonly load: (patch: InputPatch) => void
  readonly build: (
    spec: TileSpec,
    edits: readonly EditedSection[],
    ownKinds?: readonly OwnKind[],
  ) => Promise<BuiltTile>
  /** The signatures that these tiles would have, at a small share of the cost of building them. */
  readonly sign: (specs: readonly TileSpec[]) => Promise<string[]>
  readonly home: () => Promise<Home>
  readonly villages: (area: Area) => Promise<readonly Village[]>
  readonly ask: (name: QueryName, question: unknown) => Promise<unknown>
  readonly close: () => void
}

/** A runner that works in the calling thread. A worker is one of these behind a message port. */
export function createLocalRunner(): Runner {
  const generator = new Generator()
  const builder = new TileBuilder(generator)
  let input: WorldInput
  return {
    load(patch) {
      input = patched(input, patch)
    },
    build: async (...order) => builder.build(input, ...order),
    sign: async (specs) => specs.map((spec) => builder.sign(input, spec)),
    home: async () => generator.home(input),
    villages: async (area) => generator.villages(input, area),
    ask: async (name, question) => answer({ generator, input }, name, question),
    close: () => undefined,
  }
}
