import type { ExportFormat } from './format.ts'
import { GLB } from './glb/index.ts'
import { BIOME_MASK } from './maps/biomeMask.ts'
import { HEIGHTMAP_PNG, HEIGHTMAP_RAW } from './maps/heightmap.ts'
import { MINECRAFT_WORLD } from './minecraft/worldZip.ts'
import { PLACES } from './places.ts'
import { SCHEMATIC } from './schem.ts'
import { MAGICA_VOXEL } from './vox.ts'

/** By the name that `--format` takes. The first with an extension is the one that the extension stands for. */
export const FORMATS: Readonly<Record<string, ExportFormat>> = {
  minecraft: MINECRAFT_WORLD,
  glb: GLB,
  schem: SCHEMATIC,
  vox: MAGICA_VOXEL,
  png: HEIGHTMAP_PNG,
  r16: HEIGHTMAP_RAW,
  biomes: BIOME_MASK,
  places: PLACES,
}
