import { Flag, Mountain, Pin, Route, SprayCan, Waves } from 'lucide-react'
import type { TerrainToolName } from '../../editor/terrain/state.ts'
import type { ToolInfo } from '../tools/toolInfo.ts'
import {
  PaintOptions,
  PinsOptions,
  RiverOptions,
  RoadOptions,
  SculptOptions,
  SpawnOptions,
} from './options.tsx'

export const TERRAIN_TOOL_INFO: Readonly<Record<TerrainToolName, ToolInfo>> = {
  sculpt: {
    label: 'Sculpt',
    icon: Mountain,
    key: 'T',
    uses: [
      ['Drag', 'shape the land'],
      ['Ctrl-drag', 'do the opposite'],
    ],
    Options: SculptOptions,
  },
  paint: {
    label: 'Paint',
    icon: SprayCan,
    key: 'Y',
    uses: [
      ['Drag', 'paint the land'],
      ['Ctrl-drag', 'erase'],
    ],
    Options: PaintOptions,
  },
  road: {
    label: 'Road',
    icon: Route,
    key: 'O',
    uses: [
      ['Click twice', 'lay a road'],
      ['Ctrl-click', 'remove one'],
    ],
    Options: RoadOptions,
  },
  river: {
    label: 'River',
    icon: Waves,
    key: 'U',
    uses: [
      ['Drag', 'draw a river'],
      ['Ctrl-click', 'remove one'],
    ],
    Options: RiverOptions,
  },
  spawn: {
    label: 'Spawn',
    icon: Flag,
    key: 'K',
    uses: [['Click', 'place the spawn']],
    Options: SpawnOptions,
  },
  pins: {
    label: 'Pins',
    icon: Pin,
    key: 'Z',
    uses: [
      ['Click', 'release a pin'],
      ['Ctrl-click', 'pin a build again'],
    ],
    Options: PinsOptions,
  },
}
