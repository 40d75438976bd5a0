import { Float32, Int32, type CompoundTag } from 'nbtify'
import type { BlockInfo } from '../../core/blocks/registry.ts'
import { FACINGS } from '../../core/blocks/shapes/boxes.ts'
import { Form } from '../../core/blocks/types.ts'
import { otherHalf, toward } from '../../core/edit/traits.ts'
import { offset } from '../../core/math/cuboid.ts'
import { contains, type Area, type Vec3 } from '../../core/math/geometry.ts'
import { hash3 } from '../../core/math/hash.ts'
import { DATA_VERSION } from '../../core/minecraft/game.ts'
import { chunkArea } from '../../core/voxels/coords.ts'
import type { Volume } from '../../core/voxels/volume.ts'
import type { World } from '../world.ts'
import type { BiomeAt } from './chunks.ts'

const BED_HEIGHT = 9 / 16
/** How villagers dress in each of the game's biomes. In the rest they dress as on the plains. */
const DRESS = Object.entries({
  snow: /snowy|frozen|ice|grove$|jagged/,
  desert: /desert|badlands/,
  savanna: /savanna/,
  jungle: /jungle/,
  swamp: /swamp/,
  taiga: /taiga|windswept/,
})

/** On the floor beside the bed, in the same chunk, or else on the bed. */
function placeBy(world: World, volume: Volume, head: Vec3, chunk: Area): Vec3 {
  const infoAt = (at: Vec3, up = 0): BlockInfo => world.registry.info(volume.get(at[0], at[1] + up, at[2]))
  const foot = offset(head, otherHalf(infoAt(head))!.way)
  const beside = [head, foot].flatMap((half) => FACINGS.map((side) => offset(half, toward(side))))
  const floor = beside.find(
    (at) =>
      contains(chunk, at[0], at[2]) &&
      infoAt(at, -1).shape.form === Form.Opaque &&
      [0, 1].every((up) => infoAt(at, up).type.passable),
  )
  return offset(floor ?? head, [0.5, floor ? 0 : BED_HEIGHT, 0.5])
}

function villager(bed: Vec3, at: Vec3, biome: string): CompoundTag {
  const dress = DRESS.find(([, biomes]) => biomes.test(biome))?.[0] ?? 'plains'
  return {
    id: 'minecraft:villager',
    UUID: Int32Array.of(hash3(1, ...bed), ...bed),
    Pos: [...at],
    Motion: [0, 0, 0],
    Rotation: [new Float32(0), new Float32(0)],
    Health: new Float32(20),
    PersistenceRequired: true,
    VillagerData: { type: `minecraft:${dress}`, profession: 'minecraft:none', level: new Int32(1) },
  }
}

/** The entities of a chunk that has village beds: a villager for each. `blockEntities` are the chunk's own. */
export function villagersOf(
  world: World,
  volume: Volume,
  [chunkX, chunkZ]: readonly [number, number],
  blockEntities: readonly CompoundTag[],
  biomeAt: BiomeAt,
): CompoundTag | undefined {
  const heads = blockEntities
    .filter(({ id }) => id === 'minecraft:bed')
    .map(({ x, y, z }): Vec3 => [Number(x), Number(y), Number(z)])
    .filter((at) => world.registry.info(volume.get(...at)).properties.part === 'head' && !world.editAt(...at))
  if (heads.length === 0) return undefined
  const chunk = chunkArea(chunkX, chunkZ)
  return {
    DataVersion: new Int32(DATA_VERSION),
    Position: Int32Array.of(chunkX, chunkZ),
    Entities: heads.map((bed) => villager(bed, placeBy(world, volume, bed, chunk), biomeAt(bed[0], bed[2]))),
  }
}
