import { basename, extname } from 'node:path'
import type { Command } from 'commander'
import { kindOf, MODEL_EXTENSIONS } from '../core/formats/kinds.ts'
import { readModel } from '../core/formats/models/read.ts'
import { MODEL_WRITERS } from '../exports/models.ts'
import { openFile, refuseOverwriting, saveFile } from './files.ts'

const EXTENSIONS = Object.keys(MODEL_WRITERS).join(', ')

async function convert(from: string, to: string): Promise<void> {
  const extension = extname(to)
  const write = MODEL_WRITERS[extension.toLowerCase()]
  if (!write)
    throw new Error(`Cannot tell what to write from the name ${to}. End it with one of ${EXTENSIONS}.`)
  const model = await openFile(from, (bytes) => {
    const kind = kindOf(bytes, from)
    if (kind === 'model') return readModel(bytes)
    if (kind === 'zip of models')
      throw new Error('It is a zip of models. Unzip it, and convert them one at a time.')
    throw new Error(`It is a ${kind}, and only a model can be converted.`)
  })
  await refuseOverwriting(to, [from])
  await saveFile(to, write(model, basename(to, extension)))
  console.log(`Wrote ${to}: ${model.clip.size.join(' x ')} blocks.`)
  for (const note of model.notes) console.log(note)
}

export function addConvert(program: Command): void {
  program
    .command('convert')
    .description('write a model in another format')
    .argument('<in>', `the file to read: ${MODEL_EXTENSIONS.join(', ')}`)
    .argument('<out>', `the file to write: ${EXTENSIONS}`)
    .action(convert)
}
