export type TerrainToolName = 'sculpt' | 'paint' | 'road' | 'river' | 'spawn' | 'pins'

export type TerrainState = object

export const TERRAIN_STATE: TerrainState = {}
