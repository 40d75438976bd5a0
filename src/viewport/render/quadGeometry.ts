import { BufferAttribute, BufferGeometry } from 'three'

const CORNER_ORDER = [0, 1, 2, 0, 2, 3]
const FEWEST_QUADS = 1 << 16

/** The one geometry of the world: an index alone, by which the vertex shader finds its quad. */
export class QuadGeometry extends BufferGeometry {
  private readonly needs = new Map<object, number>()

  reserve(user: object, quads: number): void {
    this.needs.set(user, quads)
    if (quads > this.capacity) this.fit(quads)
  }

  release(user: object): void {
    this.needs.delete(user)
  }

  /** Gives back the room that a huge mesh has left behind. */
  trim(): void {
    const most = Math.max(0, ...this.needs.values())
    if (this.capacity > Math.max(most * 4, FEWEST_QUADS)) this.fit(most)
  }

  private get capacity(): number {
    return (this.index?.count ?? 0) / CORNER_ORDER.length
  }

  private fit(quads: number): void {
    const index = new Uint32Array(Math.max(quads * 2, FEWEST_QUADS) * 6)
    for (let i = 0; i < index.length; i++) index[i] = Math.floor(i / 6) * 4 + CORNER_ORDER[i % 6]
    this.dispose()
    this.setIndex(new BufferAttribute(index, 1))
  }
}
