import { AIR, type BlockInfo, type BlockRegistry } from '../blocks/registry.ts'
import { Form } from '../blocks/types.ts'
import { cellIndex, sectionKey, type Edits } from '../document/edits.ts'
import { forEachCell, spanning, vector, widened, type CellVisitor, type Cuboid } from '../math/cuboid.ts'
import type { Vec3 } from '../math/geometry.ts'
import { CHUNK_SIZE, MAX_Y, MIN_Y } from '../voxels/coords.ts'
import { Section, type World } from './section.ts'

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

  /** Whether a cell holds hand work, old or new. */
  isEdited(x: number, y: number, z: number): boolean {
    return y >= MIN_Y && y <= MAX_Y && this.sectionAt(x, y, z).own[cellIndex(x, y, z)] !== 0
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
      const near = widened(section.changes, 1)
      const sections = {
        low: vector((axis) => near.low[axis] >> 4),
        high: vector((axis) => (near.high[axis] + 15) >> 4),
      }
      forEachCell(sections, (sectionX, sectionY, sectionZ) => {
        const bottom = sectionY * CHUNK_SIZE
        if (bottom < MIN_Y || bottom > MAX_Y) return
        this.sectionAt(sectionX * CHUNK_SIZE, bottom, sectionZ * CHUNK_SIZE).find(
          near,
          table,
          mask,
          (x, y, z) => {
            if (this.isNearChange(x, y, z)) visit(x, y, z)
          },
        )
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
