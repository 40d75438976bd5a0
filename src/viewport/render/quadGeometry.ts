import { BufferAttribute, BufferGeometry } from 'three'

const CORNER_ORDER = [0, 1, 2, 0, 2, 3]

/** The one geometry of the world: an index alone, by which the vertex shader finds its quad. */
export class QuadGeometry extends BufferGeometry {
  reserve(quads: number): void {
    if (quads * 6 <= (this.index?.count ?? 0)) return
    const index = new Uint32Array(Math.max(quads * 2, 1 << 16) * 6)
    for (let i = 0; i < index.length; i++) index[i] = Math.floor(i / 6) * 4 + CORNER_ORDER[i % 6]
    this.dispose()
    this.setIndex(new BufferAttribute(index, 1))
  }
}
