import { Generator } from '../../core/generate/generator.ts'
import type { Engine } from '../../engine/engine.ts'

const SPARE = new Generator()

/** The main thread's generator: the engine's, whose caches are warm, while there is one. */
export function generatorOf({ engine }: { readonly engine?: Engine }): Generator {
  return engine?.generator ?? SPARE
}
