import type { WorldInput } from '../document/document.ts'
import type { Generator } from '../generate/generator.ts'

/** The world that a query is about. */
export interface Subject {
  readonly generator: Generator
  readonly input: WorldInput
}
