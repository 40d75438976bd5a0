import type { ToolFactory } from '../tools/tool.ts'
import type { TerrainToolName } from './state.ts'

export const TERRAIN_TOOLS: Readonly<Record<TerrainToolName, ToolFactory>> = {
  sculpt: () => ({}),
  paint: () => ({}),
  road: () => ({}),
  river: () => ({}),
  spawn: () => ({}),
  pins: () => ({}),
}
