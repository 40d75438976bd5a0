import { BlockRegistry } from '../core/blocks/registry.ts'
import type { BlockState } from '../core/blocks/state.ts'
import type { WorldDocument } from '../core/document/document.ts'
import { editAt, forEachEdit, sectionKey, type EditedSection } from '../core/document/edits.ts'
import { Generator } from '../core/generate/generator.ts'
import { gridOver } from '../core/generate/grid.ts'
import { Pipeline } from '../core/generate/stage.ts'
import type { Surface } from '../core/generate/samples.ts'
import { surfaceStage } from '../core/generate/surface/index.ts'
import { stampsInUse } from '../core/generate/own/models.ts'
import type { Area } from '../core/math/geometry.ts'
import { forGame } from '../core/minecraft/states.ts'
import { chunkOf, forEachChunk, MAX_Y, MIN_Y, WORLD_HEIGHT } from '../core/voxels/coords.ts'
import { Volume } from '../core/voxels/volume.ts'
import { columnsIn } from './areas.ts'

/** An export passes over the land once, so it need remember only its last few pieces. */
const CACHE_ROOM = 1 / 6

/** One document's finished blocks. Each thread has its own, so ids past the built-in ones must not leave it. */
export class World {
  readonly document: WorldDocument
  readonly generator = new Generator(new Pipeline(CACHE_ROOM))
  readonly registry: BlockRegistry
  private readonly gameStates: BlockState[] = []
  private memory = new ArrayBuffer(0)

  constructor(document: WorldDocument) {
    this.document = document
    this.registry = new BlockRegistry(document.ownBlocks)
    // The registry then knows their blocks from the start.
    stampsInUse(document)
  }

  /** Every block of an area, with the edits. A column takes 768 bytes, which the next volume uses again. */
  blocks(area: Area): Volume {
    const volume = this.emptyVolume(area)
    this.generator.draw(this.document, volume)
    for (const section of this.editsIn(area)) {
      const ids = section.palette.map((state) => this.registry.id(state))
      forEachEdit(section, (x, y, z, index) => volume.set(x, y, z, ids[index]))
    }
    return volume
  }

  /** As `blocks`, but only land, water and caves. */
  bareGround(area: Area): Volume {
    const volume = this.emptyVolume(area)
    this.generator.drawGround(this.document, volume)
    return volume
  }

  /** The levelled ground, with a sample for every column of an area. */
  surface(area: Area): Surface {
    return this.generator.stage(surfaceStage, this.document).sample(gridOver(area))
  }

  /** The state that was set by hand at a place, if any. */
  editAt(x: number, y: number, z: number): string | undefined {
    return editAt(this.document.edits, x, y, z)
  }

  /** The edited sections of the chunks that an area touches. */
  editsIn(area: Area): EditedSection[] {
    const sections: EditedSection[] = []
    forEachChunk(area, (x, z) => {
      for (let y = chunkOf(MIN_Y); y <= chunkOf(MAX_Y); y++) {
        const section = this.document.edits.get(sectionKey(x, y, z))
        if (section) sections.push(section)
      }
    })
    return sections
  }

  /** The state that a block has in Minecraft's files. */
  gameState(id: number): BlockState {
    return (this.gameStates[id] ??= forGame(this.registry.info(id), this.document.ownBlocks))
  }

  private emptyVolume(area: Area): Volume {
    const bytes = columnsIn(area) * WORLD_HEIGHT * 2
    if (bytes > this.memory.byteLength) this.memory = new ArrayBuffer(bytes)
    return new Volume(area, this.memory)
  }
}
