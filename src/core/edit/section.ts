import type { BlockRegistry } from '../blocks/registry.ts'
import { cellIndex, SECTION_CELLS, sectionKey, type EditedSection, type Edits } from '../document/edits.ts'
import type { CellVisitor, Cuboid } from '../math/cuboid.ts'
import type { Vec3 } from '../math/geometry.ts'
import { CHUNK_SIZE } from '../voxels/coords.ts'
import { unpackSection, type PackedChunk } from '../voxels/packedChunk.ts'

/** The world that an edit starts from. */
export interface World {
  readonly registry: BlockRegistry
  readonly edits: Edits
  /** The generated chunk that holds a column. */
  readonly chunkAt: (x: number, z: number) => PackedChunk
}

/** One section of a draft. Its arrays are indexed by `cellIndex`. */
export class Section {
  readonly x: number
  readonly y: number
  readonly z: number
  readonly generated: Uint16Array
  readonly blocks: Uint16Array
  /** The hand work: a block's id plus one, or 0 for none. */
  readonly own = new Uint16Array(SECTION_CELLS)
  /** What `own` was at the start, once it has been written to. */
  ownBefore: Uint16Array | undefined
  /** 1 where the block has been replaced by another. */
  readonly changed = new Uint8Array(SECTION_CELLS)
  /** A bit for each x, y and z at which a block has changed. */
  changedX = 0
  changedY = 0
  changedZ = 0

  constructor({ registry, edits, chunkAt }: World, x: number, y: number, z: number) {
    this.x = x
    this.y = y
    this.z = z
    this.generated = unpackSection(chunkAt(x * CHUNK_SIZE, z * CHUNK_SIZE), y)
    this.blocks = this.generated.slice()
    const edited = edits.get(sectionKey(x, y, z))
    if (!edited) return
    const ids = edited.palette.map((state) => registry.id(state))
    for (let i = 0; i < SECTION_CELLS; i++) {
      if (edited.cells[i] !== 0) this.own[i] = (this.blocks[i] = ids[edited.cells[i] - 1]) + 1
    }
  }

  write(i: number, block: number, own: number): void {
    this.ownBefore ??= this.own.slice()
    this.own[i] = own
    if (this.blocks[i] === block) return
    this.blocks[i] = block
    this.changed[i] = 1
    this.changedY |= 1 << (i & 15)
    this.changedX |= 1 << ((i >> 4) & 15)
    this.changedZ |= 1 << (i >> 8)
  }

  /** Visits its blocks within a box that have some of a mask's bits in a table by id. */
  find({ low, high }: Cuboid, table: Uint8Array, mask: number, visit: CellVisitor): void {
    const { blocks } = this
    const x0 = this.x * CHUNK_SIZE
    const y0 = this.y * CHUNK_SIZE
    const z0 = this.z * CHUNK_SIZE
    const bottom = Math.max(low[1] - y0, 0)
    const top = Math.min(high[1] - y0, CHUNK_SIZE)
    for (let z = Math.max(low[2], z0); z < Math.min(high[2], z0 + CHUNK_SIZE); z++) {
      for (let x = Math.max(low[0], x0); x < Math.min(high[0], x0 + CHUNK_SIZE); x++) {
        const base = cellIndex(x, 0, z)
        for (let y = bottom; y < top; y++) if ((table[blocks[base + y]] & mask) !== 0) visit(x, y0 + y, z)
      }
    }
  }

  get changes(): Cuboid {
    const corner = (pick: (bits: number) => number): Vec3 => [
      this.x * CHUNK_SIZE + pick(this.changedX),
      this.y * CHUNK_SIZE + pick(this.changedY),
      this.z * CHUNK_SIZE + pick(this.changedZ),
    ]
    return {
      low: corner((bits) => 31 - Math.clz32(bits & -bits)),
      high: corner((bits) => 32 - Math.clz32(bits)),
    }
  }

  get differs(): boolean {
    const { own, ownBefore } = this
    for (let i = 0; ownBefore && i < SECTION_CELLS; i++) if (own[i] !== ownBefore[i]) return true
    return false
  }

  toEdits(registry: BlockRegistry): EditedSection | undefined {
    const cells = new Uint16Array(SECTION_CELLS)
    const places = new Map([[0, 0]])
    for (let i = 0, last = 0, place = 0; i < SECTION_CELLS; i++) {
      if (this.own[i] !== last) {
        last = this.own[i]
        place = places.get(last) ?? places.size
        places.set(last, place)
      }
      cells[i] = place
    }
    const palette = [...places.keys()].slice(1).map((own) => registry.info(own - 1).text)
    return palette.length > 0
      ? { sectionX: this.x, sectionY: this.y, sectionZ: this.z, palette, cells }
      : undefined
  }
}
