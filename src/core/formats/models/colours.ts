/** From blocks to plain colours, as 0xrrggbb, and back. */
import { BLOCK_TYPES } from '../../blocks/catalogue/index.ts'
import { Form, type Box, type Shape } from '../../blocks/types.ts'
import { channelsOf } from '../../math/colour.ts'
import { Face } from '../../mesh/quads.ts'
import { paintTexture, TEMPERATE_GREEN } from '../../textures/index.ts'
import { colourIn, meanOf, roughnessOf } from '../../textures/mean.ts'
import type { TextureSet } from '../../textures/set.ts'

type Triple = readonly [number, number, number]

/** Blocks with a picture on them, or a use, would spoil a statue. */
const UNSUITED = /_ore$|bedrock|obsidian|chiseled|cracked|mossy|mushroom|bookshelf|melon|pumpkin|mosaic/

/** In Oklab, equal distances look about equally different. */
function oklab(rgb: number): Triple {
  const [r, g, b] = channelsOf(rgb).map((c) => (c <= 10 ? c / 3294.6 : ((c / 255 + 0.055) / 1.055) ** 2.4))
  const l = Math.cbrt(0.4122214708 * r + 0.5363325363 * g + 0.0514459929 * b)
  const m = Math.cbrt(0.2119034982 * r + 0.6806995451 * g + 0.1073969566 * b)
  const s = Math.cbrt(0.0883024619 * r + 0.2817188376 * g + 0.6299787005 * b)
  return [
    0.2104542553 * l + 0.793617785 * m - 0.0040720468 * s,
    1.9779984951 * l - 2.428592205 * m + 0.4505937099 * s,
    0.0259040371 * l + 0.7827717662 * m - 0.808675766 * s,
  ]
}

/** Gives the index of the choice that looks most like a colour. A handicap is a distance that a choice starts with. */
export function nearestOf(
  choices: readonly number[],
  handicaps: readonly number[] = [],
): (rgb: number) => number {
  const places = choices.map(oklab)
  return (rgb) => {
    const [l, a, b] = oklab(rgb)
    const distances = places.map((at, i) => Math.hypot(at[0] - l, at[1] - a, at[2] - b, handicaps[i] ?? 0))
    return distances.indexOf(Math.min(...distances))
  }
}

/** Some colours to stand for many. Each next is the farthest from those before it, where a common one counts as farther. */
export function spreadOver(uses: ReadonlyMap<number, number>, most: number): number[] {
  const left = [...uses].map(([rgb, count]) => ({ rgb, at: oklab(rgb), weight: 1 + Math.log(count), gap: 9 }))
  const chosen: number[] = []
  while (left.length > 0 && chosen.length < most) {
    const needs = left.map(({ gap, weight }) => gap * weight)
    const [{ rgb, at }] = left.splice(needs.indexOf(Math.max(...needs)), 1)
    chosen.push(rgb)
    for (const other of left)
      other.gap = Math.min(other.gap, Math.hypot(...other.at.map((along, axis) => along - at[axis])))
  }
  return chosen
}

/** That of its largest box: of its top where that is a cover, as on grass, and else of its side, as on a log. */
export function colourOfShape({ boxes }: Shape, images: TextureSet): number {
  const volume = ({ from, to }: Box): number => (to[0] - from[0]) * (to[1] - from[1]) * (to[2] - from[2])
  const { textures } = boxes.reduce((largest, box) => (volume(box) > volume(largest) ? box : largest))
  const covered = textures[Face.Up] !== textures[Face.Down]
  const ends = textures.filter((name) => name !== 'empty' && !name.endsWith('_top'))
  const seen = covered ? textures[Face.Up] : (ends.at(-1) ?? textures.find((name) => name !== 'empty')!)
  return colourIn(meanOf(images.get(seen)), TEMPERATE_GREEN)
}

/** The nearest of the plain, solid blocks that stay where they are put. Of two as near, the smoother wins. */
export function blocksFor(colours: readonly number[]): string[] {
  const choices = BLOCK_TYPES.flatMap(({ name, properties, shape, falls, glow }) => {
    if (falls || glow || Object.keys(properties).length > 0 || UNSUITED.test(name)) return []
    const { form, boxes } = shape({})
    return form === Form.Opaque && new Set(boxes[0].textures).size === 1
      ? { name, texture: paintTexture(boxes[0].textures[0]) }
      : []
  })
  const nearest = nearestOf(
    choices.map(({ texture }) => colourIn(meanOf(texture), TEMPERATE_GREEN)),
    choices.map(({ texture }) => roughnessOf(texture, TEMPERATE_GREEN)),
  )
  return colours.map((rgb) => choices[nearest(rgb)].name)
}
