/** The plain way to generate: each column's values once, and the cave noise at every voxel of the ground. */
import type { WorldInput } from '../src/core/document/document.ts'
import { plantStage } from '../src/core/generate/plants/index.ts'
import { Pipeline } from '../src/core/generate/stage.ts'
import { surfaceStage } from '../src/core/generate/surface/index.ts'
import { isCave, type CaveField } from '../src/core/generate/underground/caveField.ts'
import { CAVE_FLOOR, type Excavation } from '../src/core/generate/underground/excavation.ts'
import { undergroundStage } from '../src/core/generate/underground/index.ts'
import { villageStage } from '../src/core/generate/villages/index.ts'
import type { Volume } from '../src/core/voxels/volume.ts'

/** Kept between calls, as a generator's is, so that neither side plans a village twice. */
const pipeline = new Pipeline()

/** Fills an empty volume, and counts the voxels that the cave noise left as air. */
export function drawReference(input: WorldInput, volume: Volume): { caveAir: number } {
  let caveAir = 0
  const carveEveryVoxel = (field: CaveField, excavation: Excavation): void => {
    for (let z = volume.z0; z < volume.z1; z++) {
      for (let x = volume.x0; x < volume.x1; x++) {
        const column = volume.column(x, z)
        for (let y = CAVE_FLOOR; y <= excavation.roof[column]; y++) {
          if (!isCave(field, x, y, z)) continue
          excavation.hollow(column, y, y)
          if (y >= input.recipe.caves.lavaLevel) caveAir++
        }
      }
    }
  }
  pipeline.get(surfaceStage, input).draw(volume)
  pipeline.get(undergroundStage, input).draw(volume, carveEveryVoxel)
  pipeline.get(villageStage, input).draw(volume)
  pipeline.get(plantStage, input).draw(volume)
  return { caveAir }
}
