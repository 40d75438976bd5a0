/** What we use of pngjs. Its own types would bring Node's into `core`. */
declare module 'pngjs/browser.js' {
  interface Image {
    /** Four samples to a pixel. */
    readonly data: ArrayLike<number> & { readonly constructor: { from(memory: ArrayBufferLike): unknown } }
  }
  const pngjs: {
    readonly PNG: {
      new (size: { width: number; height: number }): Image
      readonly sync: { read(buffer: unknown, options: { skipRescale: boolean; checkCRC: boolean }): Image }
    }
  }
  export default pngjs
}
