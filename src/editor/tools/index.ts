import { brushTool } from '../build/brushTool.ts'
import { fillTool } from '../build/fillTool.ts'
import { selectTool } from '../build/selectTool.ts'
import { shapeTool } from '../build/shapeTool.ts'
import { stampTool } from '../build/stampTool.ts'
import { areaTool } from '../export/area.ts'
import { paintTool, sculptTool } from '../terrain/brushTools.ts'
import { riverTool, roadTool } from '../terrain/lineTools.ts'
import { pinsTool, spawnTool } from '../terrain/clickTools.ts'
import { villageTool } from '../villages.ts'
import { breakTool, lookTool, pickTool, placeTool } from './blockTools.ts'
import type { ToolFactory } from './tool.ts'

/** A walker aims with the middle of the view, not with the pointer. */
const walkTool: ToolFactory = () => ({})

/** Every tool. The compiler asks for a row in `ui/tools/table.ts` for each. */
export const TOOL_FACTORIES = {
  look: lookTool,
  walk: walkTool,
  place: placeTool,
  break: breakTool,
  pick: pickTool,
  shape: shapeTool,
  brush: brushTool,
  fill: fillTool,
  select: selectTool,
  stamp: stampTool,
  pins: pinsTool,
  sculpt: sculptTool,
  paint: paintTool,
  road: roadTool,
  river: riverTool,
  village: villageTool,
  spawn: spawnTool,
  area: areaTool,
}

export type ToolName = keyof typeof TOOL_FACTORIES
