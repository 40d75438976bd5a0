/** What the page's address asks for: `?preset=`, `?seed=`, `?quality=`, and `?project=` for stored work. */
import { createDocument, type WorldDocument } from '../core/document/document.ts'
import { findPreset, PRESETS } from '../core/document/presets.ts'
import { parseRecipe } from '../core/document/recipe/index.ts'
import { QUALITIES, type Quality } from '../engine/quality.ts'

export interface Address {
  /** The query that names the world, under which work on it is stored. None means the last project. */
  readonly slot: string | undefined
  /** The world to show if no work is stored. */
  readonly fresh: WorldDocument
  readonly quality: Quality | undefined
  /** What was asked for and cannot be had. */
  readonly problems: readonly string[]
}

export function readAddress(search: string): Address {
  const query = new URLSearchParams(search)
  const problems: string[] = []
  const slot = new URLSearchParams()
  let { recipe } = PRESETS[0]

  const presetName = query.get('preset')
  if (presetName) {
    const preset = findPreset(presetName)
    if (preset) recipe = preset.recipe
    else
      problems.push(
        `There is no preset "${presetName}". The presets are ${PRESETS.map(({ id }) => id).join(', ')}.`,
      )
    slot.set('preset', preset?.id ?? presetName)
  }

  const seed = query.get('seed')
  if (seed) {
    try {
      recipe = parseRecipe({ ...recipe, seed })
    } catch (error) {
      problems.push(`The seed in the address was not used. ${(error as Error).message}`)
    }
    slot.set('seed', seed)
  }

  const project = query.get('project')
  if (project) slot.set('project', project)

  const qualityName = query.get('quality')
  const quality = QUALITIES.find((name) => name === qualityName)
  if (qualityName && qualityName !== 'auto' && !quality) {
    problems.push(`There is no quality "${qualityName}". The qualities are ${QUALITIES.join(', ')}.`)
  }

  return { slot: slot.toString() || undefined, fresh: createDocument(recipe), quality, problems }
}
