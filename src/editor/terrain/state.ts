export type SculptMode = 'raise' | 'lower' | 'smooth' | 'flatten' | 'restore'
export type PaintLayer = 'biome' | 'trees' | 'noBuild'

export const SMALLEST_LAND_BRUSH = 4
export const LARGEST_LAND_BRUSH = 320

export interface TerrainState {
  readonly sculptMode: SculptMode
  /** The width of the Sculpt and Paint brushes, in blocks. */
  readonly landBrushSize: number
  /** In per cent. */
  readonly landBrushStrength: number
  readonly paintLayer: PaintLayer
  /** A biome's name. If no row has it, the first row is used. */
  readonly paintBiome: string
  /** The share of the ground under crowns, in per cent. */
  readonly paintTrees: number
  readonly paintErases: boolean
  readonly roadWidth: number
  readonly riverWidth: number
  /** The Road and River tools remove rather than draw. */
  readonly linesErase: boolean
  /** Outlines pinned ground with any tool. The Pins tool always does. */
  readonly showPins: boolean
}

export const TERRAIN_STATE: TerrainState = {
  sculptMode: 'raise',
  landBrushSize: 40,
  landBrushStrength: 50,
  paintLayer: 'biome',
  paintBiome: 'Desert',
  paintTrees: 80,
  paintErases: false,
  roadWidth: 3,
  riverWidth: 8,
  linesErase: false,
  showPins: false,
}
