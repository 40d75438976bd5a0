/** Finds what would go wrong once the game runs a world. */
import { MAX_STATES, type BlockInfo } from '../../core/blocks/registry.ts'
import { Form } from '../../core/blocks/types.ts'
import { placesOf } from '../../core/edit/halves.ts'
import { isHeld } from '../../core/edit/support.ts'
import { Trait, traitsOf } from '../../core/edit/traits.ts'
import { contains, FACE_NORMALS, grow, type Area, type Vec3 } from '../../core/math/geometry.ts'
import { GAME_VERSION, gameBlocks } from '../../core/minecraft/game.ts'
import { chunkKey, MIN_Y, WORLD_HEIGHT } from '../../core/voxels/coords.ts'
import { cutUp, PIECE_SIZE, roundedOut } from '../areas.ts'
import type { Job, Order } from '../format.ts'
import { spawnIn } from '../spawn.ts'
import type { World } from '../world.ts'
import type { MinecraftOptions } from './options.ts'
import { fillBeyondWorld, surroundOf } from './surround.ts'

const PROBLEMS = {
  'unsafe-spawn': {
    label: 'Unsafe spawn',
    outcome: 'Players will start on the nearest safe ground instead.',
  },
  'no-safe-ground': { label: 'No safe ground', outcome: 'Players will start in water or in mid-air.' },
  'unknown-block': {
    label: 'Unknown blocks',
    outcome: `Minecraft ${GAME_VERSION} turns them to air, unless a mod adds them.`,
  },
  'missing-half': {
    label: 'Half a door, bed or plant',
    outcome: 'It breaks when a block beside it changes.',
  },
  unheld: {
    label: 'Nothing holds it',
    outcome: 'Such plants and torches drop when a block beside them changes.',
  },
  hanging: { label: 'Hanging sand or gravel', outcome: 'It falls when a block beside it changes.' },
  loose: { label: 'Loose water or lava', outcome: 'It spreads when a block beside it changes.' },
  edge: { label: 'Water at the edge', outcome: 'It pours out of the area when a block beside it changes.' },
} as const

export type Problem = keyof typeof PROBLEMS

/** Blocks near each other that have one problem. */
export interface Finding {
  readonly problem: Problem
  readonly at: Vec3
  readonly blocks: number
}

/** Findings are gathered in squares of two to this power. */
const GATHERING = 5
/** Marks beside those of `Trait`. */
const SOURCE = 64
const UNKNOWN = 128
const WATCHED = Trait.Falls | Trait.Leans | Trait.Halved | SOURCE | UNKNOWN
const SPILLS = FACE_NORMALS.filter(([, up]) => up <= 0)

function isFluid({ name }: BlockInfo): boolean {
  return name === 'minecraft:water' || name === 'minecraft:lava'
}

/** By id: what to look at, and whether a fluid would flow into it. */
function tablesOf(world: World): { marks: Uint8Array; open: Uint8Array } {
  const { registry } = world
  const traits = traitsOf(registry)
  const marks = new Uint8Array(MAX_STATES)
  const open = new Uint8Array(MAX_STATES)
  for (const id of registry.met) {
    const info = registry.info(id)
    const source = isFluid(info) && info.properties.level === '0'
    marks[id] =
      traits[id] | (source ? SOURCE : 0) | (gameBlocks().has(world.gameState(id).name) ? 0 : UNKNOWN)
    const washedAway =
      info.type.replaceable || (info.shape.form === Form.Cross && !/cane|kelp|seagrass/.test(info.name))
    open[id] = Number(washedAway === true && !isFluid(info) && info.properties.waterlogged !== 'true')
  }
  return { marks, open }
}

function checkPiece(piece: Area, { area, options }: Order<MinecraftOptions>, world: World): Finding[] {
  const written = roundedOut(area)
  const surround = surroundOf(world.document.recipe, options)
  const volume = world.blocks(grow(piece, 1))
  fillBeyondWorld(volume, world.surface(volume).height, surround)
  const { marks, open } = tablesOf(world)
  const blocks = { infoAt: (at: Vec3): BlockInfo => world.registry.info(volume.get(...at)) }

  function spill(x: number, y: number, z: number): Problem | undefined {
    for (const way of SPILLS) {
      if (!contains(written, x + way[0], z + way[2])) {
        if (y >= surround.top) return 'edge'
      } else if (open[volume.get(x + way[0], y + way[1], z + way[2])]) return 'loose'
    }
    return undefined
  }

  function problemAt(x: number, y: number, z: number, mark: number): Problem | undefined {
    if (mark & SOURCE) return spill(x, y, z)
    if (mark & UNKNOWN) return 'unknown-block'
    if (mark & Trait.Falls) return marks[volume.get(x, y - 1, z)] & Trait.GivesWay ? 'hanging' : undefined
    const at: Vec3 = [x, y, z]
    if (mark & Trait.Halved && placesOf(blocks, at).length === 1) return 'missing-half'
    return isHeld(blocks, at, blocks.infoAt(at)) ? undefined : 'unheld'
  }

  const found = new Map<string, Finding>()
  for (let z = piece.z0; z < piece.z1; z++) {
    for (let x = piece.x0; x < piece.x1; x++) {
      const column = volume.column(x, z)
      const base = column * WORLD_HEIGHT - MIN_Y
      for (let y = volume.ceiling[column] - 1; y >= MIN_Y; y--) {
        const mark = marks[volume.blocks[base + y]] & WATCHED
        const problem = mark === 0 ? undefined : problemAt(x, y, z, mark)
        if (!problem) continue
        const key = problem + chunkKey(x >> GATHERING, z >> GATHERING)
        const { at, blocks: count } = found.get(key) ?? { at: [x, y, z] as Vec3, blocks: 0 }
        found.set(key, { problem, at, blocks: count + 1 })
      }
    }
  }
  return [...found.values()]
}

/** Gives its findings as they come. */
export const CHECK: Job<MinecraftOptions, Finding[], Finding[]> = {
  pieces({ area }, world) {
    const pieces = cutUp(roundedOut(area), PIECE_SIZE)
    // Nearly all faults are in hand work, so that comes first.
    const edited = new Set(pieces.filter((piece) => world.editsIn(piece).length > 0))
    return [...edited, ...pieces.filter((piece) => !edited.has(piece))]
  },
  make: checkPiece,
  async *assemble(parts, { area }, world) {
    const { at, safe, refused } = spawnIn(world, area)
    if (!safe || refused)
      yield [{ problem: safe ? 'unsafe-spawn' : 'no-safe-ground', at: refused ?? at, blocks: 1 }]
    for await (const { part } of parts) if (part.length > 0) yield part
  },
}

export interface ProblemSummary {
  readonly problem: Problem
  readonly label: string
  readonly outcome: string
  readonly blocks: number
  readonly places: readonly Vec3[]
}

/** The gravest first. */
export function byProblem(findings: readonly Finding[]): ProblemSummary[] {
  return (Object.keys(PROBLEMS) as Problem[]).flatMap((problem) => {
    const own = findings.filter((finding) => finding.problem === problem)
    const blocks = own.reduce((sum, finding) => sum + finding.blocks, 0)
    return blocks > 0 ? [{ problem, ...PROBLEMS[problem], blocks, places: own.map(({ at }) => at) }] : []
  })
}
