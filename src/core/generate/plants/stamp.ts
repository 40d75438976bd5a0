import { AIR, blockId, builtInBlock, FIRST_GUEST, MAX_STATES } from '../../blocks/registry.ts'
import { Form } from '../../blocks/types.ts'
import { MAX_Y, MIN_Y, WORLD_HEIGHT } from '../../voxels/coords.ts'
import type { Volume } from '../../voxels/volume.ts'
import { Claim, isWet, type Surface } from '../samples.ts'
import { UNEVEN, type Tree } from './forest.ts'
import { NURSERY } from './nursery.ts'
import { Part } from './sketch.ts'

const SNOW = blockId('snow')

/** Per block: what of a tree may take its place. */
const YIELDS = new Uint8Array(MAX_STATES)
const TO_WOOD = 1
const TO_ALL = 2
for (const { leaves } of Object.values(NURSERY)) for (const block of leaves) YIELDS[block] = TO_WOOD
YIELDS[AIR] = YIELDS[SNOW] = TO_ALL

const OUT_OF_REACH = 0x7fff

/** Per run of the tree in hand: the highest y that its column blocks, or `OUT_OF_REACH` if it was left out. */
let floors = new Int16Array(0)

/** How a tree is turned, as an index into `turnedBlocks`. */
function turnOf({ swapped, signX, signZ }: Tree): number {
  const quarters = swapped ? 2 + signX : 1 - signZ
  return 2 * quarters + +(swapped === (signX === signZ))
}

/** Draws the part of a tree that lies in the volume. `surface` covers the volume and its margin. */
export function stampTree(volume: Volume, surface: Surface, tree: Tree): void {
  const { model, swapped, signX, signZ, stock } = tree
  const { runs, reach } = model
  if (tree.x + reach < volume.x0 || tree.x - reach >= volume.x1) return
  if (tree.z + reach < volume.z0 || tree.z - reach >= volume.z1) return
  if (floors.length < runs.length) floors = new Int16Array(2 * runs.length)
  const own = 'blocks' in stock ? stock.blocks[turnOf(tree)] : undefined
  const { blocks, ceiling } = volume
  const { x0, z0, columns, rows } = surface.grid

  for (let i = 0; i < runs.length; i++) {
    const run = runs[i]
    const x = tree.x + signX * (swapped ? run.z : run.x)
    const z = tree.z + signZ * (swapped ? run.x : run.z)
    floors[i] = OUT_OF_REACH
    if (x < x0 || x >= x0 + columns || z < z0 || z >= z0 + rows) continue
    const floor = floorAt(surface, (z - z0) * columns + x - x0)
    if (i > 0 && tree.y + run.joint <= Math.max(floor, floors[run.parent])) continue
    floors[i] = floor
    if (x < volume.x0 || x >= volume.x1 || z < volume.z0 || z >= volume.z1) continue

    const standsOnGround = run.bottom === 0 && tree.y - floor <= UNEVEN + 1
    const bottom = standsOnGround ? floor + 1 : Math.max(tree.y + run.bottom, floor + 1)
    let top = Math.min(tree.y + run.top, MAX_Y - 1)
    const isLeaves = run.part === Part.Leaves
    const block = own
      ? own[run.cell!]
      : isLeaves
        ? tree.leaves
        : stock.logs[swapped ? Part.LogZ - run.part : run.part - Part.LogX]
    const least = isLeaves ? TO_ALL : TO_WOOD
    if (own && block >= FIRST_GUEST && builtInBlock(block).shape.form === Form.Leaves) YIELDS[block] = TO_WOOD
    const column = volume.column(x, z)
    const base = column * WORLD_HEIGHT - MIN_Y
    for (let at = base + bottom; at <= base + top; at++) if (YIELDS[blocks[at]] >= least) blocks[at] = block
    if (tree.snowy && run.crest && isLeaves && blocks[base + top + 1] === AIR) blocks[base + ++top] = SNOW
    if (top >= ceiling[column]) ceiling[column] = top + 1
  }
}

/** Crowns stop short of houses and roads, and stay a block clear of water. */
function floorAt(surface: Surface, at: number): number {
  if (surface.claim[at] === Claim.Built) return OUT_OF_REACH
  return isWet(surface, at) ? surface.water[at] : surface.height[at]
}
