import { existsSync, readFileSync } from 'node:fs'
import { fileURLToPath } from 'node:url'
import { describe } from 'vitest'

const FOLDER = fileURLToPath(new URL('../../../shared/samples/', import.meta.url))
const present = existsSync(`${FOLDER}expected.json`)

export const samplePath = (name) => FOLDER + name
export const sample = (name) => new Uint8Array(readFileSync(samplePath(name)))
/** The figures of each sample, by file name. Empty without the samples. */
export const EXPECTED = present ? JSON.parse(readFileSync(samplePath('expected.json'), 'utf8')) : {}

/** A suite that reads the public sample files, which are not part of the project. */
export function withSamples(title, suite) {
  if (present) return describe(title, suite)
  console.warn(`Skipping "${title}": there are no sample files in ../shared/samples.`)
  return describe.skip(title, suite)
}
