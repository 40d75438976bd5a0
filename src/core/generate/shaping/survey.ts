/** Looks at the chunks that are due, and pins the ground that the edits there stand on. It changes no block. */
import type { WorldDocument } from '../../document/document.ts'
import { forEachEdit } from '../../document/edits.ts'
import { withBiome } from '../../document/masks.ts'
import { NO_WATER, type KeptHouse, type Pin, type Shaping } from '../../document/shaping.ts'
import { grow, overlaps, union, type Area } from '../../math/geometry.ts'
import { clamp } from '../../math/scalar.ts'
import { chunkArea, chunkKey, chunkOf, forEachChunk, MAX_Y, MIN_Y } from '../../voxels/coords.ts'
import type { Generator } from '../generator.ts'
import { gridOver } from '../grid.ts'
import { landStage } from '../land/index.ts'
import { cached } from '../../math/memo.ts'
import { areaAround } from '../plane.ts'
import { plantStage } from '../plants/index.ts'
import { treeReach } from '../plants/stocks.ts'
import { Claim, type Surface } from '../samples.ts'
import { surfaceStage } from '../surface/index.ts'
import { MOUTH_RADIUS, mouthStage } from '../underground/mouths.ts'
import { ravineStage } from '../underground/ravines.ts'
import { choiceOf } from '../villages/buildings/index.ts'
import { villageStage } from '../villages/index.ts'
import type { House } from '../villages/limits.ts'
import { basesOf } from './active.ts'
import { keepTree } from './keptTrees.ts'
import { inSteps } from './masks.ts'
import { nameOf } from './names.ts'
import { columnOf } from './pinnedGround.ts'
import { extentOf, sectionsIn, touchesHouse, touchesTree } from './touch.ts'

/** Edits are near the surface from this far under the ground to this far above it, or above the water. */
export const DEPTH = 8
export const HEADROOM = 24
/** Fewer edits than this, in a chunk and the eight round it, are strays. */
const SMALLEST_BUILD = 12
/** The ground is pinned this far round a build. */
const YARD = 4
/** Put before a basis, it wakes a pin although the settings are the same. */
export const STIRRED = '!'

function keepHouse({ design, placement: { x, y, z, facing } }: House): KeptHouse {
  return { kind: design.kind.id, style: design.style, variant: choiceOf(design), x, y, z, facing }
}

class Survey {
  private readonly document: WorldDocument
  private readonly generator: Generator
  /** The chunks to be pinned, with the houses to be kept on each. */
  private readonly wanted = new Map<number, { chunkX: number; chunkZ: number; houses: House[] }>()
  private readonly counts = new Map<number, { count: number; extent: Area | undefined }>()
  private shaping: Shaping

  constructor(document: WorldDocument, generator: Generator) {
    this.document = document
    this.generator = generator
    this.shaping = document.shaping
  }

  look(chunkX: number, chunkZ: number): void {
    const { document, generator } = this
    const { edits, shaping } = document
    const area = chunkArea(chunkX, chunkZ)
    if (shaping.pins.has(chunkKey(chunkX, chunkZ))) this.want(area)
    const sections = sectionsIn(edits, chunkX, chunkZ, MIN_Y, MAX_Y)
    if (sections.length === 0) return
    const { count, extent } = this.countIn(chunkX, chunkZ)
    let total = count
    if (count > 0 && count < SMALLEST_BUILD) {
      total = 0
      forEachChunk(grow(area, 1), (x, z) => (total += this.countIn(x, z).count))
    }
    if (extent && total >= SMALLEST_BUILD) this.want(grow(extent, YARD))
    for (const house of generator.stage(villageStage, document).houses(area)) {
      if (overlaps(house.footprint, area) && touchesHouse(edits, house)) this.want(house.footprint, house)
    }
    const reach = grow(sections.map(extentOf).reduce(union), treeReach(document) + 1)
    let open = false
    forEachChunk(reach, (x, z) => (open ||= !this.isPinned(x, z)))
    for (const tree of open ? generator.stage(plantStage, document).within(reach) : []) {
      if (!this.isPinned(chunkOf(tree.x), chunkOf(tree.z)) && touchesTree(edits, tree))
        this.want(areaAround(tree.x, tree.z, 0))
    }
  }

  /** `due` holds the keys of the chunks that were looked at. */
  finish(due: ReadonlySet<number>): Shaping {
    const { pins } = this.document.shaping
    const { treeBasis } = basesOf(this.document)
    const changed: [number, Pin][] = []
    for (const [key, { chunkX, chunkZ, houses }] of this.wanted) {
      const old = pins.get(key)
      const stale = !old || (due.has(key) && old.treeBasis !== treeBasis)
      let pin = stale ? this.record(chunkX, chunkZ, old) : old
      for (const house of houses.map(keepHouse)) {
        if (!pin.houses.some(({ x, z }) => x === house.x && z === house.z))
          pin = { ...pin, houses: [...pin.houses, house] }
      }
      if (!old || (pin !== old && nameOf(pin) !== nameOf(old))) changed.push([key, pin])
    }
    return changed.length > 0 ? { ...this.shaping, pins: new Map([...pins, ...changed]) } : this.shaping
  }

  private isPinned(chunkX: number, chunkZ: number): boolean {
    const key = chunkKey(chunkX, chunkZ)
    return this.wanted.has(key) || this.document.shaping.pins.has(key)
  }

  private want(area: Area, house?: House): void {
    forEachChunk(area, (chunkX, chunkZ) => {
      const key = chunkKey(chunkX, chunkZ)
      const wanted = cached(this.wanted, key, () => ({ chunkX, chunkZ, houses: [] }))
      if (house) wanted.houses.push(house)
    })
  }

  private surfaceOf(chunkX: number, chunkZ: number): Surface {
    return this.generator.stage(surfaceStage, this.document).sample(gridOver(chunkArea(chunkX, chunkZ)))
  }

  /** The edits near a chunk's surface. Counting stops once there are enough. */
  private countIn(chunkX: number, chunkZ: number): { count: number; extent: Area | undefined } {
    const key = chunkKey(chunkX, chunkZ)
    const known = this.counts.get(key)
    if (known) return known
    const found = { count: 0, extent: undefined as Area | undefined }
    this.counts.set(key, found)
    const { edits } = this.document
    if (sectionsIn(edits, chunkX, chunkZ, MIN_Y, MAX_Y).length === 0) return found
    const { height, water } = this.surfaceOf(chunkX, chunkZ)
    const high = Math.max(...height, ...water) + HEADROOM
    for (const section of sectionsIn(edits, chunkX, chunkZ, Math.min(...height) - DEPTH, high)) {
      if (found.count < SMALLEST_BUILD) {
        forEachEdit(section, (x, y, z) => {
          const i = columnOf(x, z)
          if (height[i] >= MIN_Y && y >= height[i] - DEPTH && y <= Math.max(height[i], water[i]) + HEADROOM)
            found.count++
        })
      }
      found.extent = union(found.extent ?? extentOf(section), extentOf(section))
    }
    return found
  }

  private record(chunkX: number, chunkZ: number, old: Pin | undefined): Pin {
    const { document, generator } = this
    const area = chunkArea(chunkX, chunkZ)
    const shaped = generator.stage(landStage, document)
    const villages = generator.stage(villageStage, document)
    const { base, bank, water, sculpted, land } = shaped.makings(gridOver(area))
    const surface = this.surfaceOf(chunkX, chunkZ)
    const names = document.recipe.biomes.list.map(({ name }) => name)
    const numbers = new Map<number, number>()
    for (const row of new Set(land.biome)) {
      this.shaping = withBiome(this.shaping, names[row])
      // Of two rows with one name, only the first can be named.
      numbers.set(row, names.indexOf(names[row]) === row ? this.shaping.biomes.indexOf(names[row]) + 1 : 0)
    }
    const bases = basesOf(document)
    const sleeps =
      !old ||
      old.groundBasis === bases.groundBasis ||
      (old.groundBasis === STIRRED + bases.groundBasis && villages.agrees(old))
    const treesSleep = sleeps && (!old || old.treeBasis === STIRRED + bases.treeBasis)
    const layer = (of: (i: number) => number): Int16Array => new Int16Array(base.length).map((_, i) => of(i))
    return {
      chunkX,
      chunkZ,
      groundBasis: sleeps ? bases.groundBasis : old.groundBasis,
      treeBasis: !old || treesSleep ? bases.treeBasis : old.treeBasis,
      low: Math.min(...surface.height),
      high: clamp(Math.max(...surface.height, ...surface.water), MIN_Y, MAX_Y),
      villages: villages.namesOn(area),
      claimed: surface.claim.includes(Claim.Built),
      holed:
        generator.stage(ravineStage, document).within(area).length > 0 ||
        generator
          .stage(mouthStage, document)
          .near(area)
          .some(({ centre: [x, , z] }) => overlaps(areaAround(x, z, MOUTH_RADIUS), area)),
      wild: false,
      trees: generator.stage(plantStage, document).within(area).map(keepTree),
      houses: old?.houses ?? [],
      layers: {
        base: layer((i) => inSteps(base[i])),
        bank: layer((i) => inSteps(bank[i])),
        water: layer((i) => (water[i] > shaped.waterLevel ? Math.min(water[i], MAX_Y) : NO_WATER)),
        carve: layer((i) => (land.height[i] < MIN_Y ? 0 : land.height[i] - Math.floor(sculpted[i] + 0.5))),
        works: layer((i) => surface.height[i] - land.height[i]),
        biome: layer((i) => numbers.get(land.biome[i])!),
      },
    }
  }
}

/** Looks at up to `most` of the chunks that are due, the latest first. */
export function survey(document: WorldDocument, generator: Generator, most = Infinity): WorldDocument {
  const { due } = document.shaping
  if (due.length === 0) return document
  const first = Math.max(0, due.length - most)
  const work = new Survey(document, generator)
  const chunks = due.slice(first)
  for (const chunk of chunks) work.look(...chunk)
  const shaping = work.finish(new Set(chunks.map((chunk) => chunkKey(...chunk))))
  return { ...document, shaping: { ...shaping, due: due.slice(0, first) } }
}
