/** Names that come in sets. The catalogue makes blocks for each, and the textures a look for each. */

export const WOODS = ['oak', 'spruce', 'birch', 'jungle', 'acacia', 'dark_oak', 'mangrove', 'cherry'] as const
export type Wood = (typeof WOODS)[number]

export const DYES = [
  'white',
  'light_gray',
  'gray',
  'black',
  'brown',
  'red',
  'orange',
  'yellow',
  'lime',
  'green',
  'cyan',
  'light_blue',
  'blue',
  'purple',
  'magenta',
  'pink',
] as const
export type Dye = (typeof DYES)[number]

export const ORES = ['coal', 'copper', 'iron', 'gold', 'redstone', 'lapis', 'emerald', 'diamond'] as const
export type Ore = (typeof ORES)[number]
