import type { ToolFactory } from '../tools/tool.ts'
import { brushTool } from './brushTool.ts'
import { fillTool } from './fillTool.ts'
import { selectTool } from './selectTool.ts'
import { shapeTool } from './shapeTool.ts'
import { stampTool } from './stampTool.ts'
import type { BuildToolName } from './state.ts'

export const BUILD_TOOLS: Readonly<Record<BuildToolName, ToolFactory>> = {
  shape: shapeTool,
  brush: brushTool,
  fill: fillTool,
  select: selectTool,
  stamp: stampTool,
}
