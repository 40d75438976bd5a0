import { stat } from 'node:fs/promises'
import { extname } from 'node:path'
import { InvalidArgumentError, Option, type Command } from 'commander'
import { describe, type GroupParam, type Param } from '../core/document/params.ts'
import { showSize } from '../core/formats/files.ts'
import { tidyName } from '../editor/keep/names.ts'
import { showArea } from '../exports/areas.ts'
import { FORMATS } from '../exports/formats.ts'
import type { Shard } from '../exports/minecraft/options.ts'
import { refuseOverwriting, saveFile } from './files.ts'
import { withArea, work, type AreaFlags } from './work.ts'
import { loadWorld, typedValue, withWorld, type WorldFlags } from './worlds.ts'

interface ExportFlags extends WorldFlags, AreaFlags {
  readonly out: string
  readonly format?: string
  readonly name?: string
  readonly shard?: Shard
}

const EXTENSIONS = [...new Set(Object.values(FORMATS).map(({ extension }) => extension))].join(' ')

function paramsOf(format: string): GroupParam['fields'] {
  return (describe(FORMATS[format].options) as GroupParam).fields
}

/** The options of every format. */
const PARAMS: GroupParam['fields'] = Object.assign({}, ...Object.keys(FORMATS).map(paramsOf))

function flagOf(key: string): string {
  const { kind, default: on } = PARAMS[key] as Exclude<Param, GroupParam>
  return `--${kind === 'toggle' && on ? 'no-' : ''}${key.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`)}`
}

function optionOf(key: string): Option {
  const param = PARAMS[key] as Exclude<Param, GroupParam>
  const flag = flagOf(key)
  const owners = Object.keys(FORMATS).filter((format) => key in paramsOf(format))
  const values = param.kind === 'choice' ? ` One of ${Object.keys(param.options).join(', ')}.` : ''
  const option =
    param.kind === 'toggle'
      ? new Option(flag, `${param.label}, ${param.default ? 'off' : 'on'}. ${param.hint}`)
      : new Option(
          `${flag} <${param.kind === 'number' ? 'n' : 'name'}>`,
          `${param.hint}${values} (default: ${String(param.default)})`,
        )
  return option.helpGroup(`For ${owners.join(', ')}:`)
}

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

/** The options that a command's flags give to a format. */
export function optionsFrom(command: Command, format: string): object {
  const given = Object.keys(PARAMS).filter((key) => command.getOptionValueSource(key) === 'cli')
  const stray = given.find((key) => !(key in paramsOf(format)))
  if (stray) throw new Error(`${flagOf(stray)} is not an option of the format ${format}.`)
  const values = given.map((key) => [key, typedValue(PARAMS[key], String(command.getOptionValue(key)))])
  const { data, error } = FORMATS[format].options.safeParse(Object.fromEntries(values))
  if (error)
    throw new Error(`Bad value for ${flagOf(String(error.issues[0].path[0]))}: ${error.issues[0].message}.`)
  return data as object
}

export function withOptions(command: Command, keys: readonly string[]): Command {
  return keys.reduce((sofar, key) => sofar.addOption(optionOf(key)), command)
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
  await saveFile(out, work<Uint8Array>({ job, order, document }, threads))
  console.log(`Wrote ${out}: ${showArea(area)} blocks, ${showSize((await stat(out)).size)}.`)
  const suffix = FORMATS[job].suffix?.(order)
  if (suffix && !out.includes(suffix) && job === 'r16')
    console.log(`It is not square, and does not hold its size. To read it back, put ${suffix} in its name.`)
}

export function addExport(program: Command): void {
  const command = withArea(
    withWorld(program.command('export').description('write an area of a world as a file')),
  )
    .requiredOption('--out <file>', `its extension chooses the format: ${EXTENSIONS}`)
    .addOption(
      new Option('--format <name>', 'where the extension does not say').choices(Object.keys(FORMATS)),
    )
    .option('--name <text>', "the world's name in the file (default: that of the project or the preset)")
    .addOption(
      new Option('--shard <i/n>', 'Write one of n shares of the region files.')
        .argParser(parseShard)
        .helpGroup('For minecraft:'),
    )
  withOptions(command, Object.keys(PARAMS)).action(exportWorld)
}
