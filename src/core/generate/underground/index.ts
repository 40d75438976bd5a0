import type { Volume } from '../../voxels/volume.ts'
import { nodeX, nodeZ } from '../grid.ts'
import { perObject } from '../../math/memo.ts'
import type { Depths, Surface } from '../samples.ts'
import { defineStage } from '../stage.ts'
import { surfaceStage } from '../surface/index.ts'
import { surroundings } from '../surface/surroundings.ts'
import { carveOnLattice } from './carve.ts'
import { createCaveField, isCave, type CaveField } from './caveField.ts'
import { carvePassage, planPassage } from './entrances.ts'
import { CAVE_FLOOR, Excavation, fillingAt, roofUnder } from './excavation.ts'
import { mouthStage, type Mouth } from './mouths.ts'
import { createOres } from './ores.ts'
import { createPockets } from './pockets.ts'
import { ravineStage, type Ravine } from './ravines.ts'

/** Hollows out the blocks that a field calls cave, up to the excavation's roof. */
export type Carver = (field: CaveField, excavation: Excavation) => void

export interface Underground {
  /** Works on the bare ground. Another carver lets a benchmark compare ours with the exact field. */
  draw(volume: Volume, carve?: Carver): void
  /** The caverns and tunnels, read straight from their field. */
  cavesUnder(surface: Surface): Depths['caveAt']
}

export const undergroundStage = defineStage({
  name: 'underground',
  version: 1,
  needs: { surface: surfaceStage, ravines: ravineStage, mouths: mouthStage },
  slice: ({ recipe: { caves } }) => (caves.enabled ? caves : null),
  create(caves, { surface, ravines, mouths }, seed): Underground {
    if (!caves) return { draw: () => {}, cavesUnder: () => () => undefined }
    const field = createCaveField(caves, seed)
    const drawPockets = createPockets(caves.minerals.pockets, seed)
    const drawOres = createOres(caves.minerals.ores, seed)
    const passageOf = perObject((mouth: Mouth) => planPassage(mouth, field))
    return {
      cavesUnder: (ground) => (i, y) =>
        y >= CAVE_FLOOR &&
        y <= roofUnder(ground, i) &&
        isCave(field, nodeX(ground.grid, i), y, nodeZ(ground.grid, i))
          ? fillingAt(y, caves.lavaLevel)
          : undefined,
      draw(volume, carve = carveOnLattice): void {
        const excavation = new Excavation(volume, surroundings(surface, volume), caves.lavaLevel)
        carve(field, excavation)
        for (const mouth of mouths.near(volume)) carvePassage(excavation, mouth, passageOf(mouth))
        for (const ravine of ravines.within(volume)) carveRavine(excavation, ravine)
        drawPockets(volume)
        drawOres(volume)
      },
    }
  },
})

function carveRavine(excavation: Excavation, ravine: Ravine): void {
  const { volume } = excavation
  const { area } = ravine
  for (let z = Math.max(area.z0, volume.z0); z < Math.min(area.z1, volume.z1); z++) {
    for (let x = Math.max(area.x0, volume.x0); x < Math.min(area.x1, volume.x1); x++) {
      const column = volume.column(x, z)
      const ground = volume.ground[column]
      excavation.open(column, ravine.floor(x, z, ground) + 1, ground)
    }
  }
}
