export function createWorldWorker(): Worker {
  return new Worker(new URL('./world.ts', import.meta.url), { type: 'module' })
}

export function createExportWorker(): Worker {
  return new Worker(new URL('./export.ts', import.meta.url), { type: 'module' })
}

export function createHeightmapWorker(): Worker {
  return new Worker(new URL('./heightmap.ts', import.meta.url), { type: 'module' })
}

export function createModelWorker(): Worker {
  return new Worker(new URL('./models.ts', import.meta.url), { type: 'module' })
}
