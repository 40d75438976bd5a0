/** Finds the stage that placed a block, by drawing its column one stage at a time. */
import { AIR, builtInBlock } from '../blocks/registry.ts'
import { Form } from '../blocks/types.ts'
import type { WorldInput } from '../document/document.ts'
import { TREE_KINDS } from '../document/recipe/trees.ts'
import { isModelId } from '../document/stampUse.ts'
import { gridAround } from '../generate/grid.ts'
import { landStage } from '../generate/land/index.ts'
import { modelIdOf } from '../generate/own/models.ts'
import { areaAround, length } from '../generate/plane.ts'
import type { Tree } from '../generate/plants/forest.ts'
import { plantStage } from '../generate/plants/index.ts'
import { surfaceStage } from '../generate/surface/index.ts'
import { undergroundStage } from '../generate/underground/index.ts'
import { ravineStage } from '../generate/underground/ravines.ts'
import { villageStage } from '../generate/villages/index.ts'
import { MAX_REACH } from '../generate/villages/site.ts'
import type { Subject } from '../instruments/subject.ts'
import { contains, type Vec3 } from '../math/geometry.ts'
import { counted } from '../math/words.ts'
import { Volume } from '../voxels/volume.ts'

export const SOURCES = {
  sky: 'Sky',
  terrain: 'Terrain',
  soil: 'Soil',
  strata: 'Strata',
  water: 'Water',
  cave: 'Caves',
  ore: 'Ores',
  road: 'Roads',
  building: 'Villages',
  tree: 'Trees',
  cover: 'Ground cover',
  edit: 'Hand edit',
} as const

export interface Origin {
  /** The label of the generated block. */
  readonly block: string
  readonly source: keyof typeof SOURCES
  readonly reason: string
}

type Cause = [Origin['source'], reason: string]

function blocks(count: number): string {
  return counted(count, 'block')
}

/** The name of the village whose ground a place lies on. */
function villageAt({ generator, input }: Subject, x: number, z: number): string | undefined {
  const sites = generator.stage(villageStage, input).sites(areaAround(x, z, MAX_REACH))
  return sites.find((site) => length(site.x - x, site.z - z) <= site.reach)?.name
}

function ofGround(subject: Subject, [x, y, z]: Vec3, block: number): Cause {
  const { generator, input } = subject
  const grid = gridAround(x, z, 0, 1)
  const { height, water, soilDepth, biome, slope } = generator.stage(surfaceStage, input).sample(grid)
  const row = input.recipe.biomes.list[biome[0]]
  const { name, shape } = builtInBlock(block)
  const depth = height[0] - y
  if (block === AIR)
    return depth < 0
      ? ['sky', 'No stage puts anything here.']
      : ['terrain', 'The foot of a sheer cliff is undercut here.']
  if (depth < 0) {
    const { level } = input.recipe.water
    const body = water[0] > level ? 'A river or a lake stands at' : 'Water fills all open ground up to'
    const frozen = shape.form === Form.Water ? '' : ' In the coldest band, its top freezes.'
    return [
      'water',
      y >= water[0]
        ? 'Water falls in from a higher level beside it.'
        : `${body} y = ${water[0] - 1}.${frozen}`,
    ]
  }
  if (depth > soilDepth[0]) {
    return name === 'minecraft:bedrock'
      ? ['strata', 'The lowest layers of the world are bedrock.']
      : ['strata', `Under the soil, rock lies in gently folded beds. This one is ${blocks(depth)} down.`]
  }
  if (depth > 0) return ['soil', `The soil of ${row.name} is ${blocks(soilDepth[0])} deep here.`]
  const land = generator.stage(landStage, input).sample(grid)
  if (generator.stage(villageStage, input).groundworks(land).paving[0] !== 0) {
    const village = villageAt(subject, x, z)
    return [
      'road',
      village ? `It paves a street or the square of ${village}.` : 'It paves a road across the country.',
    ]
  }
  if (soilDepth[0] === 0)
    return ['terrain', `The ground rises ${slope[0].toFixed(1)} per block here, too steeply to hold soil.`]
  if (water[0] > y) return ['terrain', `At and under the waterline lies the bed of ${row.name}.`]
  return [
    'terrain',
    name === `minecraft:${row.top}`
      ? `It is the top block of ${row.name}.`
      : `${row.name} has patches of it.`,
  ]
}

function ofDepths({ generator, input }: Subject, [x, y, z]: Vec3, block: number, volume: Volume): Cause {
  const { name } = builtInBlock(block)
  if (name.endsWith('_ore'))
    return ['ore', 'Each ore is scattered through the rock in veins, at depths of its own.']
  if (name === 'minecraft:lava')
    return ['cave', `Lava fills every cave below y = ${input.recipe.caves.lavaLevel}.`]
  if (block !== AIR) {
    const roof = /sandstone$|:stone$/.test(name)
    return roof
      ? ['cave', 'Loose ground is made firm where it roofs a cave.']
      : ['strata', 'Pockets of other rock are scattered through the stone.']
  }
  const ravines = generator.stage(ravineStage, input).within(volume)
  const inRavine = ravines.some(
    (ravine) => contains(ravine.area, x, z) && y > ravine.floor(x, z, volume.ground[0]),
  )
  return [
    'cave',
    inRavine ? 'A ravine was cut down from the surface.' : 'A cave was hollowed out of the rock.',
  ]
}

function ofVillages(subject: Subject, [x, , z]: Vec3): Cause {
  const houses = subject.generator.stage(villageStage, subject.input).houses(areaAround(x, z, 0))
  const house = houses.find(({ footprint }) => contains(footprint, x, z))
  const village = villageAt(subject, x, z)
  if (!house)
    return [
      'road',
      `It is part of a step, a wall, a lamp or a bridge ${village ? `in ${village}` : 'on a road'}.`,
    ]
  const { design, placement } = house
  const owner = village ? `of ${village}` : 'that a pin keeps'
  return [
    'building',
    `It is part of the ${design.kind.label.toLowerCase()} ${owner}, whose plot begins at ${placement.x}, ${placement.z}.`,
  ]
}

function treeName({ stamps }: WorldInput, kind: Tree['stock']['kind']): string {
  if (!isModelId(kind)) return `the ${TREE_KINDS[kind].toLowerCase()}`
  const stamp = stamps?.find(({ clip }) => modelIdOf(clip) === kind)
  return stamp ? `your tree “${stamp.name}”` : 'a tree of yours'
}

/** `volume` holds all that comes before the plants. */
function ofPlants({ generator, input }: Subject, at: Vec3, block: number, volume: Volume): Cause {
  let owner: Tree | undefined
  generator.stage(plantStage, input).draw(volume, (tree) => {
    if (volume.get(...at) === block) owner ??= tree
  })
  if (owner) {
    const { x, y, z, stock } = owner
    return ['tree', `It is part of ${treeName(input, stock.kind)} that is rooted at ${x}, ${y}, ${z}.`]
  }
  return builtInBlock(block).shape.form === Form.Opaque
    ? ['cover', 'Boulders are scattered over open ground.']
    : ['cover', `It grows in patches in ${generator.biomeAt(input, at[0], at[2])}.`]
}

export function explainBlock(subject: Subject, at: Vec3): Origin {
  const { generator, input } = subject
  const stages = [surfaceStage, undergroundStage, villageStage, plantStage] as const
  const drawn = (count: number): Volume => {
    const volume = new Volume(areaAround(at[0], at[2], 0))
    for (const stage of stages.slice(0, count))
      generator.stage<{ draw: (into: Volume) => void }>(stage, input).draw(volume)
    return volume
  }
  const volumes = stages.map((_, i) => drawn(i + 1))
  const block = volumes[3].get(...at)
  const placer = volumes.findLastIndex((volume) => volume.get(...at) !== block) + 1
  const [source, reason] = [ofGround, ofDepths, ofVillages, ofPlants][placer](subject, at, block, volumes[2])
  return { block: builtInBlock(block).type.label, source, reason }
}
