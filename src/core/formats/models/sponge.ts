/** Sponge .schem, versions 1 to 3. */
import type { CompoundTag } from 'nbtify'
import { offset } from '../../math/cuboid.ts'
import type { Vec3 } from '../../math/geometry.ts'
import { bytesOf, compoundOf, compoundsOf, integerOf, placeOf } from '../../minecraft/tags.ts'
import { ModelBuilder, stateFrom } from './builder.ts'
import { damaged, refuseNewerVersion, required, type ModelFormat, type ReadModel } from './model.ts'

/** Version 1 states none, and was made for 1.13.2. */
const FIRST_DATA_VERSION = 1631
const LARGEST_INDEX = 1 << 21

/** The sides are shorts, read unsigned. */
export function schematicSize(root: CompoundTag): Vec3 {
  const [x, y, z] = ['Width', 'Height', 'Length'].map((key) => {
    const side = required(integerOf(root[key]), `its ${key}`)
    return side < 0 ? side & 0xffff : side
  })
  return [x, y, z]
}

function readBlocks(builder: ModelBuilder, palette: CompoundTag, data: Uint8Array): void {
  const indexes = Object.values(palette).map((index) => integerOf(index) ?? -1)
  if (indexes.some((index) => index < 0 || index >= LARGEST_INDEX))
    throw damaged('its palette has a wrong number')
  const values = new Int32Array(indexes.reduce((a, b) => Math.max(a, b), 0) + 1).fill(-1)
  builder
    .valuesFor(Object.keys(palette).map(stateFrom), FIRST_DATA_VERSION)
    .forEach((value, i) => (values[indexes[i]] = value))
  let at = 0
  builder.fill(() => {
    let index = 0
    for (let shift = 0, more = true; more; shift += 7) {
      if (at === data.length) throw damaged('it has fewer blocks than its size says')
      if (shift > 21) throw damaged('a number among its blocks is too long')
      index |= (data[at] & 127) << shift
      more = data[at++] > 127
    }
    if (!(values[index] >= 0)) throw damaged('it uses a block that its palette lacks')
    return values[index]
  })
  if (at < data.length) throw damaged('it has more blocks than its size says')
}

/** Some files lack their version or misname their root, so this goes by their shape. */
export function readSponge(root: CompoundTag): ReadModel {
  const stated = integerOf(root.Version)
  refuseNewerVersion('Sponge schematic', stated, 3)
  const nested = compoundOf(root.Blocks)
  const dataVersion = integerOf(root.DataVersion)
  const version = nested ? 3 : stated && stated > 0 ? stated : dataVersion || root.BlockEntities ? 2 : 1
  const builder = new ModelBuilder(schematicSize(root), dataVersion)

  const blocks = nested ?? root
  if (nested || version < 3 || root.BlockData) {
    const data = required(bytesOf(nested ? nested.Data : root.BlockData), 'its blocks')
    readBlocks(builder, required(compoundOf(blocks.Palette), 'its palette'), data)
  }
  for (const entry of [blocks.TileEntities, blocks.BlockEntities].flatMap(compoundsOf)) {
    // Version 3 puts the tags under Data. Some writers leave them beside it, and some repeat Id and Pos in it.
    const { Id, Pos, ContentVersion, ...tags } = (nested && compoundOf(entry.Data)) ?? entry
    builder.addEntity(placeOf(entry.Pos ?? entry), { id: entry.Id ?? Id, ...tags })
  }

  // Before version 3, WorldEdit keeps the place in the world under Offset, and the paste offset in the metadata.
  const given = placeOf(root.Offset)
  const origin = placeOf(compoundOf(compoundOf(root.Metadata)?.WorldEdit)?.Origin)
  const places =
    version === 3
      ? { offset: given, corner: origin && offset(origin, given ?? [0, 0, 0]) }
      : { offset: placeOf(root.Metadata, 'WEOffset'), corner: given }
  return builder.finish(
    { format: `sponge-v${version}` as ModelFormat, ...places },
    compoundsOf(root.Entities).length,
  )
}
