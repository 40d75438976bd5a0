import { useMemo } from 'react'
import type { Biome } from '../../core/document/recipe/biomes.ts'
import type { Paint } from '../../core/instruments/paint.ts'
import { useEditor } from '../context.ts'
import { paintOf } from './scales.ts'
import { recipeOnShow } from './state.ts'

export function useBiomes(): readonly Biome[] {
  return useEditor((state) => recipeOnShow(state).biomes.list)
}

/** The colouring of the chosen layer, if there is one. */
export function usePaint(): Paint | undefined {
  const layer = useEditor((state) => state.layer)
  const spotlight = useEditor((state) => state.spotlight)
  const biomes = useBiomes()
  return useMemo(() => layer && paintOf(layer, biomes, spotlight), [layer, biomes, spotlight])
}
