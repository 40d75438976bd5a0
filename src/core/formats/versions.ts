import type { Files } from './files.ts'

/**
 * Rewrites the files of one format as those of the next. A recipe file or a share link comes through as a lone
 * `recipe.json`.
 */
export type Migration = (files: Files) => Files

/** In order: the first leads from format 1 to format 2. Adding one raises `FORMAT`. */
const MIGRATIONS: readonly Migration[] = []

/** The one number of project files, recipe files, share links and projects kept in the browser. */
export const FORMAT = MIGRATIONS.length + 1

export function refuseNewer(format: number, newest = FORMAT): void {
  if (format <= newest) return
  throw new Error(
    `It was made by a newer Worldwright: its format is ${format}, and this one reads up to ${newest}.`,
  )
}

export function migrate(files: Files, format: number, migrations = MIGRATIONS): Files {
  refuseNewer(format, migrations.length + 1)
  return migrations.slice(format - 1).reduce((older, migration) => migration(older), files)
}
