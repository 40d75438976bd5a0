import { AIR, type BlockInfo, type BlockRegistry } from '../blocks/registry.ts'
import { Form } from '../blocks/types.ts'
import { cellIndex, SECTION_CELLS, sectionKey, type EditedSection, type Edits } from '../document/edits.ts'
import { forEachCell, spanning, widened, type CellVisitor, type Cuboid } from '../math/cuboid.ts'
import type { Vec3 } from '../math/geometry.ts'
import { CHUNK_SIZE, MAX_Y, MIN_Y } from '../voxels/coords.ts'
import { unpackSection, type PackedChunk } from '../voxels/packedChunk.ts'

/** The world that an edit starts from. */
export interface World {
  readonly registry: BlockRegistry
  readonly edits: Edits
  /** The generated chunk that holds a column. */
  readonly chunkAt: (x: number, z: number) => PackedChunk
}

/** One section of a draft. Its arrays are indexed by `cellIndex`. */
class Section {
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
    return ownBefore !== undefined && own.some((value, i) => value !== ownBefore[i])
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

/** An edit in the making: the world with some blocks changed. Above and below the world is air that cannot be. */
export class Draft {
  readonly registry: BlockRegistry
  private readonly world: World
  private readonly sections = new Map<number, Section>()
  /** The sections last used, by the lowest bits of their places. */
  private readonly recent = new Array<Section | undefined>(32 * 16).fill(undefined)

  constructor(world: World) {
    this.world = world
    this.registry = world.registry
  }

  blockAt(x: number, y: number, z: number): number {
    return y < MIN_Y || y > MAX_Y ? AIR : this.sectionAt(x, y, z).blocks[cellIndex(x, y, z)]
  }

  generatedAt(x: number, y: number, z: number): number {
    return y < MIN_Y || y > MAX_Y ? AIR : this.sectionAt(x, y, z).generated[cellIndex(x, y, z)]
  }

  /** Whether this draft has put another block there. */
  hasChanged(x: number, y: number, z: number): boolean {
    return y >= MIN_Y && y <= MAX_Y && this.sectionAt(x, y, z).changed[cellIndex(x, y, z)] === 1
  }

  /** Air or water that the land has there anyway is no edit: kept as one, it would be a hole after a retune. */
  put(x: number, y: number, z: number, block: number): void {
    if (y < MIN_Y || y > MAX_Y) return
    const section = this.sectionAt(x, y, z)
    const i = cellIndex(x, y, z)
    const idle = section.generated[i] === block && (block === AIR || this.registry.form[block] === Form.Water)
    section.write(i, block, idle ? 0 : block + 1)
  }

  /** Hands a cell back to the generator. */
  revert(x: number, y: number, z: number): void {
    if (y < MIN_Y || y > MAX_Y) return
    const section = this.sectionAt(x, y, z)
    const i = cellIndex(x, y, z)
    section.write(i, section.generated[i], 0)
  }

  /** Gives a block another state. One that is as it was generated again is no edit. */
  adjust([x, y, z]: Vec3, block: number): void {
    if (block === this.generatedAt(x, y, z)) this.revert(x, y, z)
    else this.put(x, y, z, block)
  }

  infoAt([x, y, z]: Vec3): BlockInfo {
    return this.registry.info(this.blockAt(x, y, z))
  }

  infoOf(state: string): BlockInfo {
    return this.registry.info(this.registry.id(state))
  }

  set([x, y, z]: Vec3, state: string): void {
    this.put(x, y, z, this.registry.id(state))
  }

  /** The box that holds every change, if there is one. */
  get bounds(): Cuboid | undefined {
    const boxes = this.changedSections().map(({ changes }) => changes)
    const corners = boxes.flatMap(({ low, high }): Vec3[] => [low, [high[0] - 1, high[1] - 1, high[2] - 1]])
    return corners.length > 0 ? spanning(...corners) : undefined
  }

  /**
   * Visits each block that has changed, or is beside one that has, and has some of a mask's bits in a table by id.
   * It goes up each column, and may come to a block twice.
   */
  forEachNearChange(table: Uint8Array, mask: number, visit: CellVisitor): void {
    for (const section of this.changedSections().sort((a, b) => a.y - b.y)) {
      forEachCell(widened(section.changes, 1), (x, y, z) => {
        if ((table[this.blockAt(x, y, z)] & mask) !== 0 && this.isNearChange(x, y, z)) visit(x, y, z)
      })
    }
  }

  /** The edits that it started from, if it has changed none. */
  finish(): Edits {
    const changed = [...this.sections].filter(([, section]) => section.differs)
    if (changed.length === 0) return this.world.edits
    const edits = new Map(this.world.edits)
    for (const [key, section] of changed) {
      const edited = section.toEdits(this.registry)
      if (edited) edits.set(key, edited)
      else edits.delete(key)
    }
    return edits
  }

  private changedSections(): Section[] {
    return [...this.sections.values()].filter(({ changedX }) => changedX !== 0)
  }

  private isNearChange(x: number, y: number, z: number): boolean {
    return (
      this.hasChanged(x, y, z) ||
      this.hasChanged(x, y - 1, z) ||
      this.hasChanged(x, y + 1, z) ||
      this.hasChanged(x - 1, y, z) ||
      this.hasChanged(x + 1, y, z) ||
      this.hasChanged(x, y, z - 1) ||
      this.hasChanged(x, y, z + 1)
    )
  }

  private sectionAt(x: number, y: number, z: number): Section {
    const slot = ((y >> 4) & 31) | ((x & 48) << 1) | ((z & 48) << 3)
    const recent = this.recent[slot]
    if (recent !== undefined && recent.x === x >> 4 && recent.z === z >> 4) return recent
    return (this.recent[slot] = this.load(x >> 4, y >> 4, z >> 4))
  }

  private load(x: number, y: number, z: number): Section {
    const key = sectionKey(x, y, z)
    let section = this.sections.get(key)
    if (!section) this.sections.set(key, (section = new Section(this.world, x, y, z)))
    return section
  }
}
