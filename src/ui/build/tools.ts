import { Brush, Cuboid, PaintBucket, SquareDashed, Stamp } from 'lucide-react'
import type { BuildToolName } from '../../editor/build/state.ts'
import { showKeys } from '../actions/keys.ts'
import type { ToolInfo } from '../tools/toolInfo.ts'
import { BrushOptions, FillOptions, ShapeOptions } from './BlockToolOptions.tsx'
import { SelectOptions } from './SelectOptions.tsx'
import { StampOptions } from './StampOptions.tsx'

const ERASE = [showKeys('Mod'), 'erase'] as const

export const BUILD_TOOL_INFO: Readonly<Record<BuildToolName, ToolInfo>> = {
  shape: {
    label: 'Shape',
    icon: Cuboid,
    key: 'L',
    uses: [['Drag', 'draw a line, wall or box'], ERASE, ['[ ]', 'height']],
    Options: ShapeOptions,
    palette: true,
  },
  brush: {
    label: 'Brush',
    icon: Brush,
    key: 'B',
    uses: [['Drag', 'add, erase or paint blocks'], ERASE, ['[ ]', 'width']],
    Options: BrushOptions,
    palette: true,
  },
  fill: {
    label: 'Fill',
    icon: PaintBucket,
    key: 'G',
    uses: [['Click', 'flood fill'], ERASE, ['[ ]', 'reach']],
    Options: FillOptions,
    palette: true,
  },
  select: {
    label: 'Select',
    icon: SquareDashed,
    key: 'M',
    uses: [
      ['Drag', 'select a box, or pull a handle'],
      [showKeys('Mod'), 'extend'],
      ['Arrows', 'nudge'],
    ],
    Options: SelectOptions,
    palette: true,
  },
  stamp: {
    label: 'Stamp',
    icon: Stamp,
    key: 'C',
    uses: [
      ['Click', 'put a stamp down'],
      ['R', 'rotate'],
      ['PgUp PgDn', 'lift'],
    ],
    Options: StampOptions,
  },
}
