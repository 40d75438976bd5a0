import { BUILD_TOOLS } from '../build/tools.ts'
import { areaTool } from '../export/area.ts'
import type { ToolName } from '../store.ts'
import { TERRAIN_TOOLS } from '../terrain/tools.ts'
import { addVillageAt } from '../villages.ts'
import { doorHint } from '../walk/doors.ts'
import { applyTool, outlineOf, placeTool } from './blockTools.ts'
import type { Tone } from './sketch.ts'
import type { ToolFactory } from './tool.ts'

function clickTool(use: 'break' | 'pick', tone: Tone): ToolFactory {
  return (context) => ({
    preview: (aim) => outlineOf(context.reader, aim, tone),
    press: (aim) => applyTool(context, use, aim),
  })
}

export const TOOL_FACTORIES: Readonly<Record<ToolName, ToolFactory>> = {
  look: ({ reader }) => ({
    preview: (aim) => [...outlineOf(reader, aim, 'plain'), ...doorHint(reader, aim, 'Click')],
  }),
  // A walker aims with the middle of the view, not with the pointer.
  walk: () => ({}),
  place: placeTool,
  break: clickTool('break', 'remove'),
  pick: clickTool('pick', 'paint'),
  village: ({ store }) => ({
    press: ({ ground }) => ground && addVillageAt(store, ground.at[0], ground.at[2]),
  }),
  area: areaTool,
  ...BUILD_TOOLS,
  ...TERRAIN_TOOLS,
}
