/** Files from and to the user's computer. */
import { fileStemOf } from '../core/formats/names.ts'
import { refuseOversized } from '../core/formats/project.ts'

/** Throws an Error that tells the user what is wrong. */
export async function bytesOf(file: File): Promise<Uint8Array<ArrayBuffer>> {
  refuseOversized(file.size)
  const buffer = await file.arrayBuffer().catch((error: Error) => {
    throw new Error(`It cannot be read. If it is a folder, zip it first. (${error.message})`)
  })
  return new Uint8Array(buffer)
}

export function download(name: string, extension: string, content: Uint8Array | Blob): void {
  const link = document.createElement('a')
  link.download = fileStemOf(name) + extension
  link.href = URL.createObjectURL(new Blob([content as BlobPart], { type: 'application/octet-stream' }))
  link.click()
  // The browser reads the address some time after the click.
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000)
}
