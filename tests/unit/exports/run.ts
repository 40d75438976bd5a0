import { joinBytes } from '../../../src/core/formats/files.ts'
import { runJob } from '../../../src/exports/run.ts'
import { World } from '../../../src/exports/world.ts'

export async function collect(items) {
  const all = []
  for await (const item of items) all.push(item)
  return all
}

/** The file that a format makes of a document's area, in this thread. */
export async function exported(format, document, area, options = {}, name = 'Test world') {
  const order = { name, area, options: format.options.parse(options) }
  return joinBytes(await collect(runJob(format, order, new World(document))))
}
