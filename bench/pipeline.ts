import { PerspectiveCamera, Vector3 } from 'three'
import { Generator } from '../src/core/generate/generator.ts'
import { grow } from '../src/core/math/geometry.ts'
import { CHUNK_SIZE } from '../src/core/voxels/coords.ts'
import { packedBlockAt, packedBytes } from '../src/core/voxels/packedChunk.ts'
import { Volume } from '../src/core/voxels/volume.ts'
import { layTiles } from '../src/engine/layout.ts'
import { PREVIEW_DETAIL } from '../src/engine/quality.ts'
import { TileBuilder } from '../src/engine/tileBuilder.ts'
import type { BuiltTile, TileSpec } from '../src/engine/tiles.ts'
import { CAMERA, viewOf } from '../src/viewport/view.ts'
import { preparePeer, runPeer } from './aoMesher.ts'
import { check, race, time } from './timing.ts'
import { aroundSpawn, DEFAULT_WORLD, EVERY_CAVE, HOME, tilesOf, withSeed } from './world.ts'

const SIDE = 512
const CHUNKS = (SIDE / CHUNK_SIZE) ** 2
const PREVIEW_SEEDS = 15

/** The tiles of the engine's coarsest preview, from the first view. */
function previewTiles(): TileSpec[] {
  const camera = new PerspectiveCamera(CAMERA.fov, 16 / 10, CAMERA.near, CAMERA.far)
  const target = new Vector3(...HOME.target)
  const altitude = HOME.position[1] - HOME.spawn[1]
  camera.position.set(...HOME.position)
  camera.lookAt(target)
  return layTiles(viewOf(camera, target, altitude), { detail: PREVIEW_DETAIL[0], altitude, preview: true })
}

/** A worker's whole job against ao-mesher's meshing alone. */
export function measurePipeline(): Record<string, number> {
  const area = aroundSpawn(SIDE)
  const volume = new Volume(grow(area, CHUNK_SIZE))
  new Generator().draw(DEFAULT_WORLD, volume)
  const peerChunks = preparePeer(volume, area)
  const builder = new TileBuilder(new Generator())
  let built: BuiltTile[] = []
  const buildAll = (caves: number): number => {
    // A tile of another seed empties every cache.
    builder.build(withSeed('another'), tilesOf(area)[0], [])
    return time(() => (built = tilesOf(area, caves).map((tile) => builder.build(DEFAULT_WORLD, tile, []))))
  }
  const best = race(7, {
    peer: () => time(() => runPeer(peerChunks)),
    withCaves: () => buildAll(EVERY_CAVE),
    ours: () => buildAll(0),
  })

  const chunks = built.flatMap((tile) => tile.chunks)
  const same = chunks.every((chunk) => {
    const [x, z] = [chunk.chunkX * CHUNK_SIZE + 5, chunk.chunkZ * CHUNK_SIZE + 11]
    return Array.from({ length: 200 }, (_, i) => i - 64).every(
      (y) => packedBlockAt(chunk, x, y, z) === volume.get(x, y, z),
    )
  })
  check(chunks.length === peerChunks.length && same, 'the two were given different chunks')

  const tiles = previewTiles()
  const samples = tiles.reduce((count, { size, stride }) => count + (size / stride) ** 2, 0)
  check(samples >= 128 * 128, `the preview has only ${samples} samples`)
  const previews = Array.from({ length: PREVIEW_SEEDS }, (_, seed) => {
    const pass = (): number => {
      builder.build(DEFAULT_WORLD, tiles[0], [])
      const input = withSeed(`preview ${seed}`)
      return time(() => tiles.map((tile) => builder.build(input, tile, [])))
    }
    return race(3, { pass }).pass
  })
  const preview = previews.sort((a, b) => a - b)[PREVIEW_SEEDS >> 1]

  return {
    pipelineSpeedup: best.peer / best.ours,
    pipelineSpeedupWithCaves: best.peer / best.withCaves,
    previewInChunks: preview / (best.peer / CHUNKS),
    voxelBytesPerChunk: chunks.reduce((bytes, chunk) => bytes + packedBytes(chunk), 0) / CHUNKS,
    pipelineMicrosecondsPerChunk: (best.ours * 1000) / CHUNKS,
    peerPipelineMicrosecondsPerChunk: (best.peer * 1000) / CHUNKS,
    previewMilliseconds: preview,
    previewSamples: samples,
  }
}
