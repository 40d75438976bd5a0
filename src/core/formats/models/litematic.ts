/** Litematica's .litematic: any number of regions, which are merged. */
import type { CompoundTag } from 'nbtify'
import { cuboidAt, enclosing, offset, sizeOf, vector, volumeOf, type Cuboid } from '../../math/cuboid.ts'
import { counted } from '../../math/words.ts'
import { compoundOf, compoundsOf, integerOf, placeOf } from '../../minecraft/tags.ts'
import { ModelBuilder, statesOf } from './builder.ts'
import { damaged, MOST_MODEL_CELLS, refuseNewerVersion, required, type ReadModel } from './model.ts'

/** A negative size reaches back from the position. The blocks run upward from the lowest corner all the same. */
function boxOf(region: CompoundTag): Cuboid {
  const position = required(placeOf(region.Position), "a region's position")
  const size = required(placeOf(region.Size), "a region's size")
  return cuboidAt(
    vector((axis) => position[axis] + Math.min(size[axis] + 1, 0)),
    vector((axis) => Math.abs(size[axis])),
  )
}

/** The indexes are one stream of bits, the low ones first, and run on from one long into the next. */
function unpacker({ BlockStates }: CompoundTag, values: readonly number[], count: number): () => number {
  const longs = required(BlockStates instanceof BigInt64Array ? BlockStates : undefined, "a region's blocks")
  const words = new Uint32Array(longs.buffer)
  const bits = Math.max(2, 32 - Math.clz32(Math.max(values.length - 1, 0)))
  if (words.length * 32 < count * bits) throw damaged('a region has fewer blocks than its size says')
  let [word, shift] = [0, 0]
  return () => {
    let index = words[word] >>> shift
    if (shift + bits > 32) index |= words[word + 1] << (32 - shift)
    word += (shift + bits) >> 5
    shift = (shift + bits) & 31
    index &= (1 << bits) - 1
    if (index >= values.length) throw damaged('it uses a block that its palette lacks')
    return values[index]
  }
}

export function readLitematic(root: CompoundTag): ReadModel {
  refuseNewerVersion('litematic', integerOf(root.Version), 7)
  const regions = Object.values(compoundOf(root.Regions) ?? {})
    .map((tag) => required(compoundOf(tag), 'a region'))
    .map((region) => ({ region, box: boxOf(region) }))
    .filter(({ box }) => volumeOf(box) > 0)
  if (regions.length === 0) throw new Error('It holds no blocks: it has no regions.')
  const whole = regions.map(({ box }) => box).reduce(enclosing)
  const builder = new ModelBuilder(sizeOf(whole), integerOf(root.MinecraftDataVersion))
  if (regions.reduce((sum, { box }) => sum + volumeOf(box), 0) > MOST_MODEL_CELLS)
    throw new Error(`Its regions together hold more than the limit, ${counted(MOST_MODEL_CELLS, 'block')}.`)
  let mobs = 0
  for (const { region, box } of regions) {
    const low = offset(box.low, whole.low, -1)
    const values = builder.valuesFor(statesOf(region.BlockStatePalette))
    builder.fill(unpacker(region, values, volumeOf(box)), low, sizeOf(box))
    for (const entity of compoundsOf(region.TileEntities)) {
      const at = placeOf(entity)
      builder.addEntity(at && offset(low, at), compoundOf(entity.TileNBT) ?? entity)
    }
    mobs += compoundsOf(region.Entities).length
  }
  return builder.finish({ format: 'litematic', offset: whole.low }, mobs)
}
