import { strFromU8, strToU8 } from 'fflate'

/** In the alphabet that is safe in an address, without padding. */
export function toBase64(bytes: Uint8Array): string {
  return btoa(strFromU8(bytes, true)).replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '')
}

export function fromBase64(text: string): Uint8Array {
  return strToU8(atob(text.replaceAll('-', '+').replaceAll('_', '/')), true)
}

export function toDataUrl(type: string, bytes: Uint8Array): string {
  return `data:${type};base64,${btoa(strFromU8(bytes, true))}`
}
