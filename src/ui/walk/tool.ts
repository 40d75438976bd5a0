import { Footprints } from 'lucide-react'
import type { ToolInfo } from '../tools/toolInfo.ts'

export const WALK_TOOL_INFO: ToolInfo = {
  label: 'Walk',
  icon: Footprints,
  key: 'N',
  uses: [
    ['WASD', 'walk'],
    ['Space', 'jump, swim or climb'],
    ['Shift', 'sprint'],
    ['Q', 'sneak or dive'],
    ['Click', 'break'],
    ['Right-click', 'place or open'],
    ['Middle-click', 'take in hand'],
    ['Wheel', 'choose a block'],
    ['Arrows', 'look around'],
    ['Esc', 'free the pointer, then leave'],
  ],
  palette: true,
}
