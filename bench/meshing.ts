import { blockId, BlockRegistry } from '../src/core/blocks/registry.ts'
import { Form } from '../src/core/blocks/types.ts'
import { Generator } from '../src/core/generate/generator.ts'
import { grow, type Area } from '../src/core/math/geometry.ts'
import { Appearance } from '../src/core/mesh/appearance.ts'
import { Lighting } from '../src/core/mesh/light.ts'
import { FULL_SKY, quadCount, QuadWriter, WORDS_PER_QUAD, type QuadMesh } from '../src/core/mesh/quads.ts'
import { VoxelMesher } from '../src/core/mesh/voxelMesher.ts'
import { CHUNK_SIZE, WORLD_HEIGHT } from '../src/core/voxels/coords.ts'
import { Volume } from '../src/core/voxels/volume.ts'
import { areaOf } from '../src/engine/tiles.ts'
import { measurePeer, preparePeer, runPeer } from './aoMesher.ts'
import { packedCopy } from './packed.ts'
import { check, race, time } from './timing.ts'
import { aroundSpawn, DEFAULT_WORLD, tilesOf } from './world.ts'

const SIDE = 256
const CHUNKS = (SIDE / CHUNK_SIZE) ** 2

/**
 * The default world with its leaves made solid and all else that is not opaque taken out. Its margin repeats
 * the opposite side, so that the two meshers, which give a border's faces to different chunks, see the same faces.
 */
function opaqueTerrain(area: Area, { form, glow }: BlockRegistry): Volume {
  const volume = new Volume(grow(area, CHUNK_SIZE))
  new Generator().draw(DEFAULT_WORLD, volume)
  const { blocks, ceiling } = volume
  const moss = blockId('moss_block')
  for (const [i, block] of blocks.entries()) {
    if (form[block] !== Form.Opaque || glow[block] > 0) blocks[i] = form[block] === Form.Leaves ? moss : 0
  }
  const wrap = (value: number, from: number): number => from + ((value - from + SIDE) % SIDE)
  for (let z = volume.z0; z < volume.z1; z++) {
    for (let x = volume.x0; x < volume.x1; x++) {
      const from = volume.column(wrap(x, area.x0), wrap(z, area.z0))
      const to = volume.column(x, z)
      blocks.copyWithin(to * WORLD_HEIGHT, from * WORLD_HEIGHT, (from + 1) * WORLD_HEIGHT)
      ceiling[to] = ceiling[from]
    }
  }
  return volume
}

function faceArea(mesh: QuadMesh): number {
  let area = 0
  for (let at = 0; at < quadCount(mesh) * WORDS_PER_QUAD; at += WORDS_PER_QUAD) {
    area += (((mesh.words[at] >>> 22) + 1) * (((mesh.words[at + 3] >>> 16) & 1023) + 1)) / 256
  }
  return area
}

/** Our mesher against ao-mesher, with every cave meshed. */
export function measureMeshing(): Record<string, number> {
  const area = aroundSpawn(SIDE)
  const appearance = new Appearance(new BlockRegistry())
  const volume = opaqueTerrain(area, appearance.registry)
  const writer = new QuadWriter()
  const mesher = new VoxelMesher(appearance, writer)
  const noFloor = new Int16Array(volume.ceiling.length)
  const packed = packedCopy(volume)
  const lighting = new Lighting(appearance, packed)
  lighting.compute(true)
  const realLight = { light: lighting.light, floor: noFloor, daylit: lighting.daylit }
  const evenLight = {
    light: new Uint8Array(volume.blocks.length).fill(FULL_SKY),
    floor: noFloor,
    daylit: noFloor,
  }
  const tints = volume.tint.slice()
  const mesh = (lit: boolean): QuadMesh[] => {
    if (lit) volume.tint.set(tints)
    else volume.tint.fill(tints[0])
    return tilesOf(area).map((tile) => {
      mesher.mesh(volume, areaOf(tile), lit ? realLight : evenLight)
      return writer.finish()
    })
  }
  const peerChunks = preparePeer(volume, area)

  const best = race(10, {
    peer: () => time(() => runPeer(peerChunks)),
    even: () => time(() => mesh(false)),
    lit: () => time(() => mesh(true)),
  })
  const ours = mesh(false)
  const sum = (of: (mesh: QuadMesh) => number): number => ours.reduce((total, each) => total + of(each), 0)
  const peer = measurePeer(runPeer(peerChunks))
  check(sum(faceArea) === peer.area, `we meshed ${sum(faceArea)} faces and ao-mesher ${peer.area}`)
  return {
    meshSpeedup: best.peer / best.even,
    litMeshSpeedup: best.peer / best.lit,
    quadRatio: sum(quadCount) / peer.quads,
    bytesPerQuad: sum(({ words }) => words.byteLength) / sum(quadCount),
    meshMicrosecondsPerChunk: (best.even * 1000) / CHUNKS,
    peerMeshMicrosecondsPerChunk: (best.peer * 1000) / CHUNKS,
  }
}
