/** The options of the export formats, as flags. */
import { Option, type Command } from 'commander'
import { describe, type GroupParam, type Param } from '../core/document/params.ts'
import { FORMATS } from '../exports/formats.ts'
import { typedValue } from './values.ts'

function paramsOf(format: string): GroupParam['fields'] {
  return (describe(FORMATS[format].options) as GroupParam).fields
}

/** The options of every format. */
const PARAMS: GroupParam['fields'] = Object.assign({}, ...Object.keys(FORMATS).map(paramsOf))

function flagOf(key: string): string {
  const { kind, default: on } = PARAMS[key] as Exclude<Param, GroupParam>
  return `--${kind === 'toggle' && on ? 'no-' : ''}${key.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`)}`
}

export function optionOf(key: string): Option {
  const param = PARAMS[key] as Exclude<Param, GroupParam>
  const flag = flagOf(key)
  if (param.kind === 'toggle')
    return new Option(flag, `Turns ${param.default ? 'off' : 'on'} "${param.label}". ${param.hint}`)
  const values = param.kind === 'choice' ? ` One of ${Object.keys(param.options).join(', ')}.` : ''
  return new Option(
    `${flag} <${param.kind === 'number' ? 'n' : 'choice'}>`,
    `${param.hint}${values} (default: ${String(param.default)})`,
  )
}

/** Every format's flags, each under a heading that names the formats that take it. */
export function withFormatFlags(command: Command): Command {
  for (const key of Object.keys(PARAMS)) {
    const owners = Object.keys(FORMATS).filter((format) => key in paramsOf(format))
    command.addOption(optionOf(key).helpGroup(`For ${owners.join(', ')}:`))
  }
  return command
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
