/** Builds, as their pins tell of them. */
import type { WorldDocument } from '../../core/document/document.ts'
import { forEachEdit } from '../../core/document/edits.ts'
import type { Pin, Shaping } from '../../core/document/shaping.ts'
import { perObject } from '../../core/math/memo.ts'
import { pinArea } from '../../core/generate/shaping/active.ts'
import { releasePins } from '../../core/generate/shaping/pinning.ts'
import { survey } from '../../core/generate/shaping/survey.ts'
import { isAir, sectionsIn } from '../../core/generate/shaping/touch.ts'
import { grow, union, type Area, type Vec3 } from '../../core/math/geometry.ts'
import { chunkKey, forEachChunk } from '../../core/voxels/coords.ts'
import type { EditorStore, Viewpoint } from '../store.ts'
import { generatorOf } from './generator.ts'
import { changeShaping } from './shape.ts'

/** Pins that touch one another. */
export interface Build {
  readonly pins: readonly Pin[]
  readonly area: Area
}

export const buildsOf = perObject((pins: Shaping['pins']): Build[] => {
  const seen = new Set<Pin>()
  const builds: Build[] = []
  for (const first of pins.values()) {
    if (seen.has(first)) continue
    const group = [first]
    seen.add(first)
    for (const pin of group) {
      forEachChunk(grow(pinArea(pin), 1), (x, z) => {
        const next = pins.get(chunkKey(x, z))
        if (!next || seen.has(next)) return
        seen.add(next)
        group.push(next)
      })
    }
    builds.push({ pins: group, area: group.map(pinArea).reduce(union) })
  }
  return builds
})

export function buildAt(pins: Shaping['pins'], x: number, z: number): Build | undefined {
  const pin = pins.get(chunkKey(x >> 4, z >> 4))
  return pin && buildsOf(pins).find((build) => build.pins.includes(pin))
}

/** Releases the build at a place, or with none, every pin. */
export function release(store: EditorStore, at?: readonly [x: number, z: number]): void {
  changeShaping(store, at ? 'Release a pin' : 'Release all pins', (shaping, document) => {
    if (!at) return { ...shaping, pins: new Map(), due: [] }
    const surveyed = survey(document, generatorOf(store.getState()))
    return releasePins(surveyed, buildAt(surveyed.shaping.pins, ...at)?.pins ?? []).shaping
  })
}

/** The water that ran into a dug harbour is an edit too. */
function isBuilt(state: string): boolean {
  return !isAir(state) && !state.startsWith('minecraft:water')
}

/** For each build that the sea has risen over since it stood at `before`: a block of it that was dry. */
export function floodedSince({ recipe, shaping, edits }: WorldDocument, before: number): Vec3[] {
  const { level } = recipe.water
  if (level <= before) return []
  return buildsOf(shaping.pins).flatMap(({ pins }) => {
    let found: Vec3 | undefined
    for (const { chunkX, chunkZ, low } of pins) {
      const lowest = Math.max(before, low + 1)
      for (const section of found ? [] : sectionsIn(edits, chunkX, chunkZ, lowest, level - 1)) {
        forEachEdit(section, (x, y, z, index) => {
          if (y >= lowest && y < level && isBuilt(section.palette[index])) found ??= [x, y, z]
        })
      }
    }
    return found ? [found] : []
  })
}

/** From above the water, steeply enough to see into it. */
export function viewOfFlood([x, , z]: Vec3, level: number): Viewpoint {
  return { position: [x + 18, level + 34, z + 24], target: [x, level, z] }
}
