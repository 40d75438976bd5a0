import type { CompoundTag } from 'nbtify'
import { blockType } from '../../blocks/registry.ts'
import { parseState } from '../../blocks/state.ts'
import { GAME_VERSION, gameBlocks } from '../../minecraft/game.ts'
import { compoundOf } from '../../minecraft/tags.ts'
import { isVox, SAVE_A_PART } from '../kinds.ts'
import { shortName } from './builder.ts'
import { readLitematic } from './litematic.ts'
import { someOf, type ReadModel } from './model.ts'
import { readNbt } from './nbt.ts'
import { readSchematic } from './schematic.ts'
import { readSponge } from './sponge.ts'
import { readStructure } from './structure.ts'
import { readVox } from './vox.ts'

function readTags(file: CompoundTag): ReadModel {
  const root = compoundOf(file.Schematic) ?? file
  if (root.Regions) return readLitematic(root)
  if (root.Blocks instanceof Int8Array) return readSchematic(root)
  if (root.Width !== undefined || root.BlockData) return readSponge(root)
  if (root.size && root.blocks) return readStructure(root)
  if (compoundOf(root.Data)?.LevelName !== undefined)
    throw new Error(`It is a Minecraft world's level.dat, which holds no blocks. ${SAVE_A_PART}`)
  throw new Error('It is an NBT file, but not a schematic, a litematic or a structure.')
}

/** Reads a file of the kind `model`, by its content. Throws an Error that tells the user what is wrong. */
export function readModel(bytes: Uint8Array): ReadModel {
  const model = isVox(bytes) ? readVox(bytes) : readTags(readNbt(bytes))
  const names = new Set(model.clip.palette.map((state) => parseState(state).name))
  const strangers = [...names].filter((name) => !blockType(name))
  const foreign = strangers.filter((name) => !gameBlocks().has(name))
  const notes = [...model.notes]
  if (strangers.length > 0)
    notes.push(`Drawn with stand-ins, and exported unchanged: ${someOf(strangers.map(shortName))}.`)
  if (foreign.length > 0) notes.push(`Not in Minecraft ${GAME_VERSION}: ${someOf(foreign.map(shortName))}.`)
  return { ...model, notes }
}
