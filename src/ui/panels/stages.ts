import { Eye, House, Leaf, Mountain, Pickaxe, TreePine, Waves } from 'lucide-react'

/**
 * Each panel's group in the recipe and its icon, in the order of the pipeline. The short Water panel is the
 * exception: on top, its level is in sight on any screen.
 */
export const STAGE_ICONS = {
  water: Waves,
  terrain: Mountain,
  biomes: Leaf,
  caves: Pickaxe,
  trees: TreePine,
  villages: House,
  view: Eye,
} as const

export type StageName = keyof typeof STAGE_ICONS

export const STAGES = Object.keys(STAGE_ICONS) as StageName[]
