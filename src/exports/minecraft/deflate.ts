import { zlibSync } from 'fflate'

/** Import it as `#deflate`, which in Node is the one beside it. */
export function deflate(bytes: Uint8Array): Uint8Array {
  return zlibSync(bytes, { level: 1, mem: 2 })
}
