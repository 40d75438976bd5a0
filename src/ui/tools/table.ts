import { Box, Hammer, MapPinHouse, Orbit, Pipette, Scan } from 'lucide-react'
import type { ToolName } from '../../editor/store.ts'
import { BUILD_TOOL_INFO } from '../build/tools.ts'
import { TERRAIN_TOOL_INFO } from '../terrain/tools.ts'
import { VillageOptions } from '../villages/VillageOptions.tsx'
import { WALK_TOOL_INFO } from '../walk/tool.ts'
import type { ToolInfo } from './toolInfo.ts'

export const TOOLS: Readonly<Record<ToolName, ToolInfo>> = {
  look: { label: 'Look', icon: Orbit, key: 'V', uses: [['Drag', 'look around']], palette: true },
  walk: WALK_TOOL_INFO,
  place: { label: 'Place', icon: Box, key: 'P', uses: [['Click', 'place a block']], palette: true },
  break: { label: 'Break', icon: Hammer, key: 'X', uses: [['Click', 'break a block']], palette: true },
  pick: { label: 'Pick', icon: Pipette, key: 'I', uses: [['Click', 'take a block in hand']], palette: true },
  village: {
    label: 'Village',
    icon: MapPinHouse,
    key: 'J',
    uses: [['Click', 'add a village']],
    Options: VillageOptions,
  },
  // The export dialog takes it up, so it is in no group.
  area: {
    label: 'Area',
    icon: Scan,
    key: 'Mod+E',
    uses: [['Drag', 'mark the area to export']],
    palette: true,
  },
  ...BUILD_TOOL_INFO,
  ...TERRAIN_TOOL_INFO,
}

/** For moving and single blocks, for building, and for the land. */
export const TOOL_GROUPS: readonly (readonly ToolName[])[] = [
  ['look', 'walk', 'place', 'break', 'pick'],
  ['shape', 'brush', 'fill', 'select', 'stamp', 'pins'],
  ['sculpt', 'paint', 'road', 'river', 'village', 'spawn'],
]

export const CAMERA_USES: ToolInfo['uses'] = [
  ['Right-drag', 'orbit'],
  ['Shift-drag', 'pan'],
  ['Wheel', 'zoom'],
  ['WASD Q E', 'fly'],
]
