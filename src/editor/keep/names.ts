import { fileStemOf } from '../../core/formats/names.ts'
import { numbered } from '../words.ts'

export const LONGEST_NAME = 80
export const UNTITLED = 'Untitled world'

export function tidyName(text: string): string {
  return [...text.trim().replace(/\s+/g, ' ')].slice(0, LONGEST_NAME).join('') || UNTITLED
}

/** A project's name that no other has. */
export function freeName(wanted: string, others: readonly { readonly name: string }[]): string {
  return numbered(
    tidyName(wanted),
    others.map(({ name }) => name),
  )
}

/** A file that the user has renamed is known by its new name. */
export function nameFromFile(fileName: string, nameInside: string | undefined): string {
  const stem = fileName.replace(/( ?\(\d+\))?(\.(worldwright|zip|json|txt))*$/i, '')
  return nameInside && fileStemOf(nameInside).toLowerCase() === stem.toLowerCase() ? nameInside : stem
}
