import { Box, Hammer, MapPinHouse, Orbit, Pipette, type LucideIcon } from 'lucide-react'
import type { ToolName } from '../editor/store.ts'

interface ToolInfo {
  readonly label: string
  readonly icon: LucideIcon
  /** Digits, because the letters under the left hand fly the camera. */
  readonly key: string
  /** What the left button does with it. */
  readonly use: readonly [gesture: string, effect: string]
}

export const TOOLS: Readonly<Record<ToolName, ToolInfo>> = {
  look: { label: 'Look', icon: Orbit, key: '1', use: ['Drag', 'look around'] },
  place: { label: 'Place', icon: Box, key: '2', use: ['Click', 'place a block'] },
  break: { label: 'Break', icon: Hammer, key: '3', use: ['Click', 'break a block'] },
  pick: { label: 'Pick', icon: Pipette, key: '4', use: ['Click', 'take a block in hand'] },
  village: { label: 'Village', icon: MapPinHouse, key: '5', use: ['Click', 'add a village'] },
}

export const TOOL_NAMES = Object.keys(TOOLS) as ToolName[]
