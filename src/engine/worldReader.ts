import { AIR, BlockRegistry } from '../core/blocks/registry.ts'
import { Form, type Box } from '../core/blocks/types.ts'
import { editAt, type Edits } from '../core/document/edits.ts'
import type { Generator } from '../core/generate/generator.ts'
import { offset } from '../core/math/cuboid.ts'
import { contains, FACE_NORMALS, type Vec3 } from '../core/math/geometry.ts'
import { Face } from '../core/mesh/quads.ts'
import { CHUNK_SIZE, chunkArea, chunkOf, MAX_Y, MIN_Y } from '../core/voxels/coords.ts'
import { isCutAway, type Cut } from '../core/voxels/cut.ts'
import { packedBlockAt, type PackedChunk } from '../core/voxels/packedChunk.ts'
import { castRay, pointAlong, type Ray, type RayHit } from '../core/voxels/ray.ts'
import { ChunkStore } from './chunkStore.ts'
import { heightIn, type Mosaic } from './mosaic.ts'
import type { Snapshot } from './orders.ts'
import { areaOf, type Tile } from './tiles.ts'

/** Single blocks can be picked this far from the camera. */
export const PICK_REACH = 600
/** From inside rock, caves are drawn no farther off than this. */
const BURIED_REACH = 56
const SIGHT = 12_000
/** Nothing generated stands taller than this above the ground. */
const TALLEST_GROWTH = 72
/** A bed under more water than this is too dim to aim at. */
const CLEAR_DEPTH = 8
const REMEMBERED_CHUNKS = 128
const NO_BOXES: readonly Box[] = []

/** Answers what is where, on the main thread: from the tiles on show, or else by generating it. */
export class WorldReader {
  readonly registry = new BlockRegistry()
  /** Rays and heights pass over what it cuts away. `blockAt` does not. */
  cut: Cut | undefined
  private readonly store: ChunkStore
  private readonly mosaic: Mosaic
  private readonly snapshot: () => Snapshot
  private lastTile: Tile | undefined
  private lastVersion = -1

  constructor(generator: Generator, mosaic: Mosaic, snapshot: () => Snapshot) {
    this.store = new ChunkStore(generator, REMEMBERED_CHUNKS)
    this.mosaic = mosaic
    this.snapshot = snapshot
  }

  blockAt(x: number, y: number, z: number, edits: Edits = this.snapshot().edits): number {
    if (y < MIN_Y || y > MAX_Y) return AIR
    const edit = editAt(edits, x, y, z)
    return edit === undefined ? packedBlockAt(this.chunkAt(x, z), x, y, z) : this.registry.id(edit)
  }

  /** The height of the ground or water as it is shown. */
  heightAt(x: number, z: number): number | undefined {
    const { cut } = this
    const tile = this.tileAt(x, z)
    const height = tile && heightIn(tile, x, z)
    if (!cut || height === undefined) return height
    return cut.axis === 1 ? Math.min(height, cut.at) : isCutAway(cut, x, 0, z) ? undefined : height
  }

  /**
   * The first block in sight along a ray, within `PICK_REACH`. The ray passes through the rock that it starts in,
   * and through the land's own water to a bed that can be seen.
   */
  pickBlock(ray: Ray, edits: Edits = this.snapshot().edits): RayHit | undefined {
    const startsBuried = this.formAt(ray.origin, edits) === Form.Opaque
    const cast = (throughWater: boolean): RayHit | undefined => {
      let buried = startsBuried
      return castRay(ray, startsBuried ? BURIED_REACH : PICK_REACH, (x, y, z) => {
        const { form, boxes } = this.registry.info(this.shownBlockAt(x, y, z, edits)).shape
        buried &&= form === Form.Opaque
        return buried || (throughWater && form === Form.Water) ? NO_BOXES : boxes
      })
    }
    const first = cast(this.formAt(ray.origin, edits) === Form.Water)
    if (!first || this.formAt(first.at, edits) !== Form.Water) return first
    if (editAt(edits, ...first.at) !== undefined) return first
    if (isCutAway(this.cut, ...offset(first.at, FACE_NORMALS[first.face]))) return first
    const bed = cast(true)
    return bed && first.at[1] - bed.at[1] <= CLEAR_DEPTH ? bed : first
  }

  /** The form of the block that a point lies in. */
  formAt([x, y, z]: Vec3, edits?: Edits): Form {
    return this.registry.info(this.shownBlockAt(Math.floor(x), Math.floor(y), Math.floor(z), edits)).shape
      .form
  }

  /** Where a ray comes down on the ground or water as it is shown, at any distance. It generates nothing. */
  pickGround(ray: Ray): RayHit | undefined {
    for (let distance = 0; distance < SIGHT; distance += 0.5 + distance / 256) {
      const [x, y, z] = pointAlong(ray, distance)
      if (y > MAX_Y && ray.direction[1] >= 0) break
      const height = y > MAX_Y ? undefined : this.heightAt(x, z)
      if (height === undefined || y > height) continue
      const at: Vec3 = [Math.floor(x), height - 1, Math.floor(z)]
      return distance > 0 ? { at, face: Face.Up, distance } : undefined
    }
    return undefined
  }

  /** The highest block of a column. */
  topOf(x: number, z: number): Vec3 {
    let y = this.cut?.axis === 1 ? this.cut.at - 1 : MAX_Y
    while (y > MIN_Y && this.blockAt(x, y, z) === AIR) y--
    return [x, y, z]
  }

  /** As `blockAt`, but it generates no chunk to learn that the sky is empty. */
  private shownBlockAt(x: number, y: number, z: number, edits = this.snapshot().edits): number {
    if (isCutAway(this.cut, x, y, z)) return AIR
    const high = y > (this.heightAt(x, z) ?? MIN_Y) + TALLEST_GROWTH
    return high && editAt(edits, x, y, z) === undefined ? AIR : this.blockAt(x, y, z, edits)
  }

  private tileAt(x: number, z: number): Tile | undefined {
    const { lastTile, mosaic } = this
    if (lastTile && this.lastVersion === mosaic.version && contains(areaOf(lastTile.spec), x, z))
      return lastTile
    this.lastVersion = mosaic.version
    return (this.lastTile = mosaic.tileAt(x, z))
  }

  /** The generated chunk that holds a column. */
  chunkAt(x: number, z: number): PackedChunk {
    const { readable, keys } = this.snapshot()
    const tile = this.tileAt(x, z)
    if (tile?.spec.stride !== 1 || tile.generatedKey !== keys.near || tile.spec.cut === 'away') {
      return this.store.chunksIn(readable, chunkArea(chunkOf(x), chunkOf(z)))[0]
    }
    const { spec } = tile
    return tile.chunks[chunkOf(z - spec.z) * (spec.size / CHUNK_SIZE) + chunkOf(x - spec.x)]
  }
}
