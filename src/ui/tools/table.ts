/** The one table of tools. Their buttons, menu items, shortcuts and help are made from it, in its order. */
import {
  Box,
  Brush,
  Cuboid,
  Flag,
  Footprints,
  Hammer,
  MapPinHouse,
  Mountain,
  Orbit,
  PaintBucket,
  Pin,
  Pipette,
  Route,
  Scan,
  SprayCan,
  SquareDashed,
  Stamp,
  Waves,
  type LucideIcon,
} from 'lucide-react'
import type { ComponentType } from 'react'
import type { EditorState } from '../../editor/store.ts'
import type { ToolName } from '../../editor/tools/index.ts'
import { showKeys } from '../actions/keys.ts'
import { BrushOptions, FillOptions, ShapeOptions } from '../build/BlockToolOptions.tsx'
import { SelectOptions } from '../build/SelectOptions.tsx'
import { StampOptions } from '../build/StampOptions.tsx'
import {
  PaintOptions,
  PinsOptions,
  RiverOptions,
  RoadOptions,
  SculptOptions,
  SpawnOptions,
} from '../terrain/options.tsx'
import { VillageOptions } from '../villages/VillageOptions.tsx'

const GROUPS = ['blocks', 'building', 'land'] as const
const MOD = showKeys('Mod')

interface ToolInfo {
  readonly label: string
  readonly icon: LucideIcon
  /** Never a digit, which is the hotbar's, or a key that flies the camera. */
  readonly key: string
  /** Its row of buttons. Without one, it has no button, menu item or shortcut. */
  readonly group?: (typeof GROUPS)[number]
  /** What the mouse and the keys do with it, the main use first. */
  readonly uses: readonly (readonly [gesture: string, effect: string])[]
  /** Its settings, shown under the tools. */
  readonly Options?: ComponentType
  /** The block palette is shown with it. */
  readonly palette?: boolean
}

export const TOOLS: Readonly<Record<ToolName, ToolInfo>> = {
  look: {
    label: 'Look',
    icon: Orbit,
    key: 'V',
    group: 'blocks',
    uses: [['Drag', 'look around']],
    palette: true,
  },
  walk: {
    label: 'Walk',
    icon: Footprints,
    key: 'N',
    group: 'blocks',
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
  },
  place: {
    label: 'Place',
    icon: Box,
    key: 'P',
    group: 'blocks',
    uses: [['Click', 'place a block']],
    palette: true,
  },
  break: {
    label: 'Break',
    icon: Hammer,
    key: 'X',
    group: 'blocks',
    uses: [['Click', 'break a block']],
    palette: true,
  },
  pick: {
    label: 'Pick',
    icon: Pipette,
    key: 'I',
    group: 'blocks',
    uses: [['Click', 'take a block in hand']],
    palette: true,
  },
  shape: {
    label: 'Shape',
    icon: Cuboid,
    key: 'L',
    group: 'building',
    uses: [
      ['Drag', 'draw a line, wall or box'],
      [MOD, 'erase'],
      ['[ ]', 'height'],
    ],
    Options: ShapeOptions,
    palette: true,
  },
  brush: {
    label: 'Brush',
    icon: Brush,
    key: 'B',
    group: 'building',
    uses: [
      ['Drag', 'add, erase or paint blocks'],
      [MOD, 'erase'],
      ['[ ]', 'width'],
    ],
    Options: BrushOptions,
    palette: true,
  },
  fill: {
    label: 'Fill',
    icon: PaintBucket,
    key: 'G',
    group: 'building',
    uses: [
      ['Click', 'flood fill'],
      [MOD, 'erase'],
      ['[ ]', 'reach'],
    ],
    Options: FillOptions,
    palette: true,
  },
  select: {
    label: 'Select',
    icon: SquareDashed,
    key: 'M',
    group: 'building',
    uses: [
      ['Drag', 'select a box, or pull a handle'],
      [MOD, 'extend'],
      ['Arrows', 'nudge'],
    ],
    Options: SelectOptions,
    palette: true,
  },
  stamp: {
    label: 'Stamp',
    icon: Stamp,
    key: 'C',
    group: 'building',
    uses: [
      ['Click', 'put a stamp down'],
      ['R', 'rotate'],
      ['PgUp PgDn', 'lift'],
    ],
    Options: StampOptions,
  },
  pins: {
    label: 'Pins',
    icon: Pin,
    key: 'Z',
    group: 'building',
    uses: [
      ['Click', 'release a pin'],
      [`${MOD}-click`, 'pin a build again'],
    ],
    Options: PinsOptions,
  },
  sculpt: {
    label: 'Sculpt',
    icon: Mountain,
    key: 'T',
    group: 'land',
    uses: [
      ['Drag', 'shape the land'],
      [`${MOD}-drag`, 'do the opposite'],
    ],
    Options: SculptOptions,
  },
  paint: {
    label: 'Paint',
    icon: SprayCan,
    key: 'Y',
    group: 'land',
    uses: [
      ['Drag', 'paint the land'],
      [`${MOD}-drag`, 'erase'],
    ],
    Options: PaintOptions,
  },
  road: {
    label: 'Road',
    icon: Route,
    key: 'O',
    group: 'land',
    uses: [
      ['Click twice', 'lay a road'],
      [`${MOD}-click`, 'remove one'],
    ],
    Options: RoadOptions,
  },
  river: {
    label: 'River',
    icon: Waves,
    key: 'U',
    group: 'land',
    uses: [
      ['Drag', 'draw a river'],
      [`${MOD}-click`, 'remove one'],
    ],
    Options: RiverOptions,
  },
  village: {
    label: 'Village',
    icon: MapPinHouse,
    key: 'J',
    group: 'land',
    uses: [['Click', 'add a village']],
    Options: VillageOptions,
  },
  spawn: {
    label: 'Spawn',
    icon: Flag,
    key: 'K',
    group: 'land',
    uses: [['Click', 'place the spawn']],
    Options: SpawnOptions,
  },
  // The export dialog takes it up.
  area: {
    label: 'Area',
    icon: Scan,
    key: 'Mod+E',
    uses: [['Drag', 'mark the area to export']],
    palette: true,
  },
}

export const TOOL_GROUPS: readonly (readonly ToolName[])[] = GROUPS.map((group) =>
  (Object.keys(TOOLS) as ToolName[]).filter((name) => TOOLS[name].group === group),
)

export const CAMERA_USES: ToolInfo['uses'] = [
  ['Right-drag', 'orbit'],
  ['Shift-drag', 'pan'],
  ['Wheel', 'zoom'],
  ['WASD Q E', 'fly'],
]

export function showsHotbar({ tool }: EditorState): boolean {
  return tool !== 'look' && TOOLS[tool].palette === true
}
