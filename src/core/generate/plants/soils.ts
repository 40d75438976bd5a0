import { blockId, MAX_STATES } from '../../blocks/registry.ts'

/** Ground that any plant takes to. Besides these, a biome's plants always take to its own surface block. */
export const FERTILE = new Uint8Array(MAX_STATES)
for (const name of ['grass_block', 'podzol', 'moss_block', 'dirt', 'coarse_dirt', 'mud'])
  FERTILE[blockId(name)] = 1

export const SNOW_BLOCK = blockId('snow_block')
