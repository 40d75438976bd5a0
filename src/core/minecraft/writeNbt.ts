import { write, type CompoundTag } from 'nbtify'

/** Java Edition NBT, not compressed. A plain number is written as a double, and a boolean as a byte. */
export function writeNbt(root: CompoundTag, rootName = ''): Promise<Uint8Array> {
  return write(root, { rootName, endian: 'big', compression: null, bedrockLevel: false })
}
