import { deflateSync } from 'node:zlib'

/** Three times as fast as the browser's. It is copied, because Node's result is a part of a larger buffer. */
export function deflate(bytes: Uint8Array): Uint8Array {
  return new Uint8Array(deflateSync(bytes, { level: 1 }))
}
