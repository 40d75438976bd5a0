/** The .schematic of MCEdit, Schematica and WorldEdit before 1.13, whose blocks are numbers. */
import type { CompoundTag } from 'nbtify'
import type { BlockState } from '../../blocks/state.ts'
import { legacyBlock } from '../../minecraft/legacy.ts'
import { bytesOf, compoundOf, compoundsOf, integerOf, placeOf, stringOf } from '../../minecraft/tags.ts'
import { ModelBuilder, stateFrom } from './builder.ts'
import { damaged, required, type ReadModel } from './model.ts'
import { schematicSize } from './sponge.ts'

/** The old names that the file gives its numbers, which matters where mods have taken some. */
function namesIn({ SchematicaMapping, BlockIDs }: CompoundTag): Map<number | undefined, string | undefined> {
  return new Map([
    ...Object.entries(compoundOf(SchematicaMapping) ?? {}).map(
      ([name, id]) => [integerOf(id), name] as const,
    ),
    ...Object.entries(compoundOf(BlockIDs) ?? {}).map(([id, name]) => [Number(id), stringOf(name)] as const),
  ])
}

/** A mod's block keeps its name if the file has it, or else its number. */
function stateOf(id: number, data: number, oldName: string | undefined): BlockState {
  const name = oldName && stateFrom(oldName.replace(/[^\w:./-]/g, '_')).name
  const known =
    (name && legacyBlock(name, data)) || ((!name || name.startsWith('minecraft:')) && legacyBlock(id, data))
  return known || { name: name || `legacy:block_${id}`, properties: data > 0 ? { data: String(data) } : {} }
}

export function readSchematic(root: CompoundTag): ReadModel {
  const materials = stringOf(root.Materials) ?? 'Alpha'
  if (materials === 'Classic' || materials === 'Pocket')
    throw new Error(`It is from Minecraft's ${materials} edition, which numbers its blocks differently.`)
  const builder = new ModelBuilder(schematicSize(root))
  builder.legacy = true
  const [ids, data] = ['Blocks', 'Data'].map((key) => required(bytesOf(root[key]), `its ${key}`))
  if (ids.length !== builder.cells.length || data.length < ids.length)
    throw damaged('the number of its blocks does not match its size')
  // WorldEdit puts an even block's high bits in the low half of a byte, and Schematica and MCEdit in the high half.
  const high = bytesOf(root.AddBlocks)
  const fromMcedit = root.WEOriginX === undefined && (root.BlockIDs ?? root.Biomes)
  const flip = root.SchematicaMapping || fromMcedit ? 1 : 0
  const names = namesIn(root)
  const values = new Int32Array(1 << 16).fill(-1)
  let i = 0
  builder.fill(() => {
    const id = ids[i] | (high ? ((high[i >> 1] >> (((i & 1) ^ flip) << 2)) & 15) << 8 : 0)
    const key = (id << 4) | (data[i++] & 15)
    if (values[key] < 0) values[key] = builder.valueFor(stateOf(id, key & 15, names.get(id)))
    return values[key]
  })
  for (const entity of compoundsOf(root.TileEntities)) builder.addEntity(placeOf(entity), entity)
  return builder.finish(
    { format: 'mcedit-schematic', offset: placeOf(root, 'WEOffset'), corner: placeOf(root, 'WEOrigin') },
    compoundsOf(root.Entities).length,
  )
}
