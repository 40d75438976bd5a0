import type { WorldInput } from '../../../src/core/document/document.ts'
import { findPreset } from '../../../src/core/document/presets.ts'
import type { VillageSettings } from '../../../src/core/document/recipe/villages.ts'
import { Generator } from '../../../src/core/generate/generator.ts'
import type { Village } from '../../../src/core/generate/villages/index.ts'
import type { Area } from '../../../src/core/math/geometry.ts'
import { Volume } from '../../../src/core/voxels/volume.ts'

export function world(
  seed: string,
  settings: Partial<VillageSettings> = {},
  preset = 'continent',
): WorldInput {
  const { recipe } = findPreset(preset)!
  return { recipe: { ...recipe, seed, villages: { ...recipe.villages, ...settings } }, villages: {} }
}

export function around(reach: number, x = 0, z = 0): Area {
  return { x0: x - reach, z0: z - reach, x1: x + reach, z1: z + reach }
}

export function villagesOf(input: WorldInput, area = around(1000)): readonly Village[] {
  return new Generator().villages(input, area)
}

export function drawn(input: WorldInput, area: Area, generator = new Generator()): Volume {
  const volume = new Volume(area)
  generator.draw(input, volume)
  return volume
}
