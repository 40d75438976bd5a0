export function createWorldWorker(): Worker {
  return new Worker(new URL('./world.ts', import.meta.url), { type: 'module' })
}
