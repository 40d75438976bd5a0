import { transfer } from 'comlink'
import { createLocalRunner, type Runner } from '../engine/runner.ts'
import { serve } from './serve.ts'

const runner = createLocalRunner()

serve({
  ...runner,
  async build(...order) {
    const tile = await runner.build(...order)
    // The chunks are copied, because the worker keeps them too.
    return transfer(tile, [tile.mesh.words.buffer, tile.heights.buffer])
  },
} satisfies Runner)
