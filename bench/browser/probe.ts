/** What the benchmark adds to the page. */

/** When the engine showed what. */
export interface Moment {
  readonly time: number
  readonly world: string
  readonly edits: number
  readonly busy: boolean
}

export interface Probe {
  /** Each time that tiles came on show: meshed, on the main thread, and waiting for a frame. */
  readonly meshes: Moment[]
  /** The end of each frame that drew land. */
  readonly frames: Moment[]
  /** Each change of the document: when its input event came, and the world that it asks for. */
  readonly inputs: { time: number; world: string }[]
  /** WebGL objects that are alive. */
  readonly alive: { textures: number; buffers: number }
  /** Draw calls are carried out after all. */
  drawing: boolean
}

declare global {
  interface Window {
    probe: Probe
  }
}

/** Runs in the page, before the editor. Unless `drawing`, draw calls are noted and not carried out. */
export function installProbe(drawing: boolean): void {
  const probe: Probe = (window.probe = {
    meshes: [],
    frames: [],
    inputs: [],
    alive: { textures: 0, buffers: 0 },
    drawing,
  })
  const gl = WebGL2RenderingContext.prototype
  const count = (name: 'createTexture' | 'deleteTexture' | 'createBuffer' | 'deleteBuffer'): void => {
    const original = gl[name] as (this: unknown, object?: unknown) => unknown
    Object.assign(gl, {
      [name](this: unknown, object?: unknown) {
        probe.alive[name.endsWith('Texture') ? 'textures' : 'buffers'] += name.startsWith('create') ? 1 : -1
        return original.call(this, object)
      },
    })
  }
  for (const name of ['createTexture', 'deleteTexture', 'createBuffer', 'deleteBuffer'] as const) count(name)

  let inFrame = false
  const { drawElements } = gl
  gl.drawElements = function (...call) {
    if (probe.drawing) drawElements.apply(this, call)
    if (inFrame) return
    inFrame = true
    // This runs when the frame's script is done, uploads included.
    queueMicrotask(() => {
      inFrame = false
      const { shownKey, edits, busy } = window.worldwright.store.getState().engine!
      if (shownKey) probe.frames.push({ time: performance.now(), world: shownKey, edits, busy })
    })
  }
}

/** Runs in the page, once the editor is there. */
export function watchInputs(): void {
  const { store } = window.worldwright
  const watched = store.getState().engine!
  let { version } = watched.mosaic
  Object.defineProperty(watched.mosaic, 'version', {
    get: () => version,
    set(value: number) {
      version = value
      queueMicrotask(() => {
        const { shownKey, edits, busy } = watched
        window.probe.meshes.push({ time: performance.now(), world: shownKey, edits, busy })
      })
    },
  })
  store.subscribe(({ history, engine }, before) => {
    if (history.document === before.history.document) return
    window.probe.inputs.push({ time: window.event?.timeStamp ?? performance.now(), world: engine!.wantedKey })
  })
}
