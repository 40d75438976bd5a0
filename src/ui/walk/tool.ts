import { Footprints } from 'lucide-react'
import type { ToolInfo } from '../tools/toolInfo.ts'

export const WALK_TOOL_INFO: ToolInfo = {
  label: 'Walk',
  icon: Footprints,
  key: 'N',
  uses: [['WASD', 'walk']],
  palette: true,
}
