import { Flag, Mountain, Pin, Route, SprayCan, Waves } from 'lucide-react'
import type { TerrainToolName } from '../../editor/terrain/state.ts'
import type { ToolInfo } from '../tools/toolInfo.ts'

export const TERRAIN_TOOL_INFO: Readonly<Record<TerrainToolName, ToolInfo>> = {
  sculpt: { label: 'Sculpt', icon: Mountain, key: 'T', uses: [['Drag', 'shape the land']] },
  paint: { label: 'Paint', icon: SprayCan, key: 'Y', uses: [['Drag', 'paint the land']] },
  road: { label: 'Road', icon: Route, key: 'O', uses: [['Click twice', 'lay a road']] },
  river: { label: 'River', icon: Waves, key: 'U', uses: [['Drag', 'draw a river']] },
  spawn: { label: 'Spawn', icon: Flag, key: 'K', uses: [['Click', 'place the spawn']] },
  pins: { label: 'Pins', icon: Pin, key: 'Z', uses: [['Click', 'release a pin']] },
}
