/** What a biome's row can choose from. */

/** In rising order. The recipe's thresholds divide them. */
export const TEMPERATURE_BANDS = {
  frozen: 'Frozen',
  cold: 'Cold',
  mild: 'Mild',
  warm: 'Warm',
  hot: 'Hot',
} as const
export const HUMIDITY_BANDS = { arid: 'Arid', dry: 'Dry', moist: 'Moist', wet: 'Wet' } as const

/** From the bottom up. */
export const ZONES = {
  sea: 'Sea',
  shore: 'Shore',
  lowland: 'Lowland',
  land: 'Any land',
  upland: 'Upland',
  peaks: 'Peaks',
} as const

export const GROUND_BLOCKS = {
  grass_block: 'Grass',
  snow_block: 'Snow',
  podzol: 'Podzol',
  moss_block: 'Moss',
  dirt: 'Dirt',
  coarse_dirt: 'Coarse dirt',
  mud: 'Mud',
  clay: 'Clay',
  sand: 'Sand',
  red_sand: 'Red sand',
  gravel: 'Gravel',
  stone: 'Stone',
  sandstone: 'Sandstone',
  terracotta: 'Terracotta',
  packed_ice: 'Packed ice',
} as const

export const ROCKS = { stone: 'Stone', sandstone: 'Sandstone', terracotta: 'Banded terracotta' } as const

export const GREENS = {
  fresh: 'Fresh green',
  deep: 'Deep green',
  lush: 'Lush green',
  lime: 'Lime',
  pine: 'Pine green',
  frost: 'Frosty green',
  olive: 'Olive',
  straw: 'Straw',
  ochre: 'Ochre',
} as const

export const VILLAGE_STYLES = {
  timber: 'Timber frame',
  sandstone: 'Sandstone',
  snow: 'Snow roofs',
  stilts: 'Stilts',
  savanna: 'Savanna',
} as const

export const BIOME_VILLAGES = { ...VILLAGE_STYLES, none: 'No villages' } as const

export const MINECRAFT_BIOMES = {
  ocean: 'Ocean',
  warm_ocean: 'Warm ocean',
  cold_ocean: 'Cold ocean',
  frozen_ocean: 'Frozen ocean',
  beach: 'Beach',
  snowy_beach: 'Snowy beach',
  stony_shore: 'Stony shore',
  plains: 'Plains',
  sunflower_plains: 'Sunflower plains',
  snowy_plains: 'Snowy plains',
  ice_spikes: 'Ice spikes',
  desert: 'Desert',
  savanna: 'Savanna',
  badlands: 'Badlands',
  wooded_badlands: 'Wooded badlands',
  forest: 'Forest',
  flower_forest: 'Flower forest',
  birch_forest: 'Birch forest',
  dark_forest: 'Dark forest',
  cherry_grove: 'Cherry grove',
  jungle: 'Jungle',
  sparse_jungle: 'Sparse jungle',
  swamp: 'Swamp',
  mangrove_swamp: 'Mangrove swamp',
  taiga: 'Taiga',
  old_growth_pine_taiga: 'Old pine taiga',
  snowy_taiga: 'Snowy taiga',
  meadow: 'Meadow',
  grove: 'Grove',
  windswept_hills: 'Windswept hills',
  snowy_slopes: 'Snowy slopes',
  jagged_peaks: 'Jagged peaks',
  frozen_peaks: 'Frozen peaks',
  stony_peaks: 'Stony peaks',
  mushroom_fields: 'Mushroom fields',
} as const
