import { useEffect, useState } from 'react'
import type { Recipe } from '../../../core/document/recipe/index.ts'
import type { Point } from '../../../core/generate/plane.ts'
import type { Portrait } from '../../../core/instruments/portrait.ts'
import { useEditor } from '../../../editor/context.ts'
import type { Reading } from '../../../editor/instruments/useQuery.ts'

/** As `useQuery`, but a portrait is of a recipe of its own, so it does not follow the open world. */
export function usePortrait(recipe: Recipe, [x, z]: Point): Reading<Portrait> {
  const surveyor = useEditor((state) => state.surveyor)
  const [last, setLast] = useState<{ answer?: Portrait; error?: string; recipe?: Recipe }>({})
  useEffect(() => {
    const asking = new AbortController()
    surveyor?.ask('portrait', { recipe, middle: [x, z] }, { signal: asking.signal }).then(
      (answer) => answer && setLast({ answer, recipe }),
      (error: Error) => setLast({ error: error.message, recipe }),
    )
    return () => asking.abort()
  }, [surveyor, recipe, x, z])
  return { answer: last.answer, error: last.error, busy: last.recipe !== recipe }
}
