import { produce, type Draft } from 'immer'
import { createDocument, type WorldDocument } from '../../../src/core/document/document.ts'
import { PRESETS } from '../../../src/core/document/presets.ts'
import type { Recipe } from '../../../src/core/document/recipe/index.ts'
import { createRandom } from '../../../src/core/math/hash.ts'
import { QuadWriter } from '../../../src/core/mesh/quads.ts'
import { Engine } from '../../../src/engine/engine.ts'
import type { View } from '../../../src/engine/layout.ts'
import type { Runner } from '../../../src/engine/runner.ts'
import type { TileSpec } from '../../../src/engine/tiles.ts'

export const DEFAULT = createDocument(PRESETS[0].recipe)

export function tuned(document: WorldDocument, change: (recipe: Draft<Recipe>) => void): WorldDocument {
  return { ...document, recipe: produce(document.recipe, (recipe) => void change(recipe)) }
}

export function viewAt(x: number, z: number): View {
  return { position: [x, 140, z], target: [x + 60, 70, z], sees: () => true }
}

const EMPTY = new QuadWriter().finish()

/** A runner that makes empty tiles, for testing the order of work alone. */
export function hollowRunner(): Runner {
  return {
    load: () => undefined,
    build: ({ size, stride }) =>
      Promise.resolve({
        mesh: EMPTY,
        heights: new Int16Array((size / stride) ** 2).fill(70),
        chunks: [],
        signature: '',
        milliseconds: 1,
      }),
    sign: (specs) => Promise.resolve(specs.map(() => '')),
    home: () => Promise.reject(new Error('unused')),
    villages: () => Promise.resolve([]),
    ask: () => Promise.resolve(undefined),
    close: () => undefined,
  }
}

/** An engine whose workers answer when the test says so, in an order drawn from `seed`. */
export function steppedEngine(
  document: WorldDocument,
  workers: number,
  createRunner: () => Runner,
  seed = 0,
) {
  const random = createRandom(seed)
  const queues: (() => void)[][] = []
  const built: TileSpec[] = []
  const engine = new Engine(document, {
    workers,
    onChange: () => undefined,
    createRunner() {
      const runner = createRunner()
      const queue: (() => void)[] = []
      queues.push(queue)
      return {
        ...runner,
        build(spec, ...rest) {
          built.push(spec)
          const tile = runner.build(spec, ...rest)
          tile.catch(() => undefined)
          return new Promise((resolve) => queue.push(() => resolve(tile)))
        },
      }
    },
  })
  /** Lets one job finish. Returns false if there is none. */
  async function step() {
    const waiting = queues.filter((queue) => queue.length > 0)
    waiting[Math.floor(random() * waiting.length)]?.shift()?.()
    await new Promise((resolve) => setImmediate(resolve))
    return waiting.length > 0
  }
  async function settle() {
    while (await step());
  }
  return { engine, built, step, settle }
}
