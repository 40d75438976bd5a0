import { produce, type Draft } from 'immer'
import { createDocument, type WorldDocument } from '../../../src/core/document/document.ts'
import { withChanges, type BlockChange } from '../../../src/core/document/edits.ts'
import { withBiome } from '../../../src/core/document/masks.ts'
import { findPreset, PRESETS } from '../../../src/core/document/presets.ts'
import { parseRecipe, type Recipe } from '../../../src/core/document/recipe/index.ts'
import type { MapPoint, Shaping } from '../../../src/core/document/shaping.ts'
import { Generator } from '../../../src/core/generate/generator.ts'
import { gridOver } from '../../../src/core/generate/grid.ts'
import { flatten, paint, raise, restore, smooth } from '../../../src/core/generate/shaping/brushes.ts'
import { tidy } from '../../../src/core/generate/shaping/routing.ts'
import { surfaceStage } from '../../../src/core/generate/surface/index.ts'
import type { Area } from '../../../src/core/math/geometry.ts'
import type { Random } from '../../../src/core/math/hash.ts'
import type { Volume } from '../../../src/core/voxels/volume.ts'
import { createEditorStore } from '../../../src/editor/store.ts'
import { changeShaping } from '../../../src/editor/terrain/shape.ts'
import { draw } from '../land/inspect.ts'

export const CONTINENT = PRESETS[0].recipe

const steps = findPreset('first-steps')!.recipe
/** Gentle, endless and cheap, with its ground near y = 70 and its sea far below. */
export const PLAIN = parseRecipe({
  ...steps,
  terrain: {
    ...steps.terrain,
    groundLevel: 70,
    octaves: [{ scale: 60, amplitude: 3 }],
    bounds: { shape: 'endless' },
  },
  water: { ...steps.water, level: 10 },
  biomes: { climate: steps.biomes.climate },
  trees: { enabled: true },
})

export function sameBlocks(a: Volume, b: Volume) {
  const bytes = ({ blocks }: Volume) => Buffer.from(blocks.buffer, blocks.byteOffset, blocks.byteLength)
  return bytes(a).equals(bytes(b))
}

/** An editor without a screen. */
export class World {
  readonly store
  readonly generator = new Generator()

  constructor(from: Recipe | WorldDocument) {
    this.store = createEditorStore('edits' in from ? from : createDocument(from))
  }

  get document() {
    return this.store.getState().history.document
  }

  get pins() {
    return [...this.document.shaping.pins.values()]
  }

  tune(change: (recipe: Draft<Recipe>) => unknown, gesture?: string) {
    this.change(
      (document) => ({ ...document, recipe: produce(document.recipe, (draft) => void change(draft)) }),
      gesture,
    )
  }

  edit(changes: BlockChange[]) {
    this.change((document) => ({ ...document, edits: withChanges(document.edits, changes) }))
  }

  shape(change: (shaping: Shaping, document: WorldDocument) => Shaping) {
    if (!changeShaping(this.store, 'Shape', change))
      throw new Error(this.store.getState().notices.at(-1)!.text)
  }

  line(kind: 'roads' | 'rivers', points: readonly MapPoint[], width: number) {
    this.shape((shaping) => ({
      ...shaping,
      [kind]: new Map(shaping[kind]).set(shaping[kind].size + 1, { points: tidy(points), width }),
    }))
  }

  surface(area: Area) {
    return this.generator.stage(surfaceStage, this.document).sample(gridOver(area))
  }

  groundAt(x: number, z: number) {
    return this.surface({ x0: x, z0: z, x1: x + 1, z1: z + 1 }).height[0]
  }

  /** Without the edits. */
  draw(area: Area) {
    return draw(this.generator, this.document, area)
  }

  /** Four walls, each column from its own ground. Returns their blocks. */
  buildHouse(x0: number, z0: number, side = 9) {
    const blocks: BlockChange[] = []
    for (let z = z0; z < z0 + side; z++) {
      for (let x = x0; x < x0 + side; x++) {
        if (x > x0 && x < x0 + side - 1 && z > z0 && z < z0 + side - 1) continue
        const ground = this.groundAt(x, z)
        for (let y = 1; y <= 4; y++) blocks.push({ at: [x, ground + y, z], state: 'minecraft:bricks' })
      }
    }
    this.edit(blocks)
    return blocks
  }

  /** One stroke of any brush, or a river or a road, within `reach` of a place. */
  scribble(random: Random, [x, z]: MapPoint, reach: number) {
    const near = (): MapPoint => [
      Math.round(x + (2 * random() - 1) * reach),
      Math.round(z + (2 * random() - 1) * reach),
    ]
    const dab = { at: near(), radius: 3 + random() * 30, strength: 0.3 + random() * 0.7 }
    const often = (apply: (shaping: Shaping) => Shaping) =>
      this.shape((shaping) => Array.from({ length: 1 + random() * 14 }).reduce<Shaping>(apply, shaping))
    const level = this.groundAt(...near()) + Math.round(random() * 16 - 8)
    const row = this.document.recipe.biomes.list[Math.floor(random() * 12)].name
    const strokes = [
      () => often((shaping) => raise(shaping, dab, 1)),
      () => often((shaping) => raise(shaping, dab, -1)),
      () => often((shaping) => flatten(shaping, dab, level)),
      () => this.shape((shaping) => restore(shaping, dab)),
      () => this.shape((_, document) => smooth(document, [dab, dab], this.generator)),
      () => this.paintBiome(dab.at, dab.radius, row),
      () => this.shape((shaping) => paint(shaping, dab, 'trees', 1 + Math.floor(random() * 101))),
      () => this.shape((shaping) => paint(shaping, dab, 'noBuild', 1)),
      () => this.line('rivers', [near(), near(), near()], 2 + Math.floor(random() * 20)),
      () => this.line('roads', [near(), near()], 1 + Math.floor(random() * 5)),
    ]
    strokes[Math.floor(random() * strokes.length)]()
  }

  paintBiome(at: MapPoint, radius: number, name: string) {
    this.shape((shaping) => {
      const named = withBiome(shaping, name)
      return paint(named, { at, radius, strength: 1 }, 'biome', named.biomes.indexOf(name) + 1)
    })
  }

  private change(change: (document: WorldDocument) => WorldDocument, gesture?: string) {
    const { transact } = this.store.getState()
    if (!transact({ label: 'Change', change, gesture }))
      throw new Error(this.store.getState().notices.at(-1)!.text)
  }
}

/** A point in the middle of a river of the continent, well above the sea. */
export function riverPoint(world: World, index = 0): MapPoint {
  const rivers = world.generator.rivers(world.document, { x0: -900, z0: -900, x1: 900, z1: 900 })
  const points = rivers.flatMap((river) => river.points.filter(([, y]) => y > CONTINENT.water.level + 6))
  const [x, , z] = points[(7 + index * 61) % points.length]
  return [x, z]
}
