// `npm run reference` makes this file from the schema.

/** A recipe with every setting. Choices and curves are typed loosely, so that an imported .json file fits. */
export interface WholeRecipe {
  kind: string
  /** The version of the file format. Keep it in a recipe that you store. */
  format: number
  /** Any text. Each gives another world from the same settings. */
  seed: string
  /** The shape of the land. */
  terrain: {
    /** A picture of your own as the ground: the lighter, the higher. */
    heightmap: {
      /** Off shows the generated land again. */
      enabled: boolean
      /** The hash of its pixels, or nothing if there is no heightmap. */
      image: string
      /** The name of the file that it came from. */
      file: string
      /** Replacing blends from the generated ground to its own. Adding piles it on top, and black adds nothing. Values: `replace`, `add`. */
      mode: string
      /** At 1 the heightmap counts in full. Less blends the generated land in. Values: 0 to 1. */
      strength: number
      /** The ground’s surface where the picture is black. Values: -64 to 320 y. */
      low: number
      /** The ground’s surface where the picture is white. Values: -64 to 320 y. */
      high: number
      /** Counts its darkest pixel as black and its lightest as white. */
      stretch: boolean
      /** The scale: how many blocks one pixel covers. Values: 0.01 to 128 blocks. */
      scale: number
      /** Moves it east and west. Values: -1000000 to 1000000 blocks, whole. */
      x: number
      /** Moves it south and north. Values: -1000000 to 1000000 blocks, whole. */
      z: number
      /** What lies beyond the picture. Values: `land`, `sea`. */
      around: string
      /** How far beyond the picture its ground fades out. Values: 0 to 2000 blocks, whole. */
      edge: number
    }
    /** The height from which all else rises and falls. Values: -40 to 200 blocks, whole. */
    groundLevel: number
    /** Layers of noise, summed and laid over the landforms. */
    octaves: {
      /** Adds this layer to the ground. */
      enabled: boolean
      /** How wide its bumps are: one over the frequency. Values: 2 to 4000 blocks, whole. */
      scale: number
      /** How far it lifts and lowers the ground: the amplitude. Values: 0 to 128 blocks. */
      amplitude: number
    }[]
    /** Fades the octaves on coasts and plains, and boosts them on peaks. Values: 0 to 1. */
    smoothing: number
    /** Where the land and the sea are. */
    continents: {
      /** Off leaves a level plain at the ground level. */
      enabled: boolean
      /** Small values make islands. Values: 300 to 20000 blocks, whole. */
      size: number
      /** More land and less sea. Values: 0 to 1. */
      landShare: number
      /** How ragged the coast is. Values: 0 to 1. */
      coastRoughness: number
      /** Bends and swirls coasts, ranges and regions. Values: 0 to 1. */
      warp: number
      /** The height of deep sea, shelf, coast and interior. Rivers run down this slope. Values: points `[distance inland -1 to 1, blocks above ground level -100 to 120]`. */
      profile: number[][]
    }
    /** Long ridged ranges. */
    mountains: {
      /** How far the highest peaks rise above the land around. Values: 0 to 250 blocks, whole. */
      height: number
      /** How much of the land the ranges take. Values: 0 to 1. */
      coverage: number
      /** The distance from one range to the next. Values: 400 to 12000 blocks, whole. */
      spacing: number
      /** The distance from one ridge to the next. Values: 120 to 2000 blocks, whole. */
      peakWidth: number
      /** How deeply rain has furrowed mountains and deep valleys. Values: 0 to 1. */
      erosion: number
      /** The shape of a mountain. A sagging curve gives sharp peaks, a bulging one domes. Values: points `[foot to summit 0 to 1, share of peak height 0 to 1]`. */
      profile: number[][]
    }
    /** The land between the ranges. */
    hills: {
      /** How far hills rise above their valleys. Values: 0 to 150 blocks, whole. */
      height: number
      /** The distance from one hill to the next. Values: 60 to 2000 blocks, whole. */
      width: number
      /** How far plains, hills and plateaus stretch. Values: 200 to 8000 blocks, whole. */
      regionSize: number
      /** Where the curve is low the land is a plain, and where it is high, hill country. Values: points `[region -1 to 1, share of hill height 0 to 1]`. */
      profile: number[][]
    }
    /** Flat-topped uplands, which rivers cut into canyons. */
    plateaus: {
      /** How far a plateau stands above the land around. Values: 0 to 160 blocks, whole. */
      height: number
      /** How much of the land the plateaus take. Values: 0 to 1. */
      coverage: number
      /** The shape of the edge. Steep parts of the curve are cliffs. Values: points `[foot to rim 0 to 1, share of plateau height 0 to 1]`. */
      profile: number[][]
      /** Cuts plateaus and high mountains into ledges and cliffs. Values: 0 to 1. */
      terraces: number
      /** The rise from one ledge to the next. Values: 3 to 60 blocks, whole. */
      terraceHeight: number
      /** How much of each cliff is undercut. Values: 0 to 1. */
      overhangs: number
    }
    /** What steep ground is covered with. */
    slopes: {
      /** Steeper ground loses its soil. Values: 0.2 to 20 rise per block. */
      rockSlope: number
      /** Loose stone on slopes that are nearly steep enough to be bare. Values: 0 to 1. */
      scree: number
      /** The layer between the top block and the rock. Values: 1 to 12 blocks, whole. */
      soilDepth: number
    }
    /** Where the world ends. */
    bounds: {
      /** An island has open sea all round it. A square has nothing beyond its edge. Values: `endless`, `island`, `square`. */
      shape: string
      /** The size of the island or the square, from side to side. Values: 16 to 20000 blocks, whole. */
      size: number
    }
  }
  /** The sea, rivers and lakes. */
  water: {
    /** The sea fills every open place below this height. Values: -58 to 280, whole. */
    level: number
    /** How far the beach reaches above the sea. Values: 0 to 12 blocks, whole. */
    beachHeight: number
    /** Sinks wet, low coasts into pools and islets. Values: 0 to 1. */
    marshes: number
    /** Rain runs downhill, gathers and carves valleys. */
    rivers: {
      /** Off removes rivers, lakes and their valleys. */
      enabled: boolean
      /** How many of the valleys carry water. Values: 0 to 1. */
      density: number
      /** The width of a great river. Streams are narrower. Values: 4 to 48 blocks, whole. */
      width: number
      /** The depth of a great river. Lakes are twice as deep. Values: 1 to 16 blocks, whole. */
      depth: number
      /** How much rivers wind. Values: 0 to 1. */
      meander: number
      /** From the bank to the top of the slope. Small values cut gorges. Values: 16 to 220 blocks, whole. */
      valleyWidth: number
      /** How deeply branches without water furrow the hills. Values: 0 to 1. */
      dryValleys: number
      /** How often a steep stretch drops all at once. Values: 0 to 1. */
      waterfalls: number
      /** How often a river widens into a lake. Values: 0 to 1. */
      lakes: number
      /** The most that a lake measures across. Values: 20 to 190 blocks, whole. */
      lakeWidth: number
    }
  }
  /** Climate, and the kinds of country that it makes. */
  biomes: {
    /** Where one band of climate ends and the next begins. */
    thresholds: {
      /** Below this temperature snow lies and water freezes. Values: 0 to 1. */
      cold: number
      /** The temperature at which taiga gives way to broadleaf country. Values: 0 to 1. */
      mild: number
      /** The temperature at which savanna begins. Values: 0 to 1. */
      warm: number
      /** The temperature at which desert and jungle begin. Values: 0 to 1. */
      hot: number
      /** Below this humidity lie open plains and badlands. Values: 0 to 1. */
      dry: number
      /** The humidity at which thick forest begins. Values: 0 to 1. */
      moist: number
      /** The humidity at which swamps and dark forest begin. Values: 0 to 1. */
      wet: number
    }
    /** Temperature and humidity, each from 0 to 1. */
    climate: {
      /** The average at the water level. Values: 0 to 1. */
      temperature: number
      /** The average over the whole world. Values: 0 to 1. */
      humidity: number
      /** How far the climate strays from its averages. Values: 0 to 1. */
      variety: number
      /** How far one climate stretches. Values: 60 to 12000 blocks, whole. */
      size: number
      /** How much colder it is 100 blocks up. Values: 0 to 1. */
      cooling: number
      /** How much neighbouring biomes interlock. Values: 0 to 1. */
      raggedness: number
      /** Its height above the water level. Values: 0 to 60 blocks, whole. */
      lowlandHeight: number
      /** Its height above the water level. Values: 0 to 250 blocks, whole. */
      uplandHeight: number
      /** Their height above the water level. Values: 0 to 250 blocks, whole. */
      peakHeight: number
    }
    /** Where two claim the same climate the later wins. A gap goes to the nearest. */
    list: {
      /** Shown under the viewport. */
      name: string
      /** The heights at which it lies. Any land fills what the other zones leave. Values: `sea`, `shore`, `lowland`, `land`, `upland`, `peaks`. */
      zone: string
      /** The coldest band that it takes. Values: `frozen`, `cold`, `mild`, `warm`, `hot`. */
      coldest: string
      /** The hottest band that it takes. Values: `frozen`, `cold`, `mild`, `warm`, `hot`. */
      hottest: string
      /** The driest band that it takes. Values: `arid`, `dry`, `moist`, `wet`. */
      driest: string
      /** The wettest band that it takes. Values: `arid`, `dry`, `moist`, `wet`. */
      wettest: string
      /** The top block of dry ground. Values: `grass_block`, `snow_block`, `podzol`, `moss_block`, `dirt`, `coarse_dirt`, `mud`, `clay`, `sand`, `red_sand`, `gravel`, `stone`, `sandstone`, `terracotta`, `packed_ice`. */
      top: string
      /** A second top block, in patches. Values: `grass_block`, `snow_block`, `podzol`, `moss_block`, `dirt`, `coarse_dirt`, `mud`, `clay`, `sand`, `red_sand`, `gravel`, `stone`, `sandstone`, `terracotta`, `packed_ice`. */
      patch: string
      /** How much of the ground the patches take. Values: 0 to 1. */
      patchShare: number
      /** The blocks under the top one. Values: `grass_block`, `snow_block`, `podzol`, `moss_block`, `dirt`, `coarse_dirt`, `mud`, `clay`, `sand`, `red_sand`, `gravel`, `stone`, `sandstone`, `terracotta`, `packed_ice`. */
      soil: string
      /** The ground at and under the waterline. Values: `grass_block`, `snow_block`, `podzol`, `moss_block`, `dirt`, `coarse_dirt`, `mud`, `clay`, `sand`, `red_sand`, `gravel`, `stone`, `sandstone`, `terracotta`, `packed_ice`. */
      bed: string
      /** What its cliffs are made of. Values: `stone`, `sandstone`, `terracotta`. */
      rock: string
      /** Their colour. It blends into the next biome. Values: `fresh`, `deep`, `lush`, `lime`, `pine`, `frost`, `olive`, `straw`, `ochre`. */
      green: string
      /** Its main kind of tree. Values: `none`, `oak`, `birch`, `spruce`, `pine`, `jungle`, `acacia`, `dark_oak`, `willow`, `palm`, `cherry`, `bush`. */
      tree: string
      /** A kind that grows among the first. Values: `none`, `oak`, `birch`, `spruce`, `pine`, `jungle`, `acacia`, `dark_oak`, `willow`, `palm`, `cherry`, `bush`. */
      secondTree: string
      /** How many of the trees are of the second kind. Values: 0 to 1. */
      secondShare: number
      /** From open country to closed forest. Values: 0 to 1. */
      treeDensity: number
      /** What grows between the trees. Values: `none`, `grass`, `ferns`, `flowers`, `dead_bushes`, `cactus`, `reeds`, `boulders`, `mushrooms`, `lily_pads`. */
      cover: string
      /** What grows here and there. Values: `none`, `grass`, `ferns`, `flowers`, `dead_bushes`, `cactus`, `reeds`, `boulders`, `mushrooms`, `lily_pads`. */
      secondCover: string
      /** How thickly the ground is covered. Values: 0 to 1. */
      coverDensity: number
      /** How people build here. Values: `timber`, `sandstone`, `snow`, `stilts`, `savanna`, `none`. */
      villageStyle: string
      /** The Minecraft biome that it becomes. Values: `ocean`, `warm_ocean`, `cold_ocean`, `frozen_ocean`, `beach`, `snowy_beach`, `stony_shore`, `plains`, `sunflower_plains`, `snowy_plains`, `ice_spikes`, `desert`, `savanna`, `badlands`, `wooded_badlands`, `forest`, `flower_forest`, `birch_forest`, `dark_forest`, `cherry_grove`, `jungle`, `sparse_jungle`, `swamp`, `mangrove_swamp`, `taiga`, `old_growth_pine_taiga`, `snowy_taiga`, `meadow`, `grove`, `windswept_hills`, `snowy_slopes`, `jagged_peaks`, `frozen_peaks`, `stony_peaks`, `mushroom_fields`. */
      exportAs: string
    }[]
  }
  /** Caverns, tunnels, ravines and ores. */
  caves: {
    /** Off leaves the rock whole: no caves, ravines or ores. */
    enabled: boolean
    /** How much of the deep rock is hollowed into halls. Values: 0 to 1. */
    caverns: number
    /** How wide a large hall is. Values: 24 to 160 blocks. */
    cavernSize: number
    /** How wide the winding tunnels are. 0 leaves them out. Values: 0 to 12 blocks. */
    tunnelWidth: number
    /** How far apart the tunnels run. Values: 48 to 240 blocks. */
    tunnelSpacing: number
    /** How often a cave opens to the surface. Values: 0 to 1. */
    entrances: number
    /** Caves are filled with lava below this height. Values: -64 to 0, whole. */
    lavaLevel: number
    /** Long, narrow, deep cuts that are open to the sky. */
    ravines: {
      /** How often a ravine splits the land. Values: 0 to 1. */
      amount: number
      /** How far a large ravine runs. Values: 40 to 400 blocks. */
      length: number
      /** From rim to rim, at the widest. Values: 3 to 24 blocks. */
      width: number
      /** From the rim down to the floor, at the deepest. Values: 8 to 120 blocks. */
      depth: number
    }
    /** What a miner finds in the rock. */
    minerals: {
      /** Coal and copper lie high; gold, redstone and diamond lie deep. 1 suits survival play. Values: 0 to 4. */
      ores: number
      /** Patches of granite, diorite, andesite, tuff, dirt and gravel in the stone. Values: 0 to 1. */
      pockets: number
    }
  }
  /** Forests and ground cover. Each biome names its own kinds. */
  trees: {
    /** Off leaves the land bare: no trees and no ground cover. */
    enabled: boolean
    /** 1 is each biome's own density. Above that, woods spread over open land too. Values: 0 to 4. */
    density: number
    /** From saplings to giants. Warm, wet places grow the largest. Values: 0 to 1. */
    size: number
    /** How often a tree towers over its neighbours. Values: 0 to 1. */
    oldGrowth: number
    /** 0 spreads trees evenly; 1 gathers them into groves with open ground between. Values: 0 to 1. */
    clearings: number
    /** How wide groves and clearings are. Values: 24 to 600 blocks. */
    groveSize: number
    /** Trees shrink and thin out towards this height, and none grows above it. Values: 0 to 280 blocks. */
    treeLine: number
    /** How strongly cold and drought thin and stunt the trees. Values: 0 to 1. */
    climate: number
    /** Grass, ferns, flowers and the like. 1 is each biome's own amount. Values: 0 to 3. */
    cover: number
  }
  /** Where people settle, and how they build. */
  villages: {
    /** Builds villages and their roads. */
    enabled: boolean
    /** At 1, a village is tried every 384 blocks. At 0, only those that you place or lock remain. Values: 0 to 1. */
    frequency: number
    /** How far a typical village spreads from its square, where the ground allows. Values: 28 to 80 blocks, whole. */
    size: number
    /** The steepest ground to build on, as rise per block from the square. Values: 0 to 0.6. */
    slopeTolerance: number
    /** From scattered cottages to houses side by side. Values: 0 to 1. */
    density: number
    /** The width of streets and country roads. Values: 1 to 5 blocks, whole. */
    roadWidth: number
    /** At 1 a village stands on one flat plane. At 0 each house has a terrace that follows the hill. Values: 0 to 1. */
    levelling: number
    /** How levelled ground meets the land around it. Values: `mixed`, `blended`, `walls`. */
    edges: string
    /** How much of the edge of a village is farmed. Values: 0 to 1. */
    farmland: number
    /** Lights the square and the streets. */
    lamps: boolean
    /** Links neighbouring villages by road. */
    countryRoads: boolean
  }
  /** How the world is shown. None of it changes a block. */
  view: {
    /** Moves the sun. It rises at 6 and sets at 18. Values: 0 to 24 hours. */
    timeOfDay: number
    /** How quickly distant land fades into the sky. Values: 0 to 1. */
    haze: number
    /** Hills, trees and houses cast shadows. */
    shadows: boolean
    /** Shows each block in one colour, without its texture. */
    flatColours: boolean
  }
}
