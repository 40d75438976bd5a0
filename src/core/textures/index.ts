import { bevel, stamp } from './brushes.ts'
import { CROPS } from './painters/crops.ts'
import { DYED } from './painters/dyed.ts'
import { FLOWERS } from './painters/flowers.ts'
import { FURNITURE } from './painters/furniture.ts'
import { HERBS } from './painters/herbs.ts'
import { LEAVES } from './painters/leaves.ts'
import { MASONRY } from './painters/masonry.ts'
import { ROCKS } from './painters/rocks.ts'
import { SOILS } from './painters/soils.ts'
import { STAND_INS } from './painters/standIns.ts'
import { TIMBER } from './painters/timber.ts'
import { Tile, type Painters, type Texture } from './tile.ts'

export { TEXTURE_SIZE, type Texture } from './tile.ts'

/** The tint of grass and leaves where there is no climate, as in an icon. */
export const TEMPERATE_GREEN = 0x7cb651

const PAINTERS: Painters = {
  unknown(tile) {
    tile.fill(0x9a84ac)
    bevel(tile, 3)
    stamp(tile, '.wwww. ww..ww ....ww ...ww. ..ww.. ..ww.. ...... ..ww.. ..ww..', 5, 3, { w: 0xf4eefa })
  },
  // For the faces of a box that are not to be seen, such as the edges of a ladder.
  empty: (tile) => tile.fill(undefined),
  ...SOILS,
  ...ROCKS,
  ...MASONRY,
  ...TIMBER,
  ...LEAVES,
  ...HERBS,
  ...FLOWERS,
  ...CROPS,
  ...FURNITURE,
  ...DYED,
  ...STAND_INS,
}

/** A name's index is its layer in the texture array. */
export const TEXTURE_NAMES: readonly string[] = Object.keys(PAINTERS)

const LAYERS = new Map(TEXTURE_NAMES.map((name, layer) => [name, layer]))

export function textureLayer(name: string): number {
  const layer = LAYERS.get(name)
  if (layer === undefined) throw new Error(`There is no texture "${name}".`)
  return layer
}

/** Paints a texture afresh. It comes out the same every time. */
export function paintTexture(name: string): Texture {
  const tile = new Tile(name)
  PAINTERS[TEXTURE_NAMES[textureLayer(name)]](tile)
  return tile.finish()
}
