import { expose, transfer } from 'comlink'
import { createLocalRunner, type Runner } from '../engine/runner.ts'

const runner = createLocalRunner()

expose({
  ...runner,
  async build(...order) {
    const tile = await runner.build(...order)
    // The chunks are copied, because the worker keeps them too.
    return transfer(tile, [tile.mesh.words.buffer, tile.heights.buffer])
  },
} satisfies Runner)
