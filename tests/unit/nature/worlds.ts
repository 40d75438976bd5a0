import fc from 'fast-check'
import { describe, type Param } from '../../../src/core/document/params.ts'
import { PRESETS } from '../../../src/core/document/presets.ts'
import { caves } from '../../../src/core/document/recipe/caves.ts'
import { parseRecipe, type Recipe } from '../../../src/core/document/recipe/index.ts'
import { trees } from '../../../src/core/document/recipe/trees.ts'
import type { Stamp } from '../../../src/core/document/stamps.ts'
import { gridOver } from '../../../src/core/generate/grid.ts'
import { plantStage } from '../../../src/core/generate/plants/index.ts'
import type { Surface } from '../../../src/core/generate/samples.ts'
import { Pipeline, type Stage } from '../../../src/core/generate/stage.ts'
import { surfaceStage } from '../../../src/core/generate/surface/index.ts'
import { undergroundStage } from '../../../src/core/generate/underground/index.ts'
import { villageStage } from '../../../src/core/generate/villages/index.ts'
import type { Area } from '../../../src/core/math/geometry.ts'
import { Volume } from '../../../src/core/voxels/volume.ts'
import { nameOf, square } from '../land/inspect.ts'

export { nameOf, square }

const STEPS: Stage<{ draw(volume: Volume): void }>[] = [
  surfaceStage,
  undergroundStage,
  villageStage,
  plantStage,
]

function merge(base: unknown, changes: unknown): unknown {
  if (typeof changes !== 'object' || Array.isArray(changes)) return changes
  const merged: Record<string, unknown> = { ...(base as object) }
  for (const [key, value] of Object.entries(changes!)) merged[key] = merge(merged[key], value)
  return merged
}

/** A recipe's stages, each of which can be looked at alone. */
export class World {
  readonly recipe: Recipe
  readonly input
  private readonly pipeline = new Pipeline()

  constructor(changes: object = {}, base: Recipe = PRESETS[0].recipe, stamps: readonly Stamp[] = []) {
    this.recipe = parseRecipe(merge(base, changes))
    this.input = { recipe: this.recipe, villages: {}, stamps }
  }

  get<Output>(stage: Stage<Output>): Output {
    return this.pipeline.get(stage, this.input)
  }

  key(stage: Stage): string {
    return this.pipeline.key(stage, this.input)
  }

  surface(area: Area, stride = 1): Surface {
    return this.get(surfaceStage).sample(gridOver(area, stride))
  }

  /** Draws every stage up to and including `last`. */
  draw(area: Area, last: Stage = plantStage): Volume {
    const volume = new Volume(area)
    for (const stage of STEPS) {
      this.get(stage).draw(volume)
      if (stage === last) break
    }
    return volume
  }

  /** A square round one of the places near the origin that pass a test. */
  find(size: number, passes: (surface: Surface, at: number) => boolean, which = 0): Area | undefined {
    const surface = this.surface(square(0, 0, 2048), 32)
    const found = [...surface.height.keys()].filter((at) => passes(surface, at))
    if (found.length === 0) return undefined
    const at = found[which % found.length]
    const { x0, z0, stride, columns } = surface.grid
    return square(x0 + (at % columns) * stride + 3, z0 + Math.floor(at / columns) * stride + 5, size)
  }
}

/** Level, dry land of one biome, without villages. */
export function plain(row: object, changes: object = {}): World {
  const flat = {
    terrain: {
      groundLevel: 70,
      octaves: [],
      smoothing: 0,
      continents: { enabled: false },
      mountains: { height: 0 },
      hills: { height: 0 },
      plateaus: { height: 0 },
    },
    water: { level: 0, marshes: 0, rivers: { enabled: false } },
    villages: { enabled: false },
    biomes: { list: [row], climate: { variety: 0, cooling: 0 } },
  }
  return new World(merge(flat, changes) as object)
}

export function eachColumn(area: Area, visit: (x: number, z: number, column: number) => void): void {
  for (let z = area.z0, column = 0; z < area.z1; z++)
    for (let x = area.x0; x < area.x1; x++) visit(x, z, column++)
}

/** How many of each block a volume holds, by name. */
export function census({ blocks }: Volume): Record<string, number> {
  const counts = new Uint32Array(0x8000)
  for (let i = 0; i < blocks.length; i++) counts[blocks[i]]++
  const names: Record<string, number> = {}
  counts.forEach((count, block) => {
    if (count > 0) names[nameOf(block)] = (names[nameOf(block)] ?? 0) + count
  })
  return names
}

/** Each number at its least, its default or its most. */
function extremes(param: Param): fc.Arbitrary<unknown> {
  if (param.kind === 'number') return fc.constantFrom(param.default, param.min, param.max)
  if (param.kind !== 'group') return fc.constant(param.default)
  return fc.record(
    Object.fromEntries(Object.entries(param.fields).map(([key, field]) => [key, extremes(field)])),
  )
}

/** Any preset with any seed, half of the time with the cave and tree sliders at their ends. */
export const anyWorld = fc
  .tuple(
    fc.constantFrom(...PRESETS.map(({ id }) => id)),
    fc.nat().map(String),
    fc.oneof(
      fc.constant({}),
      fc.record({ caves: extremes(describe(caves)), trees: extremes(describe(trees)) }),
    ),
  )
  .map(([preset, seed, changes]) => ({ preset, changes: { seed, ...changes } }))

export function worldOf({ preset, changes }: { preset: string; changes: object }): World {
  return new World(changes, PRESETS.find(({ id }) => id === preset)!.recipe)
}
