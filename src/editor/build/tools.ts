import type { ToolFactory } from '../tools/tool.ts'
import type { BuildToolName } from './state.ts'

export const BUILD_TOOLS: Readonly<Record<BuildToolName, ToolFactory>> = {
  shape: () => ({}),
  brush: () => ({}),
  fill: () => ({}),
  select: () => ({}),
  stamp: () => ({}),
}
