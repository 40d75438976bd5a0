const POLL_MS = 3

export interface Gpu {
  /** Draws on the CPU, as on machines without a graphics driver. */
  readonly software: boolean
}

/** Throws if the browser cannot draw the world. */
export function inspectGpu(): Gpu {
  const context = document.createElement('canvas').getContext('webgl2')
  if (!context) {
    throw new Error(
      'Worldwright draws with WebGL2, which this browser lacks or has switched off. ' +
        'Turn on hardware acceleration in its settings, or use a current Chrome, Edge, Firefox or Safari.',
    )
  }
  const info = context.getExtension('WEBGL_debug_renderer_info')
  const name = String(context.getParameter(info?.UNMASKED_RENDERER_WEBGL ?? context.RENDERER))
  context.getExtension('WEBGL_lose_context')?.loseContext()
  return { software: /swiftshader|llvmpipe|software|basic render/i.test(name) }
}

/** Resolves when the GPU has done all that it has been given so far. */
export async function whenDrawn(context: WebGL2RenderingContext): Promise<void> {
  const fence = context.fenceSync(context.SYNC_GPU_COMMANDS_COMPLETE, 0)
  if (!fence) return
  context.flush()
  while (context.getSyncParameter(fence, context.SYNC_STATUS) === context.UNSIGNALED) {
    await new Promise((resolve) => setTimeout(resolve, POLL_MS))
  }
  context.deleteSync(fence)
}
