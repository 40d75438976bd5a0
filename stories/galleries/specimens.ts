/** One tree, one building or one patch of a biome, from the generator's own code. */
import { blockId } from '../../src/core/blocks/registry.ts'
import { HUMIDITY_BANDS, TEMPERATURE_BANDS } from '../../src/core/document/recipe/biomeOptions.ts'
import type { Biome } from '../../src/core/document/recipe/biomes.ts'
import type { Recipe } from '../../src/core/document/recipe/index.ts'
import type { TreeKind } from '../../src/core/document/recipe/trees.ts'
import { Generator } from '../../src/core/generate/generator.ts'
import { NURSERY } from '../../src/core/generate/plants/nursery.ts'
import { Part } from '../../src/core/generate/plants/sketch.ts'
import {
  drawBuilding,
  footprintOf,
  type Design,
  type Facing,
} from '../../src/core/generate/villages/buildings/index.ts'
import { WITHOUT, without } from '../../src/core/inside/features.ts'
import { grow, type Area } from '../../src/core/math/geometry.ts'
import { Volume } from '../../src/core/voxels/volume.ts'
import type { Diorama } from './diorama.ts'

/** Level ground, whose top block is at y = 0. */
function plot(area: Area, top: string): Volume {
  const volume = new Volume(area)
  const [soil, turf] = [blockId('dirt'), blockId(top)]
  for (let z = area.z0; z < area.z1; z++) {
    for (let x = area.x0; x < area.x1; x++) {
      volume.fill(x, z, -4, 0, soil)
      volume.set(x, 0, z, turf)
    }
  }
  volume.ground.fill(0)
  return volume
}

/** `growth` runs from 0, a sapling, to 1, a giant. */
export function treeSpecimen(kind: TreeKind, growth: number, variant: number): Diorama {
  const stock = NURSERY[kind]
  const { runs, reach } = stock.model(growth, variant)
  const volume = plot(grow({ x0: 0, z0: 0, x1: 1, z1: 1 }, Math.max(reach, 3)), 'grass_block')
  const leaves = stock.leaves[variant % stock.leaves.length]
  for (const { x, z, bottom, top, part } of runs)
    volume.fill(x, z, bottom + 1, top + 2, part === Part.Leaves ? leaves : stock.logs[part - Part.LogX])
  return { volume, bottom: 0 }
}

/** It stands on the ground of the first biome that builds in its style. */
export function buildingSpecimen(design: Design, facing: Facing, biomes: readonly Biome[]): Diorama {
  const placement = { x: 0, y: 0, z: 0, facing }
  const home = biomes.find(({ villageStyle, zone }) => villageStyle === design.style && zone === 'land')
  const ground = design.kind.role === 'shore' ? 'water' : (home?.top ?? 'grass_block')
  const volume = plot(grow(footprintOf(design, placement), 1), ground)
  const afloat = design.kind.role === 'shore'
  drawBuilding(volume, design, { ...placement, y: afloat ? 1 : 0 })
  return { volume, bottom: afloat ? -1 : 0 }
}

/** The middle of a range of bands, between their thresholds. */
function middleOf(bands: object, from: string, to: string, thresholds: readonly number[]): number {
  const ends = [from, to].map((band) => Object.keys(bands).indexOf(band))
  const edges = [0, ...thresholds, 1]
  return (edges[Math.min(...ends)] + edges[Math.max(...ends) + 1]) / 2
}

/** A world that is all one biome: rolling ground at the height of its zone, in the middle of its climate. */
function worldOf(recipe: Recipe, biome: Biome): Recipe {
  const { mountains, plateaus, hills, terraces, rivers, marshes, villages, caves } = WITHOUT
  const bare = without(recipe, [mountains, plateaus, hills, terraces, rivers, marshes, villages, caves])
  const { climate, thresholds } = recipe.biomes
  const { cold, mild, warm, hot, dry, moist, wet } = thresholds
  const rises = {
    sea: -7,
    shore: 0,
    lowland: 0,
    land: 12,
    upland: climate.uplandHeight,
    peaks: climate.peakHeight,
  }
  return {
    ...bare,
    terrain: {
      ...bare.terrain,
      groundLevel: recipe.water.level + rises[biome.zone],
      octaves: [{ enabled: true, scale: 48, amplitude: biome.zone === 'peaks' ? 9 : 3 }],
      smoothing: 0,
      continents: { ...bare.terrain.continents, enabled: false },
      bounds: { ...bare.terrain.bounds, shape: 'endless' },
    },
    biomes: {
      thresholds,
      list: [biome],
      climate: {
        ...climate,
        temperature: middleOf(TEMPERATURE_BANDS, biome.coldest, biome.hottest, [cold, mild, warm, hot]),
        humidity: middleOf(HUMIDITY_BANDS, biome.driest, biome.wettest, [dry, moist, wet]),
        variety: 0,
        cooling: 0,
      },
    },
    trees: { ...bare.trees, clearings: 0 },
  }
}

const generator = new Generator()

export function biomeSpecimen(recipe: Recipe, biome: Biome, width: number): Diorama {
  const volume = new Volume({ x0: 0, z0: 0, x1: width, z1: width })
  generator.draw({ recipe: worldOf(recipe, biome), villages: {} }, volume)
  return { volume, bottom: Math.min(...volume.ground) - 4 }
}
