import { Eye, House, Leaf, Mountain, Pickaxe, TreePine, Waves } from 'lucide-react'

/** Each panel's group in the recipe and its icon, in the order of the pipeline. */
export const STAGE_ICONS = {
  terrain: Mountain,
  water: Waves,
  biomes: Leaf,
  caves: Pickaxe,
  trees: TreePine,
  villages: House,
  view: Eye,
} as const

export type StageName = keyof typeof STAGE_ICONS

export const STAGES = Object.keys(STAGE_ICONS) as StageName[]
