/** How far the picture is from the document, and what it holds. */
export interface EngineStatus {
  /** False once every tile in view matches the document. */
  readonly busy: boolean
  /** The share of the wanted tiles that are shown, 0 to 1. */
  readonly progress: number
  /** Tiles waiting for a worker or being made. */
  readonly queue: number
  readonly workers: number
  readonly tiles: number
  /** Chunks held at full detail. */
  readonly chunks: number
  readonly quads: number
  readonly meshBytes: number
  readonly voxelBytes: number
  /** Why the world cannot be drawn, if it cannot. */
  readonly failure?: string
}
