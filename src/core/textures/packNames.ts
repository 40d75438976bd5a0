/** What a Minecraft resource pack may call each of our textures: today's name first, then those of older versions. */
import { DYES, WOODS } from '../blocks/families.ts'

/** Ours of these are laid out for other shapes than the game's. */
const UNLIKE = new Set(['lantern', 'chain', 'sunflower_top', 'sunflower_bottom'])

const OTHER_NAMES: Record<string, string> = {
  grass_block_top: 'grass_top',
  grass_block_side: 'grass_side',
  grass_block_side_overlay: 'grass_side_overlay',
  grass_block_snow: 'grass_side_snowed',
  podzol_top: 'dirt_podzol_top',
  podzol_side: 'dirt_podzol_side',
  dirt_path_top: 'grass_path_top',
  dirt_path_side: 'grass_path_side',
  farmland: 'farmland_dry',
  farmland_moist: 'farmland_wet',
  water: 'water_still',
  still_water: 'water_still',
  lava: 'lava_still',
  packed_ice: 'ice_packed',
  granite: 'stone_granite',
  diorite: 'stone_diorite',
  andesite: 'stone_andesite',
  polished_granite: 'stone_granite_smooth',
  polished_diorite: 'stone_diorite_smooth',
  polished_andesite: 'stone_andesite_smooth',
  basalt: 'basalt_side',
  magma_block: 'magma',
  sandstone: 'sandstone_normal',
  cut_sandstone: 'sandstone_smooth',
  chiseled_sandstone: 'sandstone_carved',
  red_sandstone: 'red_sandstone_normal',
  cut_red_sandstone: 'red_sandstone_smooth',
  chiseled_red_sandstone: 'red_sandstone_carved',
  mossy_cobblestone: 'cobblestone_mossy',
  stone_bricks: 'stonebrick',
  mossy_stone_bricks: 'stonebrick_mossy',
  cracked_stone_bricks: 'stonebrick_cracked',
  chiseled_stone_bricks: 'stonebrick_carved',
  smooth_stone: 'stone_slab_top',
  quartz_block: 'quartz_block_side',
  bricks: 'brick',
  dark_prismarine: 'prismarine_dark',
  terracotta: 'hardened_clay',
  glass_pane: 'glass',
  oak_trapdoor: 'trapdoor',
  short_grass: 'grass tallgrass',
  tall_grass_top: 'double_plant_grass_top',
  tall_grass_bottom: 'double_plant_grass_bottom',
  large_fern_top: 'double_plant_fern_top',
  large_fern_bottom: 'double_plant_fern_bottom',
  lilac_top: 'double_plant_syringa_top',
  lilac_bottom: 'double_plant_syringa_bottom',
  rose_bush_top: 'double_plant_rose_top',
  rose_bush_bottom: 'double_plant_rose_bottom',
  peony_top: 'double_plant_paeonia_top',
  peony_bottom: 'double_plant_paeonia_bottom',
  dead_bush: 'deadbush',
  sugar_cane: 'reeds',
  lily_pad: 'waterlily',
  brown_mushroom: 'mushroom_brown',
  red_mushroom: 'mushroom_red',
  brown_mushroom_block: 'mushroom_block_skin_brown',
  red_mushroom_block: 'mushroom_block_skin_red',
  mushroom_stem: 'mushroom_block_skin_stem',
  dandelion: 'flower_dandelion',
  poppy: 'flower_rose',
  blue_orchid: 'flower_blue_orchid',
  allium: 'flower_allium',
  azure_bluet: 'flower_houstonia',
  oxeye_daisy: 'flower_oxeye_daisy',
  jack_o_lantern: 'pumpkin_face_on',
  hay_block: 'hay_block_side',
  fire: 'fire_0 fire_layer_0',
  workbench_side: 'crafting_table_side',
  furnace_front: 'furnace_front_off',
  cauldron: 'cauldron_side',
  composter: 'composter_side',
  rail: 'rail_normal',
  cobweb: 'web',
}

for (const wood of WOODS) {
  const old = wood === 'dark_oak' ? 'big_oak' : wood
  const door = wood === 'oak' ? 'wood' : wood
  OTHER_NAMES[`${wood}_log`] = `log_${old}`
  OTHER_NAMES[`${wood}_log_top`] = `log_${old}_top`
  OTHER_NAMES[`${wood}_planks`] = `planks_${old}`
  OTHER_NAMES[`${wood}_leaves`] = `leaves_${old}`
  OTHER_NAMES[`${wood}_door_top`] = `door_${door}_upper`
  OTHER_NAMES[`${wood}_door_bottom`] = `door_${door}_lower`
}

for (const dye of DYES) {
  const old = dye === 'light_gray' ? 'silver' : dye
  OTHER_NAMES[`${dye}_wool`] = `wool_colored_${old}`
  OTHER_NAMES[`${dye}_concrete`] = `concrete_${old}`
  OTHER_NAMES[`${dye}_terracotta`] = `hardened_clay_stained_${old}`
  OTHER_NAMES[`${dye}_stained_glass`] = `glass_${old}`
  OTHER_NAMES[`${dye}_stained_glass_pane`] = `${dye}_stained_glass glass_${old}`
  OTHER_NAMES[`${dye}_tulip`] = `flower_tulip_${dye}`
}

export function packNamesOf(texture: string): string[] {
  if (UNLIKE.has(texture)) return []
  const [, crop, stage] = /^(\w+)_stage(\d)$/.exec(texture) ?? []
  if (!crop) return [texture, ...(OTHER_NAMES[texture]?.split(' ') ?? [])]
  // The game has eight pictures of wheat to our four.
  const number = crop === 'wheat' ? Number(stage) * 2 + 1 : stage
  return [`${crop}_stage${number}`, `${crop}_stage_${number}`]
}
