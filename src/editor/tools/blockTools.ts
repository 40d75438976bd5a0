import { blockType } from '../../core/blocks/registry.ts'
import { Form } from '../../core/blocks/types.ts'
import { copyClip } from '../../core/edit/clips.ts'
import { breakBlock, placeBlock } from '../../core/edit/place.ts'
import type { WorldReader } from '../../engine/worldReader.ts'
import { takeBlock } from '../hotbar.ts'
import { doorHint } from '../walk/doors.ts'
import { blockInReach, draftOf, editBlocks } from './editBlocks.ts'
import { blockSketch, type Ghost, type Sketch, type Tone } from './sketch.ts'
import { type Aim, type Tool, type ToolContext, type ToolFactory } from './tool.ts'

/** The block under the pointer, with the face that it points at lit. */
export function outlineOf(reader: WorldReader, { ray, block }: Aim, tone: Tone): Sketch {
  if (!block) return []
  const { boxes } = reader.registry.info(reader.blockAt(...block.at)).shape
  return boxes.length > 0 ? blockSketch(block.at, boxes, ray.origin, tone, block.face) : []
}

/** Places, breaks or picks one block. */
export function applyTool(context: ToolContext, tool: 'place' | 'break' | 'pick', aim: Aim): void {
  const { store, reader } = context
  const { registry } = reader
  const { block, cut } = store.getState()
  const hit = blockInReach(context, aim)
  if (!hit) return
  const target = draftOf(context).infoAt(hit.at)
  if (tool === 'pick') {
    takeBlock(store, blockType(target.name)?.category === undefined ? target.text : target.name)
  } else if (tool === 'break') {
    const dry = target.shape.form === Form.Water
    editBlocks(context, { label: `Break ${target.type.label}`, dry }, (draft) => breakBlock(draft, hit.at))
  } else {
    const label = `Place ${registry.info(registry.id(block)).type.label}`
    // Joints and bends that were chosen by hand stay.
    const fit = /[[,](shape|north|east|south|west)=/.test(block) ? 'none' : 'all'
    editBlocks(context, { label, fit }, (draft) => placeBlock(draft, block, aim.ray, hit, cut))
  }
}

/** The Place tool. A block that takes its way from the click is shown as it would stand. */
export function placeTool(context: ToolContext): Tool {
  let last: { key: string; ghost: Ghost } | undefined

  function ghostOf({ ray, block: hit }: Aim): Sketch {
    const { block, cut } = context.store.getState()
    const draft = draftOf(context)
    if (!hit || (Object.keys(draft.infoOf(block).properties).length === 0 && block !== 'minecraft:torch'))
      return []
    try {
      placeBlock(draft, block, ray, hit, cut)
    } catch (error) {
      return [{ kind: 'label', at: hit.at, text: (error as Error).message, tone: 'remove' }]
    }
    const { bounds } = draft
    if (!bounds) return []
    const clip = copyClip(draft, bounds)
    const key = JSON.stringify([bounds, clip.palette])
    if (last?.key !== key) last = { key, ghost: { kind: 'ghost', clip, low: bounds.low, tone: 'add' } }
    return [last.ghost]
  }

  return {
    preview: (aim) =>
      aim.reversed
        ? outlineOf(context.reader, aim, 'remove')
        : [...outlineOf(context.reader, aim, 'add'), ...ghostOf(aim)],
    press: (aim) => applyTool(context, aim.reversed ? 'break' : 'place', aim),
  }
}

export const lookTool: ToolFactory = ({ reader }) => ({
  preview: (aim) => [...outlineOf(reader, aim, 'plain'), ...doorHint(reader, aim, 'Click')],
})

export const breakTool: ToolFactory = (context) => ({
  preview: (aim) => outlineOf(context.reader, aim, 'remove'),
  press: (aim) => applyTool(context, 'break', aim),
})

export const pickTool: ToolFactory = (context) => ({
  preview: (aim) => outlineOf(context.reader, aim, 'paint'),
  press: (aim) => applyTool(context, 'pick', aim),
})
