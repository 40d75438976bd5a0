// Made by scripts/gameBlocks.ts from minecraft-data (PrismarineJS, MIT licence).

/** The blocks of Minecraft 1.21.1: the values of each property, the default first, and the blocks that have them. */
export const GAME_BLOCKS: readonly (readonly [properties: string, names: string])[] = [
  [
    '',
    'air stone granite polished_granite diorite polished_diorite andesite polished_andesite dirt coarse_dirt cobblestone oak_planks spruce_planks birch_planks jungle_planks acacia_planks cherry_planks dark_oak_planks mangrove_planks bamboo_planks bamboo_mosaic bedrock sand red_sand gravel gold_ore deepslate_gold_ore iron_ore deepslate_iron_ore coal_ore deepslate_coal_ore nether_gold_ore sponge wet_sponge glass lapis_ore deepslate_lapis_ore lapis_block sandstone chiseled_sandstone cut_sandstone cobweb short_grass fern dead_bush seagrass white_wool orange_wool magenta_wool light_blue_wool yellow_wool lime_wool pink_wool gray_wool light_gray_wool cyan_wool purple_wool blue_wool brown_wool green_wool red_wool black_wool dandelion torchflower poppy blue_orchid allium azure_bluet red_tulip orange_tulip white_tulip pink_tulip oxeye_daisy cornflower wither_rose lily_of_the_valley brown_mushroom red_mushroom gold_block iron_block bricks bookshelf mossy_cobblestone obsidian torch soul_fire spawner diamond_ore deepslate_diamond_ore diamond_block crafting_table ice snow_block clay netherrack soul_sand soul_soil soul_torch glowstone white_stained_glass orange_stained_glass magenta_stained_glass light_blue_stained_glass yellow_stained_glass lime_stained_glass pink_stained_glass gray_stained_glass light_gray_stained_glass cyan_stained_glass purple_stained_glass blue_stained_glass brown_stained_glass green_stained_glass red_stained_glass black_stained_glass stone_bricks mossy_stone_bricks cracked_stone_bricks chiseled_stone_bricks packed_mud mud_bricks infested_stone infested_cobblestone infested_stone_bricks infested_mossy_stone_bricks infested_cracked_stone_bricks infested_chiseled_stone_bricks pumpkin melon lily_pad nether_bricks enchanting_table cauldron lava_cauldron end_portal end_stone dragon_egg emerald_ore deepslate_emerald_ore emerald_block beacon flower_pot potted_torchflower potted_oak_sapling potted_spruce_sapling potted_birch_sapling potted_jungle_sapling potted_acacia_sapling potted_cherry_sapling potted_dark_oak_sapling potted_mangrove_propagule potted_fern potted_dandelion potted_poppy potted_blue_orchid potted_allium potted_azure_bluet potted_red_tulip potted_orange_tulip potted_white_tulip potted_pink_tulip potted_oxeye_daisy potted_cornflower potted_lily_of_the_valley potted_wither_rose potted_red_mushroom potted_brown_mushroom potted_dead_bush potted_cactus redstone_block nether_quartz_ore quartz_block chiseled_quartz_block white_terracotta orange_terracotta magenta_terracotta light_blue_terracotta yellow_terracotta lime_terracotta pink_terracotta gray_terracotta light_gray_terracotta cyan_terracotta purple_terracotta blue_terracotta brown_terracotta green_terracotta red_terracotta black_terracotta slime_block prismarine prismarine_bricks dark_prismarine sea_lantern white_carpet orange_carpet magenta_carpet light_blue_carpet yellow_carpet lime_carpet pink_carpet gray_carpet light_gray_carpet cyan_carpet purple_carpet blue_carpet brown_carpet green_carpet red_carpet black_carpet terracotta coal_block packed_ice red_sandstone chiseled_red_sandstone cut_red_sandstone smooth_stone smooth_sandstone smooth_quartz smooth_red_sandstone purpur_block end_stone_bricks dirt_path end_gateway magma_block nether_wart_block red_nether_bricks structure_void white_concrete orange_concrete magenta_concrete light_blue_concrete yellow_concrete lime_concrete pink_concrete gray_concrete light_gray_concrete cyan_concrete purple_concrete blue_concrete brown_concrete green_concrete red_concrete black_concrete white_concrete_powder orange_concrete_powder magenta_concrete_powder light_blue_concrete_powder yellow_concrete_powder lime_concrete_powder pink_concrete_powder gray_concrete_powder light_gray_concrete_powder cyan_concrete_powder purple_concrete_powder blue_concrete_powder brown_concrete_powder green_concrete_powder red_concrete_powder black_concrete_powder kelp_plant dried_kelp_block dead_tube_coral_block dead_brain_coral_block dead_bubble_coral_block dead_fire_coral_block dead_horn_coral_block tube_coral_block brain_coral_block bubble_coral_block fire_coral_block horn_coral_block blue_ice bamboo_sapling potted_bamboo void_air cave_air cartography_table fletching_table smithing_table warped_nylium warped_fungus warped_wart_block warped_roots nether_sprouts crimson_nylium crimson_fungus shroomlight weeping_vines_plant twisting_vines_plant crimson_roots crimson_planks warped_planks honey_block honeycomb_block netherite_block ancient_debris crying_obsidian potted_crimson_fungus potted_warped_fungus potted_crimson_roots potted_warped_roots lodestone blackstone polished_blackstone polished_blackstone_bricks cracked_polished_blackstone_bricks chiseled_polished_blackstone gilded_blackstone chiseled_nether_bricks cracked_nether_bricks quartz_bricks amethyst_block budding_amethyst tuff polished_tuff chiseled_tuff tuff_bricks chiseled_tuff_bricks calcite tinted_glass powder_snow sculk copper_block exposed_copper weathered_copper oxidized_copper copper_ore deepslate_copper_ore oxidized_cut_copper weathered_cut_copper exposed_cut_copper cut_copper oxidized_chiseled_copper weathered_chiseled_copper exposed_chiseled_copper chiseled_copper waxed_oxidized_chiseled_copper waxed_weathered_chiseled_copper waxed_exposed_chiseled_copper waxed_chiseled_copper waxed_copper_block waxed_weathered_copper waxed_exposed_copper waxed_oxidized_copper waxed_oxidized_cut_copper waxed_weathered_cut_copper waxed_exposed_cut_copper waxed_cut_copper dripstone_block spore_blossom azalea flowering_azalea moss_carpet moss_block rooted_dirt mud cobbled_deepslate polished_deepslate deepslate_tiles deepslate_bricks chiseled_deepslate cracked_deepslate_bricks cracked_deepslate_tiles smooth_basalt raw_iron_block raw_copper_block raw_gold_block potted_azalea_bush potted_flowering_azalea_bush frogspawn reinforced_deepslate',
  ],
  ['snowy=false|true', 'grass_block podzol mycelium'],
  [
    'stage=0|1',
    'oak_sapling spruce_sapling birch_sapling jungle_sapling acacia_sapling cherry_sapling dark_oak_sapling',
  ],
  ['age=0|1|2|3|4 hanging=false|true stage=0|1 waterlogged=false|true', 'mangrove_propagule'],
  ['level=0|1|2|3|4|5|6|7|8|9|10|11|12|13|14|15', 'water lava'],
  ['dusted=0|1|2|3', 'suspicious_sand suspicious_gravel'],
  [
    'axis=y|x|z',
    'oak_log spruce_log birch_log jungle_log acacia_log cherry_log dark_oak_log mangrove_log muddy_mangrove_roots bamboo_block stripped_spruce_log stripped_birch_log stripped_jungle_log stripped_acacia_log stripped_cherry_log stripped_dark_oak_log stripped_oak_log stripped_mangrove_log stripped_bamboo_block oak_wood spruce_wood birch_wood jungle_wood acacia_wood cherry_wood dark_oak_wood mangrove_wood stripped_oak_wood stripped_spruce_wood stripped_birch_wood stripped_jungle_wood stripped_acacia_wood stripped_cherry_wood stripped_dark_oak_wood stripped_mangrove_wood basalt polished_basalt quartz_pillar hay_block purpur_pillar bone_block warped_stem stripped_warped_stem warped_hyphae stripped_warped_hyphae crimson_stem stripped_crimson_stem crimson_hyphae stripped_crimson_hyphae deepslate infested_deepslate ochre_froglight verdant_froglight pearlescent_froglight',
  ],
  [
    'waterlogged=false|true',
    'mangrove_roots barrier copper_grate exposed_copper_grate weathered_copper_grate oxidized_copper_grate waxed_copper_grate waxed_exposed_copper_grate waxed_weathered_copper_grate waxed_oxidized_copper_grate hanging_roots heavy_core',
  ],
  [
    'distance=7|1|2|3|4|5|6 persistent=false|true waterlogged=false|true',
    'oak_leaves spruce_leaves birch_leaves jungle_leaves acacia_leaves cherry_leaves dark_oak_leaves mangrove_leaves azalea_leaves flowering_azalea_leaves',
  ],
  ['facing=north|east|south|west|up|down triggered=false|true', 'dispenser dropper'],
  [
    'instrument=harp|basedrum|snare|hat|bass|flute|bell|guitar|chime|xylophone|iron_xylophone|cow_bell|didgeridoo|bit|banjo|pling|zombie|skeleton|creeper|dragon|wither_skeleton|piglin|custom_head note=0|1|2|3|4|5|6|7|8|9|10|11|12|13|14|15|16|17|18|19|20|21|22|23|24 powered=false|true',
    'note_block',
  ],
  [
    'facing=north|south|west|east occupied=false|true part=foot|head',
    'white_bed orange_bed magenta_bed light_blue_bed yellow_bed lime_bed pink_bed gray_bed light_gray_bed cyan_bed purple_bed blue_bed brown_bed green_bed red_bed black_bed',
  ],
  [
    'powered=false|true shape=north_south|east_west|ascending_east|ascending_west|ascending_north|ascending_south waterlogged=false|true',
    'powered_rail detector_rail activator_rail',
  ],
  ['extended=false|true facing=north|east|south|west|up|down', 'sticky_piston piston'],
  ['half=lower|upper', 'tall_seagrass sunflower lilac rose_bush peony tall_grass large_fern pitcher_plant'],
  ['facing=north|east|south|west|up|down short=false|true type=normal|sticky', 'piston_head'],
  ['facing=north|east|south|west|up|down type=normal|sticky', 'moving_piston'],
  ['unstable=false|true', 'tnt'],
  [
    'facing=north|south|west|east slot_0_occupied=false|true slot_1_occupied=false|true slot_2_occupied=false|true slot_3_occupied=false|true slot_4_occupied=false|true slot_5_occupied=false|true',
    'chiseled_bookshelf',
  ],
  [
    'facing=north|south|west|east',
    'wall_torch soul_wall_torch carved_pumpkin jack_o_lantern attached_pumpkin_stem attached_melon_stem anvil chipped_anvil damaged_anvil white_wall_banner orange_wall_banner magenta_wall_banner light_blue_wall_banner yellow_wall_banner lime_wall_banner pink_wall_banner gray_wall_banner light_gray_wall_banner cyan_wall_banner purple_wall_banner blue_wall_banner brown_wall_banner green_wall_banner red_wall_banner black_wall_banner white_glazed_terracotta orange_glazed_terracotta magenta_glazed_terracotta light_blue_glazed_terracotta yellow_glazed_terracotta lime_glazed_terracotta pink_glazed_terracotta gray_glazed_terracotta light_gray_glazed_terracotta cyan_glazed_terracotta purple_glazed_terracotta blue_glazed_terracotta brown_glazed_terracotta green_glazed_terracotta red_glazed_terracotta black_glazed_terracotta loom stonecutter',
  ],
  [
    'age=0|1|2|3|4|5|6|7|8|9|10|11|12|13|14|15 east=false|true north=false|true south=false|true up=false|true west=false|true',
    'fire',
  ],
  [
    'facing=north|south|west|east half=bottom|top shape=straight|inner_left|inner_right|outer_left|outer_right waterlogged=false|true',
    'oak_stairs cobblestone_stairs brick_stairs stone_brick_stairs mud_brick_stairs nether_brick_stairs sandstone_stairs spruce_stairs birch_stairs jungle_stairs quartz_stairs acacia_stairs cherry_stairs dark_oak_stairs mangrove_stairs bamboo_stairs bamboo_mosaic_stairs prismarine_stairs prismarine_brick_stairs dark_prismarine_stairs red_sandstone_stairs purpur_stairs polished_granite_stairs smooth_red_sandstone_stairs mossy_stone_brick_stairs polished_diorite_stairs mossy_cobblestone_stairs end_stone_brick_stairs stone_stairs smooth_sandstone_stairs smooth_quartz_stairs granite_stairs andesite_stairs red_nether_brick_stairs polished_andesite_stairs diorite_stairs crimson_stairs warped_stairs blackstone_stairs polished_blackstone_brick_stairs polished_blackstone_stairs tuff_stairs polished_tuff_stairs tuff_brick_stairs oxidized_cut_copper_stairs weathered_cut_copper_stairs exposed_cut_copper_stairs cut_copper_stairs waxed_oxidized_cut_copper_stairs waxed_weathered_cut_copper_stairs waxed_exposed_cut_copper_stairs waxed_cut_copper_stairs cobbled_deepslate_stairs polished_deepslate_stairs deepslate_tile_stairs deepslate_brick_stairs',
  ],
  ['facing=north|south|west|east type=single|left|right waterlogged=false|true', 'chest trapped_chest'],
  [
    'east=none|up|side north=none|up|side power=0|1|2|3|4|5|6|7|8|9|10|11|12|13|14|15 south=none|up|side west=none|up|side',
    'redstone_wire',
  ],
  ['age=0|1|2|3|4|5|6|7', 'wheat pumpkin_stem melon_stem carrots potatoes'],
  ['moisture=0|1|2|3|4|5|6|7', 'farmland'],
  ['facing=north|south|west|east lit=false|true', 'furnace smoker blast_furnace'],
  [
    'rotation=0|1|2|3|4|5|6|7|8|9|10|11|12|13|14|15 waterlogged=false|true',
    'oak_sign spruce_sign birch_sign acacia_sign cherry_sign jungle_sign dark_oak_sign mangrove_sign bamboo_sign crimson_sign warped_sign',
  ],
  [
    'facing=north|south|west|east half=lower|upper hinge=left|right open=false|true powered=false|true',
    'oak_door iron_door spruce_door birch_door jungle_door acacia_door cherry_door dark_oak_door mangrove_door bamboo_door crimson_door warped_door copper_door exposed_copper_door oxidized_copper_door weathered_copper_door waxed_copper_door waxed_exposed_copper_door waxed_oxidized_copper_door waxed_weathered_copper_door',
  ],
  [
    'facing=north|south|west|east waterlogged=false|true',
    'ladder oak_wall_sign spruce_wall_sign birch_wall_sign acacia_wall_sign cherry_wall_sign jungle_wall_sign dark_oak_wall_sign mangrove_wall_sign bamboo_wall_sign oak_wall_hanging_sign spruce_wall_hanging_sign birch_wall_hanging_sign acacia_wall_hanging_sign cherry_wall_hanging_sign jungle_wall_hanging_sign dark_oak_wall_hanging_sign mangrove_wall_hanging_sign crimson_wall_hanging_sign warped_wall_hanging_sign bamboo_wall_hanging_sign ender_chest crimson_wall_sign warped_wall_sign big_dripleaf_stem',
  ],
  [
    'shape=north_south|east_west|ascending_east|ascending_west|ascending_north|ascending_south|south_east|south_west|north_west|north_east waterlogged=false|true',
    'rail',
  ],
  [
    'attached=false|true rotation=0|1|2|3|4|5|6|7|8|9|10|11|12|13|14|15 waterlogged=false|true',
    'oak_hanging_sign spruce_hanging_sign birch_hanging_sign acacia_hanging_sign cherry_hanging_sign jungle_hanging_sign dark_oak_hanging_sign crimson_hanging_sign warped_hanging_sign mangrove_hanging_sign bamboo_hanging_sign',
  ],
  [
    'face=wall|floor|ceiling facing=north|south|west|east powered=false|true',
    'lever stone_button oak_button spruce_button birch_button jungle_button acacia_button cherry_button dark_oak_button mangrove_button bamboo_button crimson_button warped_button polished_blackstone_button',
  ],
  [
    'powered=false|true',
    'stone_pressure_plate oak_pressure_plate spruce_pressure_plate birch_pressure_plate jungle_pressure_plate acacia_pressure_plate cherry_pressure_plate dark_oak_pressure_plate mangrove_pressure_plate bamboo_pressure_plate crimson_pressure_plate warped_pressure_plate polished_blackstone_pressure_plate',
  ],
  [
    'lit=false|true',
    'redstone_ore deepslate_redstone_ore redstone_lamp candle_cake white_candle_cake orange_candle_cake magenta_candle_cake light_blue_candle_cake yellow_candle_cake lime_candle_cake pink_candle_cake gray_candle_cake light_gray_candle_cake cyan_candle_cake purple_candle_cake blue_candle_cake brown_candle_cake green_candle_cake red_candle_cake black_candle_cake',
  ],
  ['lit=true|false', 'redstone_torch'],
  ['facing=north|south|west|east lit=true|false', 'redstone_wall_torch'],
  ['layers=1|2|3|4|5|6|7|8', 'snow'],
  ['age=0|1|2|3|4|5|6|7|8|9|10|11|12|13|14|15', 'cactus sugar_cane'],
  ['has_record=false|true', 'jukebox'],
  [
    'east=false|true north=false|true south=false|true waterlogged=false|true west=false|true',
    'oak_fence iron_bars glass_pane nether_brick_fence white_stained_glass_pane orange_stained_glass_pane magenta_stained_glass_pane light_blue_stained_glass_pane yellow_stained_glass_pane lime_stained_glass_pane pink_stained_glass_pane gray_stained_glass_pane light_gray_stained_glass_pane cyan_stained_glass_pane purple_stained_glass_pane blue_stained_glass_pane brown_stained_glass_pane green_stained_glass_pane red_stained_glass_pane black_stained_glass_pane spruce_fence birch_fence jungle_fence acacia_fence cherry_fence dark_oak_fence mangrove_fence bamboo_fence crimson_fence warped_fence',
  ],
  ['axis=x|z', 'nether_portal'],
  ['bites=0|1|2|3|4|5|6', 'cake'],
  ['delay=1|2|3|4 facing=north|south|west|east locked=false|true powered=false|true', 'repeater'],
  [
    'facing=north|south|west|east half=bottom|top open=false|true powered=false|true waterlogged=false|true',
    'oak_trapdoor spruce_trapdoor birch_trapdoor jungle_trapdoor acacia_trapdoor cherry_trapdoor dark_oak_trapdoor mangrove_trapdoor bamboo_trapdoor iron_trapdoor crimson_trapdoor warped_trapdoor copper_trapdoor exposed_copper_trapdoor oxidized_copper_trapdoor weathered_copper_trapdoor waxed_copper_trapdoor waxed_exposed_copper_trapdoor waxed_oxidized_copper_trapdoor waxed_weathered_copper_trapdoor',
  ],
  [
    'down=true|false east=true|false north=true|false south=true|false up=true|false west=true|false',
    'brown_mushroom_block red_mushroom_block mushroom_stem',
  ],
  ['axis=y|x|z waterlogged=false|true', 'chain'],
  ['east=false|true north=false|true south=false|true up=false|true west=false|true', 'vine'],
  [
    'down=false|true east=false|true north=false|true south=false|true up=false|true waterlogged=false|true west=false|true',
    'glow_lichen sculk_vein',
  ],
  [
    'facing=north|south|west|east in_wall=false|true open=false|true powered=false|true',
    'oak_fence_gate spruce_fence_gate birch_fence_gate jungle_fence_gate acacia_fence_gate cherry_fence_gate dark_oak_fence_gate mangrove_fence_gate bamboo_fence_gate crimson_fence_gate warped_fence_gate',
  ],
  ['age=0|1|2|3', 'nether_wart beetroots frosted_ice sweet_berry_bush'],
  ['has_bottle_0=false|true has_bottle_1=false|true has_bottle_2=false|true', 'brewing_stand'],
  ['level=1|2|3', 'water_cauldron powder_snow_cauldron'],
  ['eye=false|true facing=north|south|west|east', 'end_portal_frame'],
  ['age=0|1|2 facing=north|south|west|east', 'cocoa'],
  ['attached=false|true facing=north|south|west|east powered=false|true', 'tripwire_hook'],
  [
    'attached=false|true disarmed=false|true east=false|true north=false|true powered=false|true south=false|true west=false|true',
    'tripwire',
  ],
  [
    'conditional=false|true facing=north|east|south|west|up|down',
    'command_block repeating_command_block chain_command_block',
  ],
  [
    'east=none|low|tall north=none|low|tall south=none|low|tall up=true|false waterlogged=false|true west=none|low|tall',
    'cobblestone_wall mossy_cobblestone_wall brick_wall prismarine_wall red_sandstone_wall mossy_stone_brick_wall granite_wall stone_brick_wall mud_brick_wall nether_brick_wall andesite_wall red_nether_brick_wall sandstone_wall end_stone_brick_wall diorite_wall blackstone_wall polished_blackstone_brick_wall polished_blackstone_wall tuff_wall polished_tuff_wall tuff_brick_wall cobbled_deepslate_wall polished_deepslate_wall deepslate_tile_wall deepslate_brick_wall',
  ],
  [
    'powered=false|true rotation=0|1|2|3|4|5|6|7|8|9|10|11|12|13|14|15',
    'skeleton_skull wither_skeleton_skull zombie_head player_head creeper_head dragon_head piglin_head',
  ],
  [
    'facing=north|south|west|east powered=false|true',
    'skeleton_wall_skull wither_skeleton_wall_skull zombie_wall_head player_wall_head creeper_wall_head dragon_wall_head piglin_wall_head',
  ],
  [
    'power=0|1|2|3|4|5|6|7|8|9|10|11|12|13|14|15',
    'light_weighted_pressure_plate heavy_weighted_pressure_plate target',
  ],
  ['facing=north|south|west|east mode=compare|subtract powered=false|true', 'comparator'],
  ['inverted=false|true power=0|1|2|3|4|5|6|7|8|9|10|11|12|13|14|15', 'daylight_detector'],
  ['enabled=true|false facing=down|north|south|west|east', 'hopper'],
  ['level=15|0|1|2|3|4|5|6|7|8|9|10|11|12|13|14 waterlogged=false|true', 'light'],
  [
    'type=bottom|top|double waterlogged=false|true',
    'prismarine_slab prismarine_brick_slab dark_prismarine_slab oak_slab spruce_slab birch_slab jungle_slab acacia_slab cherry_slab dark_oak_slab mangrove_slab bamboo_slab bamboo_mosaic_slab stone_slab smooth_stone_slab sandstone_slab cut_sandstone_slab petrified_oak_slab cobblestone_slab brick_slab stone_brick_slab mud_brick_slab nether_brick_slab quartz_slab red_sandstone_slab cut_red_sandstone_slab purpur_slab polished_granite_slab smooth_red_sandstone_slab mossy_stone_brick_slab polished_diorite_slab mossy_cobblestone_slab end_stone_brick_slab smooth_sandstone_slab smooth_quartz_slab granite_slab andesite_slab red_nether_brick_slab polished_andesite_slab diorite_slab crimson_slab warped_slab blackstone_slab polished_blackstone_brick_slab polished_blackstone_slab tuff_slab polished_tuff_slab tuff_brick_slab oxidized_cut_copper_slab weathered_cut_copper_slab exposed_cut_copper_slab cut_copper_slab waxed_oxidized_cut_copper_slab waxed_weathered_cut_copper_slab waxed_exposed_cut_copper_slab waxed_cut_copper_slab cobbled_deepslate_slab polished_deepslate_slab deepslate_tile_slab deepslate_brick_slab',
  ],
  [
    'rotation=0|1|2|3|4|5|6|7|8|9|10|11|12|13|14|15',
    'white_banner orange_banner magenta_banner light_blue_banner yellow_banner lime_banner pink_banner gray_banner light_gray_banner cyan_banner purple_banner blue_banner brown_banner green_banner red_banner black_banner',
  ],
  [
    'facing=up|north|east|south|west|down',
    'end_rod shulker_box white_shulker_box orange_shulker_box magenta_shulker_box light_blue_shulker_box yellow_shulker_box lime_shulker_box pink_shulker_box gray_shulker_box light_gray_shulker_box cyan_shulker_box purple_shulker_box blue_shulker_box brown_shulker_box green_shulker_box red_shulker_box black_shulker_box',
  ],
  [
    'down=false|true east=false|true north=false|true south=false|true up=false|true west=false|true',
    'chorus_plant',
  ],
  ['age=0|1|2|3|4|5', 'chorus_flower'],
  ['age=0|1', 'torchflower_crop'],
  ['age=0|1|2|3|4 half=lower|upper', 'pitcher_crop'],
  ['facing=south|north|east|west|up|down powered=false|true', 'observer'],
  [
    'age=0|1|2|3|4|5|6|7|8|9|10|11|12|13|14|15|16|17|18|19|20|21|22|23|24|25',
    'kelp weeping_vines twisting_vines',
  ],
  ['eggs=1|2|3|4 hatch=0|1|2', 'turtle_egg'],
  ['hatch=0|1|2', 'sniffer_egg'],
  [
    'waterlogged=true|false',
    'dead_tube_coral dead_brain_coral dead_bubble_coral dead_fire_coral dead_horn_coral tube_coral brain_coral bubble_coral fire_coral horn_coral dead_tube_coral_fan dead_brain_coral_fan dead_bubble_coral_fan dead_fire_coral_fan dead_horn_coral_fan tube_coral_fan brain_coral_fan bubble_coral_fan fire_coral_fan horn_coral_fan conduit',
  ],
  [
    'facing=north|south|west|east waterlogged=true|false',
    'dead_tube_coral_wall_fan dead_brain_coral_wall_fan dead_bubble_coral_wall_fan dead_fire_coral_wall_fan dead_horn_coral_wall_fan tube_coral_wall_fan brain_coral_wall_fan bubble_coral_wall_fan fire_coral_wall_fan horn_coral_wall_fan',
  ],
  ['pickles=1|2|3|4 waterlogged=true|false', 'sea_pickle'],
  ['age=0|1 leaves=none|small|large stage=0|1', 'bamboo'],
  ['drag=true|false', 'bubble_column'],
  ['bottom=false|true distance=7|0|1|2|3|4|5|6 waterlogged=false|true', 'scaffolding'],
  ['facing=north|east|south|west|up|down open=false|true', 'barrel'],
  ['face=wall|floor|ceiling facing=north|south|west|east', 'grindstone'],
  ['facing=north|south|west|east has_book=false|true powered=false|true', 'lectern'],
  [
    'attachment=floor|ceiling|single_wall|double_wall facing=north|south|west|east powered=false|true',
    'bell',
  ],
  ['hanging=false|true waterlogged=false|true', 'lantern soul_lantern'],
  [
    'facing=north|south|west|east lit=true|false signal_fire=false|true waterlogged=false|true',
    'campfire soul_campfire',
  ],
  ['mode=load|save|corner|data', 'structure_block'],
  [
    'orientation=north_up|down_east|down_north|down_south|down_west|up_east|up_north|up_south|up_west|west_up|east_up|south_up',
    'jigsaw',
  ],
  ['level=0|1|2|3|4|5|6|7|8', 'composter'],
  ['facing=north|south|west|east honey_level=0|1|2|3|4|5', 'bee_nest beehive'],
  ['charges=0|1|2|3|4', 'respawn_anchor'],
  [
    'candles=1|2|3|4 lit=false|true waterlogged=false|true',
    'candle white_candle orange_candle magenta_candle light_blue_candle yellow_candle lime_candle pink_candle gray_candle light_gray_candle cyan_candle purple_candle blue_candle brown_candle green_candle red_candle black_candle',
  ],
  [
    'facing=up|north|east|south|west|down waterlogged=false|true',
    'amethyst_cluster large_amethyst_bud medium_amethyst_bud small_amethyst_bud',
  ],
  [
    'power=0|1|2|3|4|5|6|7|8|9|10|11|12|13|14|15 sculk_sensor_phase=inactive|active|cooldown waterlogged=false|true',
    'sculk_sensor',
  ],
  [
    'facing=north|south|west|east power=0|1|2|3|4|5|6|7|8|9|10|11|12|13|14|15 sculk_sensor_phase=inactive|active|cooldown waterlogged=false|true',
    'calibrated_sculk_sensor',
  ],
  ['bloom=false|true', 'sculk_catalyst'],
  ['can_summon=false|true shrieking=false|true waterlogged=false|true', 'sculk_shrieker'],
  [
    'lit=false|true powered=false|true',
    'copper_bulb exposed_copper_bulb weathered_copper_bulb oxidized_copper_bulb waxed_copper_bulb waxed_exposed_copper_bulb waxed_weathered_copper_bulb waxed_oxidized_copper_bulb',
  ],
  ['facing=up|north|east|south|west|down powered=false|true waterlogged=false|true', 'lightning_rod'],
  [
    'thickness=tip|tip_merge|frustum|middle|base vertical_direction=up|down waterlogged=false|true',
    'pointed_dripstone',
  ],
  [
    'age=0|1|2|3|4|5|6|7|8|9|10|11|12|13|14|15|16|17|18|19|20|21|22|23|24|25 berries=false|true',
    'cave_vines',
  ],
  ['berries=false|true', 'cave_vines_plant'],
  ['facing=north|south|west|east flower_amount=1|2|3|4', 'pink_petals'],
  ['facing=north|south|west|east tilt=none|unstable|partial|full waterlogged=false|true', 'big_dripleaf'],
  ['facing=north|south|west|east half=lower|upper waterlogged=false|true', 'small_dripleaf'],
  ['cracked=false|true facing=north|south|west|east waterlogged=false|true', 'decorated_pot'],
  [
    'crafting=false|true orientation=north_up|down_east|down_north|down_south|down_west|up_east|up_north|up_south|up_west|west_up|east_up|south_up triggered=false|true',
    'crafter',
  ],
  [
    'ominous=false|true trial_spawner_state=inactive|waiting_for_players|active|waiting_for_reward_ejection|ejecting_reward|cooldown',
    'trial_spawner',
  ],
  ['facing=north|south|west|east ominous=false|true vault_state=inactive|active|unlocking|ejecting', 'vault'],
]
