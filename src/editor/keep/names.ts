import { fileStemOf } from '../../core/formats/names.ts'

export const LONGEST_NAME = 80
export const UNTITLED = 'Untitled world'

export function tidyName(text: string): string {
  return [...text.trim().replace(/\s+/g, ' ')].slice(0, LONGEST_NAME).join('') || UNTITLED
}

/** The name itself, or else with the first number that sets it apart. */
export function freeName(wanted: string, others: readonly { readonly name: string }[]): string {
  const taken = new Set(others.map(({ name }) => name))
  const stem = tidyName(wanted)
  let name = stem
  for (let count = 2; taken.has(name); count++) name = `${stem} ${count}`
  return name
}

/** A file that the user has renamed is known by its new name. */
export function nameFromFile(fileName: string, nameInside: string | undefined): string {
  const stem = fileName.replace(/( ?\(\d+\))?(\.(worldwright|zip|json|txt))*$/i, '')
  return nameInside && fileStemOf(nameInside).toLowerCase() === stem.toLowerCase() ? nameInside : stem
}
