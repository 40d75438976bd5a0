import { gzipSync } from 'fflate'
import { Float32, Int32, Int8, type CompoundTag } from 'nbtify'
import type { Vec3 } from '../../core/math/geometry.ts'
import { DATA_VERSION, GAME_VERSION } from '../../core/minecraft/game.ts'
import { writeNbt } from '../../core/minecraft/writeNbt.ts'
import type { Order } from '../format.ts'
import { GAME_MODES, type MinecraftOptions } from './options.ts'
import type { Surround } from './surround.ts'

const ANVIL = 19133
const NORMAL_DIFFICULTY = 2
const MORNING = 1000n
const DAY_MS = 86_400_000

function noiseDimension(name: string, settings: string, source: CompoundTag): CompoundTag {
  const generator = { type: 'minecraft:noise', settings: `minecraft:${settings}`, biome_source: source }
  return { [`minecraft:${name}`]: { type: `minecraft:${name}`, generator } }
}

function dimensions({ biome, layers }: Surround): CompoundTag {
  const settings = {
    biome,
    features: false,
    lakes: false,
    structure_overrides: [],
    layers: layers.map(({ block, height }) => ({ block, height: new Int32(height) })),
  }
  return {
    'minecraft:overworld': { type: 'minecraft:overworld', generator: { type: 'minecraft:flat', settings } },
    ...noiseDimension('the_nether', 'nether', { type: 'minecraft:multi_noise', preset: 'minecraft:nether' }),
    ...noiseDimension('the_end', 'end', { type: 'minecraft:the_end' }),
  }
}

/** `seed` shapes only the Nether and the End. */
export async function levelDat(
  { name, options }: Order<MinecraftOptions>,
  [x, y, z]: Vec3,
  surround: Surround,
  seed: number,
): Promise<Uint8Array> {
  const version = new Int32(DATA_VERSION)
  const Data = {
    DataVersion: version,
    version: new Int32(ANVIL),
    Version: { Id: version, Name: GAME_VERSION, Series: 'main', Snapshot: false },
    LevelName: name,
    // The game lists worlds by this. Whole days keep the shards of one export alike.
    LastPlayed: BigInt(Date.now() - (Date.now() % DAY_MS)),
    GameType: new Int32(Object.keys(GAME_MODES).indexOf(options.gameMode)),
    Difficulty: new Int8(NORMAL_DIFFICULTY),
    hardcore: false,
    allowCommands: true,
    initialized: true,
    Time: 0n,
    DayTime: MORNING,
    SpawnX: new Int32(x),
    SpawnY: new Int32(y),
    SpawnZ: new Int32(z),
    SpawnAngle: new Float32(0),
    GameRules: { spawnRadius: '0' },
    DataPacks: { Enabled: ['vanilla'], Disabled: [] },
    // Structures are on for the sake of the Nether's fortresses. The flat world round ours lists none.
    WorldGenSettings: {
      seed: BigInt(seed),
      generate_features: true,
      bonus_chest: false,
      dimensions: dimensions(surround),
    },
  }
  return gzipSync(await writeNbt({ Data }), { mtime: 0 })
}
