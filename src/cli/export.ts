import { stat } from 'node:fs/promises'
import { basename, extname } from 'node:path'
import { InvalidArgumentError, Option, type Command } from 'commander'
import { showSize } from '../core/formats/files.ts'
import { tidyName } from '../editor/keep/names.ts'
import { showArea } from '../exports/areas.ts'
import { FORMATS } from '../exports/formats.ts'
import type { Shard } from '../exports/minecraft/options.ts'
import { withArea, type AreaFlags } from './area.ts'
import { refuseOverwriting, refuseReplacingRecipe, saveFile } from './files.ts'
import { optionsFrom, withFormatFlags } from './formatFlags.ts'
import { work } from './work.ts'
import { loadWorld, withWorld, type WorldFlags } from './worlds.ts'

interface ExportFlags extends WorldFlags, AreaFlags {
  readonly out: string
  readonly format?: string
  readonly name?: string
  readonly shard?: Shard
}

const EXTENSIONS = [...new Set(Object.values(FORMATS).map(({ extension }) => extension))].join(' ')

/** Job runners count from 0 or from 1, so shard 0 is the same as the last. */
function parseShard(text: string): Shard {
  const [number, count] = (/^(\d+)\/(\d+)$/.exec(text) ?? []).slice(1).map(Number)
  if (count > 0 && number <= count) return { number: number || count, count }
  throw new InvalidArgumentError('Write which of how many, as in --shard 2/8.')
}

function formatOf({ out, format }: ExportFlags): string {
  const extension = extname(out).toLowerCase()
  const found = format ?? Object.keys(FORMATS).find((name) => FORMATS[name].extension === extension)
  if (found) return found
  throw new Error(`Cannot tell what to write from the name ${out}. End it with one of ${EXTENSIONS}.`)
}

async function exportWorld(file: string | undefined, flags: ExportFlags, command: Command): Promise<void> {
  const { area, out, shard, threads } = flags
  const job = formatOf(flags)
  if (shard && job !== 'minecraft') throw new Error('--shard is for Minecraft worlds (.zip) only.')
  const options = { ...optionsFrom(command, job), ...(shard && { shard }) }
  const { name, document } = await loadWorld(file, flags)
  const order = { name: tidyName(flags.name ?? name), area, options }
  const refusal = FORMATS[job].refusal(order)
  if (refusal) throw new Error(refusal)
  await refuseOverwriting(out, [file, flags.heightmap])
  await refuseReplacingRecipe(out)
  await saveFile(out, work<Uint8Array>({ job, order, document }, threads))
  const contents = FORMATS[job].contents?.(order) ?? `${showArea(area)} blocks`
  console.log(`Wrote ${out}: ${contents}, ${showSize((await stat(out)).size)}.`)
  const warning = FORMATS[job].nameWarning?.(order, basename(out))
  if (warning) console.error(warning)
}

export function addExport(program: Command): void {
  const command = withArea(
    withWorld(program.command('export').description('write an area of a world as a file')),
  )
    .requiredOption('--out <file>', `its extension chooses the format: ${EXTENSIONS}`)
    .addOption(
      new Option('--format <name>', 'if not the one that the extension chooses').choices(
        Object.keys(FORMATS),
      ),
    )
    .option('--name <text>', "the world's name in the file (default: that of the project or the preset)")
    .addOption(
      new Option('--shard <i/n>', 'Write one of n shares of the region files.')
        .argParser(parseShard)
        .helpGroup('For minecraft:'),
    )
  withFormatFlags(command).action(exportWorld)
}
