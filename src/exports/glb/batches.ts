/** Sorts faces by the object and the material that they belong to. */
import type { BlockInfo } from '../../core/blocks/registry.ts'
import { Form } from '../../core/blocks/types.ts'
import type { Area } from '../../core/math/geometry.ts'
import type { Appearance } from '../../core/mesh/appearance.ts'
import { Look, NO_TINT, packTint, Pass, passOf } from '../../core/mesh/quads.ts'
import type { TextureSet } from '../../core/textures/set.ts'
import { forEachFace, type Cells } from './faces.ts'
import { mergeAndPack, TURNED, type Rectangle } from './rectangles.ts'

/** The objects of a model, and whether a walker bumps into each. */
export const COLLIDES = { Blocks: true, Leaves: true, Details: false, Water: false } as const
export type Group = keyof typeof COLLIDES

/** What makes one material. */
export interface Surface {
  readonly texture: string
  readonly pass: number
  /** 0 to 15. */
  readonly glow: number
  /** Takes its tint from the vertices. */
  readonly tinted: boolean
  /** The tint that is painted into a texture of which only some pixels take one, as 0xrrggbb. */
  readonly dye?: number
}

export interface Batch {
  readonly group: Group
  readonly surface: Surface
  readonly quads: Uint16Array
}

export interface Source {
  readonly cells: Cells
  /** Places are measured from this column. */
  readonly origin: { readonly x0: number; readonly z0: number }
  /** The colour of grass and leaves in a column, as 0xrrggbb. */
  readonly tintAt: (x: number, z: number) => number
  readonly appearance: Appearance
  readonly textures: TextureSet
}

function groupOf({ shape, type }: BlockInfo): Group {
  if (shape.form === Form.Water) return 'Water'
  if (shape.form === Form.Leaves) return 'Leaves'
  return type.passable || shape.form === Form.Cross ? 'Details' : 'Blocks'
}

/** Each dye is a material, so they are rounded to a few. */
function dyeFor(tint: number): number {
  return (tint & 0xe0e0e0) | 0x101010
}

export function batchesOf(area: Area, { cells, origin, tintAt, appearance, textures }: Source): Batch[] {
  const { registry } = appearance
  const partlyTinted: boolean[] = []
  const batches = new Map<number, Omit<Batch, 'quads'> & { rectangles: Rectangle[] }>()
  const groups = Object.keys(COLLIDES)
  appearance.update()

  forEachFace(cells, area, appearance, (block, blockX, blockY, blockZ, shown) => {
    const { face, look, width, height } = shown
    const layer = look >>> Look.LayerShift
    const texture = textures.names[layer]
    const colour = look & Look.Tinted ? tintAt(blockX, blockZ) : undefined
    const dye =
      colour !== undefined && (partlyTinted[layer] ??= textures.get(texture).tintMask!.includes(0))
        ? dyeFor(colour)
        : undefined
    const tinted = colour !== undefined && dye === undefined
    const group = groupOf(registry.info(block))
    const pass = passOf(look) === Pass.Leaves ? Pass.Cutout : passOf(look)
    const glow = registry.glow[block]
    const key = (dye ?? 0) * 2 ** 24 + ((layer << 9) | (pass << 6) | (groups.indexOf(group) << 4) | glow)
    if (!batches.has(key))
      batches.set(key, { group, surface: { texture, pass, glow, tinted, dye }, rectangles: [] })

    const x = (blockX - origin.x0) * 16 + shown.x
    const y = blockY * 16 + shown.y
    const z = (blockZ - origin.z0) * 16 + shown.z
    const axis = face >> 1
    batches.get(key)!.rectangles.push({
      face: face | (look & Look.Turned ? TURNED : 0),
      plane: axis === 0 ? x : axis === 1 ? y : z,
      tint: tinted ? packTint(colour) : NO_TINT,
      u: axis === 0 ? z : x,
      v: axis === 1 ? z : y,
      width,
      height,
    })
  })
  return [...batches.values()].map(({ rectangles, ...batch }) => ({
    ...batch,
    quads: mergeAndPack(rectangles),
  }))
}
