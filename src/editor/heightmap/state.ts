export interface HeightmapState {
  /** Makes the worker in which a heightmap is read. */
  readonly createHeightmapWorker?: () => Worker
  /** The name of the file that it is reading. */
  readonly readingHeightmap?: string
}
