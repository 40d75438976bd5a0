import { Brush, Cuboid, PaintBucket, SquareDashed, Stamp } from 'lucide-react'
import type { BuildToolName } from '../../editor/build/state.ts'
import type { ToolInfo } from '../tools/toolInfo.ts'

export const BUILD_TOOL_INFO: Readonly<Record<BuildToolName, ToolInfo>> = {
  shape: { label: 'Shape', icon: Cuboid, key: 'L', uses: [['Drag', 'draw it out']], palette: true },
  brush: { label: 'Brush', icon: Brush, key: 'B', uses: [['Drag', 'brush']], palette: true },
  fill: { label: 'Fill', icon: PaintBucket, key: 'G', uses: [['Click', 'fill']], palette: true },
  select: { label: 'Select', icon: SquareDashed, key: 'M', uses: [['Drag', 'select']], palette: true },
  stamp: { label: 'Stamp', icon: Stamp, key: 'C', uses: [['Click', 'place it']] },
}
