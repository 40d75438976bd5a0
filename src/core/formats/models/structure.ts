/** The .nbt of the game's structure blocks, which lists its blocks one by one. */
import type { CompoundTag } from 'nbtify'
import { compoundOf, compoundsOf, integerOf, placeOf } from '../../minecraft/tags.ts'
import { ModelBuilder, statesOf } from './builder.ts'
import { damaged, required, type ReadModel } from './model.ts'

export function readStructure(root: CompoundTag): ReadModel {
  const builder = new ModelBuilder(required(placeOf(root.size), 'its size'), integerOf(root.DataVersion))
  const palettes: unknown[] = Array.isArray(root.palettes) ? root.palettes : [root.palette]
  if (palettes.length > 1)
    builder.notes.push(`It has ${palettes.length} sets of materials, and the first is used.`)
  const values = builder.valuesFor(statesOf(palettes[0]))
  for (const { pos, state, nbt } of compoundsOf(root.blocks)) {
    const at = required(placeOf(pos), "a block's position")
    const index = builder.indexOf(at)
    const value = values[integerOf(state) ?? -1] as number | undefined
    if (index < 0) throw damaged('a block lies outside its box')
    if (value === undefined) throw damaged('it uses a block that its palette lacks')
    builder.cells[index] = value
    const entity = compoundOf(nbt)
    if (entity) builder.addEntity(at, entity)
  }
  return builder.finish({ format: 'structure-nbt' }, compoundsOf(root.entities).length)
}
