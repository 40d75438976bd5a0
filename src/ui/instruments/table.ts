/** The one table of instruments. The rail, the frame and the command palette are made from it. */
import {
  AudioWaveform,
  ChartScatter,
  GitCompareArrows,
  Layers,
  ListVideo,
  MapIcon,
  ScanSearch,
  Slice,
  Sprout,
  type LucideIcon,
} from 'lucide-react'
import { lazy, type ComponentType } from 'react'
import type { InstrumentName } from '../../editor/instruments/state.ts'

export interface Instrument {
  /** One short word, for the rail. */
  readonly label: string
  /** For its frame and the command palette, if that is longer. */
  readonly title?: string
  /** What it shows, in a line. */
  readonly hint: string
  readonly icon: LucideIcon
  /** Mounted while the instrument is open. */
  readonly panel: ComponentType
  /** Beside the world unless it says otherwise: along the bottom, or in the world's place. */
  readonly frame?: 'bottom' | 'full'
}

/** In the order of the rail. */
export const INSTRUMENTS: Readonly<Record<InstrumentName, Instrument>> = {
  map: {
    label: 'Map',
    hint: 'The world from above, out to 16 km',
    icon: MapIcon,
    panel: lazy(async () => ({ default: (await import('./map/FullMap.tsx')).FullMap })),
    frame: 'full',
  },
  layers: {
    label: 'Layers',
    hint: 'Colour the land by what decides it',
    icon: Layers,
    panel: lazy(async () => ({ default: (await import('./layers/Layers.tsx')).Layers })),
  },
  biomes: {
    label: 'Chart',
    title: 'Biome chart',
    hint: 'Drag the borders and the waterline',
    icon: ChartScatter,
    panel: lazy(async () => ({ default: (await import('./biomes/BiomeChart.tsx')).BiomeChart })),
  },
  cut: {
    label: 'Cut',
    title: 'Cross-section',
    hint: 'Caves, strata and ores, laid open',
    icon: Slice,
    panel: lazy(async () => ({ default: (await import('../inside/CutPanel.tsx')).CutPanel })),
  },
  inspector: {
    label: 'Inspect',
    title: 'Inspector',
    hint: 'Point at a block, and click to hold it',
    icon: ScanSearch,
    panel: lazy(async () => ({ default: (await import('../inside/InspectorPanel.tsx')).InspectorPanel })),
  },
  octaves: {
    label: 'Octaves',
    hint: 'Each layer of noise, beside their sum',
    icon: AudioWaveform,
    panel: lazy(async () => ({ default: (await import('../inside/OctaveProfiles.tsx')).OctaveProfiles })),
  },
  stages: {
    label: 'Stages',
    hint: 'How the world, or one village, is made',
    icon: ListVideo,
    panel: lazy(async () => ({ default: (await import('../inside/StagesPanel.tsx')).StagesPanel })),
    frame: 'bottom',
  },
  seeds: {
    label: 'Seeds',
    hint: 'Click a world to take it',
    icon: Sprout,
    panel: lazy(async () => ({ default: (await import('./seeds/Seeds.tsx')).Seeds })),
  },
  compare: {
    label: 'Compare',
    hint: 'Flip between two sets of settings',
    icon: GitCompareArrows,
    panel: lazy(async () => ({ default: (await import('./compare/Compare.tsx')).Compare })),
  },
}

export const INSTRUMENT_NAMES = Object.keys(INSTRUMENTS) as InstrumentName[]
