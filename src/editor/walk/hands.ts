/** What a walker does to the blocks within reach. */
import { placeBlock } from '../../core/edit/place.ts'
import type { Vec3 } from '../../core/math/geometry.ts'
import { castRay, type Ray } from '../../core/voxels/ray.ts'
import { fits } from '../../core/walk/body.ts'
import { isLiquid, type Surroundings } from '../../core/walk/surroundings.ts'
import { takeBlock } from '../hotbar.ts'
import type { EditorStore } from '../store.ts'
import { applyTool } from '../tools/blockTools.ts'
import { draftOf } from '../tools/editBlocks.ts'
import type { Aim, ToolContext } from '../tools/tool.ts'

/** In blocks from the eye. */
const REACH = 5

/** A walker reaches through liquids. Unlike the pointer's, this ray is too short to ask for land that is not made. */
export function aimInReach(world: Surroundings, ray: Ray): Aim {
  const hit = castRay(ray, REACH, (x, y, z) => {
    const info = world.infoAt([x, y, z])
    return isLiquid(info) ? [] : info.shape.boxes
  })
  return { ray, block: hit && hit.distance <= REACH ? hit : undefined, ground: undefined, reversed: false }
}

function wouldBury(context: ToolContext, { bounds }: Surroundings, feet: Vec3, aim: Aim): boolean {
  const draft = draftOf(context)
  try {
    if (aim.block) placeBlock(draft, context.store.getState().block, aim.ray, aim.block)
  } catch {
    // The real attempt will say what is wrong.
    return false
  }
  return !fits({ bounds, infoAt: (at) => draft.infoAt(at) }, feet)
}

/** Places the block in hand, unless any of it would be where the walker is. */
export function placeBeside(context: ToolContext, world: Surroundings, feet: Vec3, aim: Aim): void {
  if (!wouldBury(context, world, feet, aim)) applyTool(context, 'place', aim)
}

/** Takes in hand the block some slots along the hotbar, going round at its ends. */
export function stepHotbar(store: EditorStore, slots: number): void {
  const { hotbar, block } = store.getState()
  takeBlock(store, hotbar.at((hotbar.indexOf(block) + slots) % hotbar.length)!)
}
