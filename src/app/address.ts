/** What the page's address asks for: `?preset=`, `?seed=`, `?quality=`, and `?project=` for stored work, and a share link. */
import { createDocument } from '../core/document/document.ts'
import { findPreset, presetNamed, PRESETS } from '../core/document/presets.ts'
import { parseRecipe } from '../core/document/recipe/index.ts'
import type { Wish } from '../editor/keep/keeper.ts'
import { isShareFragment } from '../editor/keep/link.ts'
import { QUALITIES, type Quality } from '../engine/quality.ts'

export interface Address extends Wish {
  readonly quality: Quality | undefined
  /** What was asked for and cannot be had. */
  readonly problems: readonly string[]
}

export function readAddress({ search, hash }: Pick<Location, 'search' | 'hash'>): Address {
  const query = new URLSearchParams(search)
  const problems: string[] = []
  const slot = new URLSearchParams()
  let { recipe, name } = PRESETS[0]

  const presetName = query.get('preset')
  if (presetName) {
    slot.set('preset', findPreset(presetName)?.id ?? presetName)
    try {
      ;({ recipe, name } = presetNamed(presetName))
    } catch (error) {
      problems.push((error as Error).message)
    }
  }

  const seed = query.get('seed')
  if (seed) {
    try {
      recipe = parseRecipe({ ...recipe, seed })
      name += `, ${seed}`
    } catch (error) {
      problems.push(`The seed in the address was not used. ${(error as Error).message}`)
    }
    slot.set('seed', seed)
  }

  const project = query.get('project')
  const id = (project ? new URLSearchParams({ project }) : slot).toString() || undefined
  const fresh = id && !project ? { name, document: createDocument(recipe) } : undefined

  const qualityName = query.get('quality')
  const quality = QUALITIES.find((name) => name === qualityName)
  if (qualityName && qualityName !== 'auto' && !quality) {
    problems.push(`There is no quality "${qualityName}". The qualities are ${QUALITIES.join(', ')}.`)
  }

  return { id, fresh, fragment: isShareFragment(hash) ? hash : undefined, quality, problems }
}

/** The query that opens a project, with all that the present one asks besides. */
export function searchFor(id: string, search: string): string {
  const others = new URLSearchParams(search)
  for (const key of ['preset', 'seed', 'project']) others.delete(key)
  return `?${[id, others.toString()].filter(Boolean).join('&')}`
}
