/**
 * Reads NBT into nbtify's tags. It unpacks only as far as it has read, and checks each length before it believes it,
 * so a file past a limit is refused before memory is spent on it.
 */
import { Gunzip, strFromU8, Unzlib, ZipPassThrough } from 'fflate'
import { MUtf8Decoder } from 'mutf-8'
import { Float32, Int16, Int32, Int8, TAG, type CompoundTag, type Tag } from 'nbtify'
import { counted, showCount } from '../../math/words.ts'
import { joinBytes, showSize } from '../files.ts'
import { isGzip, isZlib } from '../kinds.ts'
import { damaged, MOST_MODEL_CELLS } from './model.ts'

export const MOST_UNPACKED_BYTES = 300_000_000
/** A byte for each cell of the largest box, so a larger schematic is refused before its blocks are unpacked. */
const MOST_ARRAY_BYTES = MOST_MODEL_CELLS
/** A structure lists its blocks, and takes six tags for each. */
const LONGEST_LIST = 1_000_000
const MOST_TAGS = 6_500_000
/** The game's own limit. */
const DEEPEST_NESTING = 512

/** Deflate makes at most a thousand times as much of it. */
const PACKED_STEP = 1 << 13
const CUT_SHORT = 'It is cut short.'

/** How much is unpacked before the rate so far is trusted. */
const FAIR_SAMPLE = 4_000_000
/** A download may have gained a line end, or padding. */
const MOST_TRAILING_BYTES = 1 << 16

function tooLarge(): Error {
  return new Error(`It unpacks to more than the limit, ${showSize(MOST_UNPACKED_BYTES)}.`)
}

/** A gzip's last bytes state its size. Those of one that is cut short are anything, so its start must bear them out. */
function looksTooLarge(file: Uint8Array, packed: number, made: number): boolean {
  if (!isGzip(file) || made < FAIR_SAMPLE || (made / packed) * file.length <= MOST_UNPACKED_BYTES)
    return false
  return new DataView(file.buffer, file.byteOffset).getUint32(file.length - 4, true) > MOST_UNPACKED_BYTES
}

function checksum(): ZipPassThrough {
  return Object.assign(new ZipPassThrough(''), { ondata: () => undefined })
}

/** Whether a gzip ends with the checksum and the length of what was unpacked. fflate leaves them unchecked. */
function isSealed(file: Uint8Array, sum: ZipPassThrough): boolean {
  sum.push(new Uint8Array(0), true)
  const view = new DataView(file.buffer, file.byteOffset, file.length)
  for (let at = file.length - 8; at > 0 && at > file.length - MOST_TRAILING_BYTES; at--)
    if (
      sum.size > 0 &&
      view.getInt32(at, true) === (sum.crc | 0) &&
      view.getUint32(at + 4, true) === sum.size
    )
      return true
  return false
}

/** A file's content, a piece at a time. */
function* unpacked(file: Uint8Array): Generator<Uint8Array, void> {
  if (!isGzip(file) && !isZlib(file)) return yield file
  const pieces: Uint8Array[] = []
  let sum = checksum()
  const take = (piece: Uint8Array): void => {
    pieces.push(piece)
    sum.push(piece)
  }
  const stream = isGzip(file) ? new Gunzip(take) : new Unzlib(take)
  Object.assign(stream, { onmember: () => (sum = checksum()) })
  for (let at = 0; at < file.length; at += PACKED_STEP) {
    try {
      stream.push(file.subarray(at, at + PACKED_STEP), at + PACKED_STEP >= file.length)
    } catch (error) {
      if (isSealed(file, sum)) return yield* pieces
      throw new Error('It is cut short or damaged, and cannot be unpacked.', { cause: error })
    }
    if (looksTooLarge(file, at + PACKED_STEP, sum.size)) throw tooLarge()
    yield* pieces.splice(0)
  }
  if (isGzip(file) && !isSealed(file, sum))
    throw new Error('It is cut short or damaged: its checksum is wrong.')
}

class Reader {
  private readonly pieces: Generator<Uint8Array, void>
  private readonly decoder = new MUtf8Decoder('mutf-8', { ignoreBOM: true })
  private bytes: Uint8Array = new Uint8Array(0)
  private view = new DataView(this.bytes.buffer)
  private at = 0
  private spent = 0
  private tags = 0

  constructor(file: Uint8Array) {
    this.pieces = unpacked(file)
  }

  root(): CompoundTag {
    const type = this.byte()
    if (type === 0x1f) throw new Error('It has been gzipped twice. Unpack it once.')
    if (type !== TAG.COMPOUND) throw new Error('It is a packed file, but what it holds is not a model.')
    this.string()
    const root = this.compound(1)
    for (const piece of this.pieces) this.spend(piece.length)
    return root
  }

  private spend(length: number): void {
    if ((this.spent += length) > MOST_UNPACKED_BYTES) throw tooLarge()
  }

  private count(tags: number): void {
    if ((this.tags += tags) > MOST_TAGS)
      throw new Error(`It holds more than the limit, ${counted(MOST_TAGS, 'tag')}.`)
  }

  /** Moves past some bytes, and returns where they start. It may replace `bytes` and `view`. */
  private take(length: number): number {
    this.spend(length)
    if (length > MOST_ARRAY_BYTES)
      throw new Error(`Its blocks take ${showSize(length)}, and the limit is ${showSize(MOST_ARRAY_BYTES)}.`)
    if (this.at + length > this.bytes.length) {
      const pieces = [this.bytes.subarray(this.at)]
      for (let held = pieces[0].length; held < length;) {
        const { value } = this.pieces.next()
        if (!value) throw new Error(CUT_SHORT)
        pieces.push(value)
        held += value.length
      }
      this.bytes = joinBytes(pieces)
      this.view = new DataView(this.bytes.buffer)
      this.at = 0
    }
    return (this.at += length) - length
  }

  private byte(): number {
    const at = this.take(1)
    return this.bytes[at]
  }

  private length(): number {
    const at = this.take(4)
    const length = this.view.getInt32(at)
    if (length < 0) throw damaged('a length in it is negative')
    return length
  }

  private string(): string {
    const length = (this.byte() << 8) | this.byte()
    const at = this.take(length)
    const bytes = this.bytes.subarray(at, at + length)
    // Java writes emoji and NUL in a form of its own, which is not UTF-8. Other programs write plain UTF-8.
    const text = strFromU8(bytes)
    return text.includes('\ufffd') ? this.decoder.decode(bytes) : text
  }

  /** Big-endian numbers of `words` x 32 bits, in the machine's order. */
  private array(words: 1 | 2): ArrayBuffer {
    const length = this.length() * words
    const at = this.take(length * 4)
    const values = new Int32Array(length)
    for (let i = 0; i < length; i++) values[i ^ (words - 1)] = this.view.getInt32(at + i * 4)
    return values.buffer
  }

  private compound(depth: number): CompoundTag {
    const compound: CompoundTag = {}
    for (let type = this.byte(); type !== TAG.END; type = this.byte()) {
      this.count(1)
      const name = this.string()
      const tag = this.tag(type, depth + 1)
      if (name !== '__proto__') compound[name] = tag
    }
    return compound
  }

  private list(depth: number): Tag[] {
    const type = this.byte()
    const length = this.length()
    if (length > LONGEST_LIST)
      throw new Error(
        `It lists ${counted(length, 'block')} or other things, and the limit is ${showCount(LONGEST_LIST)}.`,
      )
    this.count(length)
    const list: Tag[] = []
    while (list.length < length) list.push(this.tag(type, depth + 1))
    return list
  }

  private tag(type: number, depth: number): Tag {
    if (depth > DEEPEST_NESTING) throw new Error(`Its tags nest deeper than the limit, ${DEEPEST_NESTING}.`)
    const at = this.take(NUMBER_BYTES[type] ?? 0)
    switch (type) {
      case TAG.BYTE:
        return new Int8(this.view.getInt8(at))
      case TAG.SHORT:
        return new Int16(this.view.getInt16(at))
      case TAG.INT:
        return new Int32(this.view.getInt32(at))
      case TAG.LONG:
        return this.view.getBigInt64(at)
      case TAG.FLOAT:
        return new Float32(this.view.getFloat32(at))
      case TAG.DOUBLE:
        return this.view.getFloat64(at)
      case TAG.BYTE_ARRAY: {
        const length = this.length()
        const start = this.take(length)
        return new Int8Array(this.bytes.buffer, start, length)
      }
      case TAG.STRING:
        return this.string()
      case TAG.LIST:
        return this.list(depth)
      case TAG.COMPOUND:
        return this.compound(depth)
      case TAG.INT_ARRAY:
        return new Int32Array(this.array(1))
      case TAG.LONG_ARRAY:
        return new BigInt64Array(this.array(2))
      default:
        throw damaged(`it has a tag of type ${type}, and there is no such type`)
    }
  }
}

/** By tag type. */
const NUMBER_BYTES = [0, 1, 2, 4, 8, 4, 8]

/** Gzipped, zlibbed or bare. Throws an Error that tells the user what is wrong. */
export function readNbt(file: Uint8Array): CompoundTag {
  return new Reader(file).root()
}
