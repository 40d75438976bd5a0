/** Windows keeps these for devices, whatever follows a dot. */
const RESERVED = /^(con|prn|aux|nul|com\d|lpt\d)(?=$|\.)/i

/** A name without what some file system forbids, and without an extension. */
export function fileStemOf(name: string): string {
  const plain = name.replace(/[\p{Cc}<>:"/\\|?*~\s]+/gu, ' ').replace(/^[. ]+/, '')
  const stem = [...plain].slice(0, 56).join('')
  return stem.replace(/[. ]+$/, '').replace(RESERVED, '$&_') || 'World'
}
