import { blockId } from '../../blocks/registry.ts'
import { createRandom, featureSeed } from '../../math/hash.ts'
import { MIN_Y, WORLD_HEIGHT } from '../../voxels/coords.ts'
import { BEDROCK_LAYERS } from '../land/settings.ts'
import type { BiomeGround } from './settings.ts'

const BEDROCK = blockId('bedrock')
/** Beds rise and sink by up to this many blocks. */
const FOLDS = 8

/** A kind of rock: its main block, and the thinner beds that run through it. */
interface Series {
  readonly main: number
  readonly beds: readonly number[]
  /** The most main rock between two beds. */
  readonly gap: number
}

function series(main: string, gap: number, ...beds: string[]): Series {
  return { main: blockId(main), gap, beds: beds.map(blockId) }
}

const DEEP = series('deepslate', 40, 'tuff')
const BURIED = series('stone', 30, 'andesite', 'granite', 'diorite')
const EXPOSED: Readonly<Record<BiomeGround['rock'], Series>> = {
  stone: series('stone', 16, 'andesite', 'andesite', 'tuff'),
  sandstone: series('sandstone', 12, 'smooth_sandstone', 'smooth_sandstone', 'white_terracotta'),
  terracotta: series(
    'terracotta',
    4,
    'orange_terracotta',
    'orange_terracotta',
    'red_terracotta',
    'yellow_terracotta',
    'white_terracotta',
    'brown_terracotta',
  ),
}

/** From 0 up to 1 and back, once in each unit. */
function zigzag(phase: number): number {
  return 2 * Math.abs(phase - Math.round(phase))
}

/** How far the beds lie above their usual height here. */
export function foldAt(x: number, z: number): number {
  return Math.floor((zigzag(x * 0.0047 + z * 0.0019) + zigzag(z * 0.0037 - x * 0.0023)) * (FOLDS / 2 - 0.01))
}

/** The rock under one kind of country, from the bedrock up: deepslate below y = 0, stone, then its own kind. */
export class Strata {
  /** What most of a cliff is made of. */
  readonly main: number
  private readonly folded: Uint16Array[] = []
  private readonly columns = new Array<Uint16Array | undefined>(FOLDS * WORLD_HEIGHT).fill(undefined)

  constructor(seed: string, rock: BiomeGround['rock'], waterLevel: number) {
    this.main = EXPOSED[rock].main
    const layers = new Uint16Array(WORLD_HEIGHT + FOLDS)
    const random = createRandom(featureSeed(seed, 'strata'))
    const start = (y: number): number => y - MIN_Y + FOLDS
    const exposedFrom = Math.max(waterLevel - 12, -FOLDS)
    for (const [from, { main, beds, gap }] of [
      [0, DEEP],
      [start(-FOLDS), BURIED],
      [start(exposedFrom), EXPOSED[rock]],
    ] as const) {
      layers.fill(main, from)
      for (let y = from + 2; y < layers.length;) {
        y += Math.ceil(gap * (0.3 + random() * 0.7))
        const thickness = 1 + Math.floor(random() * 3)
        layers.fill(beds[Math.floor(random() * beds.length)], y, y + thickness)
        y += thickness
      }
    }
    for (let fold = 0; fold < FOLDS; fold++) {
      this.folded.push(
        layers.slice(FOLDS - fold, FOLDS - fold + WORLD_HEIGHT).fill(BEDROCK, 0, BEDROCK_LAYERS),
      )
    }
  }

  at(y: number, fold: number): number {
    return this.folded[fold][y - MIN_Y]
  }

  /** The blocks from the bottom of the world up to and including `top`, ready to be copied in one go. */
  column(top: number, fold: number): Uint16Array {
    return (this.columns[fold * WORLD_HEIGHT + top - MIN_Y] ??= this.folded[fold].subarray(
      0,
      top - MIN_Y + 1,
    ))
  }
}
