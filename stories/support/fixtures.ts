/** Made-up state that several stories share. */
import { createOwnBlock, ownName } from '../../src/core/blocks/own.ts'
import type { Village } from '../../src/core/generate/villages/village.ts'
import { paintTexture } from '../../src/core/textures/index.ts'
import type { Cut } from '../../src/core/voxels/cut.ts'
import type { Viewpoint } from '../../src/editor/store.ts'
import type { EngineStatus } from '../../src/engine/status.ts'

export const VIEWPOINT: Viewpoint = { position: [273, 117, 312], target: [216, 86, 178] }
export const CAMERA_STATE = { camera: { ...VIEWPOINT, fov: 55, aspect: 1.4 }, viewpoint: VIEWPOINT }
export const CUT: Cut = { axis: 2, at: 40, keeps: 'low' }

export const BUILDING: EngineStatus = {
  busy: true,
  progress: 0.625,
  queue: 45,
  workers: 4,
  tiles: 120,
  chunks: 784,
  quads: 530_000,
  meshBytes: 8_480_000,
  voxelBytes: 14_100_000,
}

export const HAMLET: Village = {
  id: '0,0',
  name: 'Aldermere',
  source: [40, -12],
  centre: [42, 70, -12],
  radius: 48,
  size: 'hamlet',
  style: 'timber',
  trade: 'farming',
  locked: false,
  placed: false,
  buildings: [{ kind: 'cottage', footprint: { x0: 50, z0: 0, x1: 60, z1: 9 }, doors: [[55, 70, 0]] }],
}
export const DROWNED: Village = {
  ...HAMLET,
  id: 'added-1',
  name: 'Saltby',
  buildings: [],
  refusal: 'It is under water.',
}

export const CRATE = createOwnBlock({
  name: ownName(1),
  label: '<b>Crate</b>',
  light: 0,
  exportsAs: 'minecraft:barrel',
  faces: { side: paintTexture('bookshelf'), top: paintTexture('oak_log_top') },
})
