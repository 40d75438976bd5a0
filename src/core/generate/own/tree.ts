/** A stamp as a tree. */
import { AIR, type BlockInfo } from '../../blocks/registry.ts'
import { Form } from '../../blocks/types.ts'
import type { Clip } from '../../document/stamps.ts'
import type { ModelId } from '../../document/stampUse.ts'
import { perObject } from '../../math/memo.ts'
import type { Run } from '../plants/model.ts'
import { TreeModel } from '../plants/nursery.ts'
import { Part } from '../plants/sketch.ts'
import { blocksOf, cellAt, commonest, isGround, isSoft, trimmed } from './cells.ts'
import { modelIdOf, turnedBlocks } from './models.ts'

/** In blocks, from the foot of the trunk. */
const WIDEST_REACH = 20
export const TALLEST_TREE = 64
/** Ground that was copied with a tree may be this deep. */
const DEEPEST_GROUND = 32
const WIDEST_FOOT = 4

interface Stretch extends Omit<Run, 'parent' | 'joint' | 'part'> {
  readonly cell: number
}

const isLog = ({ name }: BlockInfo): boolean => /_(log|wood|stem|hyphae)$/.test(name)
const isLand = (block: BlockInfo): boolean =>
  isGround(block) || block.type.category === 'Rock' || block.name === 'minecraft:snow_block'
const isFoliage = (block: BlockInfo): boolean => block.shape.form === Form.Leaves || isSoft(block)

function tooLarge(measure: string): Error {
  return new Error(
    `It ${measure}. A tree may reach ${WIDEST_REACH} blocks from the foot of its trunk, and be ${TALLEST_TREE} tall.`,
  )
}

/** Each column's stretches of one block, without the ground and the grass that a tree of logs was copied with. */
function columnsOf(clip: Clip, blocks: readonly BlockInfo[]): Stretch[][] {
  const [width, height, depth] = clip.size
  const hasLogs = blocks.some(isLog)
  return Array.from({ length: width * depth }, (_, column) => {
    const [x, z] = [column % width, Math.floor(column / width)]
    let y = 0
    while (hasLogs && isLand(blocks[cellAt(clip, x, y, z)])) y++
    if (y > 0) while (cellAt(clip, x, y, z) !== 0 && isSoft(blocks[cellAt(clip, x, y, z)])) y++
    const stretches: Stretch[] = []
    for (; y < height; y++) {
      const cell = cellAt(clip, x, y, z)
      if (cell === 0) continue
      const bottom = y
      while (cellAt(clip, x, y + 1, z) === cell) y++
      stretches.push({ x, z, bottom, top: y, cell, crest: false })
    }
    return stretches.map((stretch, i) => ({ ...stretch, crest: i === stretches.length - 1 }))
  })
}

/** The middle one of the lowest logs, or else of the lowest solid blocks, or else of the lowest of any. */
function rootOf(stretches: readonly Stretch[], blocks: readonly BlockInfo[]): Stretch {
  const logs = stretches.filter(({ cell }) => isLog(blocks[cell]))
  const solid = stretches.filter(({ cell }) => !isFoliage(blocks[cell]))
  const trunk = [logs, solid, stretches].find(({ length }) => length > 0)
  if (!trunk) throw new Error('It holds only ground.')
  const lowest = trunk.reduce((least, { bottom }) => Math.min(least, bottom), Infinity)
  const foot = trunk.filter(({ bottom }) => bottom === lowest)
  const spread = (from: Stretch): number =>
    foot.reduce((sum, { x, z }) => sum + Math.abs(x - from.x) + Math.abs(z - from.z), 0)
  const spreads = foot.map(spread)
  return foot[spreads.indexOf(Math.min(...spreads))]
}

/** All that is joined to the root, if only at a corner, each run after the one that holds it. */
function runsFrom(clip: Clip, blocks: readonly BlockInfo[]): Run[] {
  const [width, , depth] = clip.size
  const columns = columnsOf(clip, blocks)
  const root = rootOf(columns.flat(), blocks)
  // A tree that is all of solid blocks, as one from MagicaVoxel is, has its crown where it widens.
  const hasFoliage = columns.some((column) => column.some(({ cell }) => isFoliage(blocks[cell])))
  const isCrown = ({ cell, bottom }: Stretch): boolean =>
    hasFoliage ? isFoliage(blocks[cell]) : bottom > root.bottom + 1
  const joined = new Map<Stretch, Run>()
  const join = (stretch: Stretch, parent: number, joint: number): void => {
    const { x, z, bottom, top, cell, crest } = stretch
    const crown = isCrown(stretch)
    joined.set(stretch, {
      x: x - root.x,
      z: z - root.z,
      bottom: bottom - root.bottom,
      top: top - root.bottom,
      part: crown ? Part.Leaves : Part.LogY,
      parent,
      crest,
      cell,
      // Wood that the hillside buries still holds what comes out of it.
      joint: crown ? joint - root.bottom : TALLEST_TREE,
    })
  }
  join(root, -1, root.top)
  for (const woodOnly of [true, false]) {
    let parent = 0
    for (const holder of joined.keys()) {
      for (let z = Math.max(holder.z - 1, 0); z <= Math.min(holder.z + 1, depth - 1); z++) {
        for (let x = Math.max(holder.x - 1, 0); x <= Math.min(holder.x + 1, width - 1); x++) {
          for (const stretch of columns[z * width + x]) {
            const touches = stretch.bottom <= holder.top + 1 && stretch.top >= holder.bottom - 1
            if (touches && !joined.has(stretch) && !(woodOnly && isCrown(stretch)))
              join(stretch, parent, Math.min(holder.top, stretch.top))
          }
        }
      }
      parent++
    }
  }
  return [...joined.values()]
}

/** The one individual of a stamp, with what the woods ask of any stock. */
export class OwnStock {
  readonly kind: ModelId
  /** As `turnedBlocks`, for the `cell` of each run. */
  readonly blocks: readonly Uint16Array[]
  /** What stands for its trunk and its crown from afar. */
  readonly logs: readonly number[]
  readonly leaves: readonly number[]
  /** How far from its root it touches the ground. */
  readonly foot: number
  private readonly only: TreeModel
  private readonly top: number
  private readonly shaded: number

  constructor(stamped: Clip) {
    const clip = trimmed(stamped)
    const [width, height, depth] = clip.size
    if (Math.max(width, depth) > 4 * WIDEST_REACH || height > TALLEST_TREE + DEEPEST_GROUND)
      throw tooLarge(`is ${clip.size.join(' × ')} blocks`)
    const blocks = blocksOf(stamped)
    const runs = runsFrom(clip, blocks)
    this.kind = modelIdOf(stamped)
    this.blocks = turnedBlocks(stamped)
    this.only = new TreeModel(runs)
    this.top = runs.reduce((top, run) => Math.max(top, run.top + 1), 0)
    if (this.only.reach > WIDEST_REACH) throw tooLarge(`reaches ${this.only.reach} blocks from its trunk`)
    if (this.top > TALLEST_TREE) throw tooLarge(`is ${this.top} blocks tall`)
    this.shaded = new Set(runs.map(({ x, z }) => z * 256 + x)).size
    const standing = runs.filter(({ part, bottom }) => part !== Part.Leaves && bottom === 0)
    const spread = standing.map(({ x, z }) => Math.max(Math.abs(x), Math.abs(z)))
    this.foot = Math.min(Math.max(1, ...spread), WIDEST_FOOT)
    const crown = runs.filter(({ part, cell }) => part === Part.Leaves && !isSoft(blocks[cell!]))
    const trunk = this.blocks[0][runs[0].cell!]
    const leaves = this.blocks[0][commonest(crown.map(({ cell }) => cell!))]
    this.logs = [trunk, trunk, trunk]
    this.leaves = [leaves === AIR ? trunk : leaves]
  }

  height(): number {
    return this.top
  }

  shade(): number {
    return this.shaded
  }

  model(): TreeModel {
    return this.only
  }

  indexOf(): number {
    return 0
  }

  modelAt(): TreeModel {
    return this.only
  }
}

/** Throws an Error that says why the clip cannot be a tree. */
export const ownStock = perObject((clip: Clip) => new OwnStock(clip))
