/** The AREA of a command, and the threads that work on it. */
import { InvalidArgumentError, type Command } from 'commander'
import type { Area } from '../core/math/geometry.ts'
import { faultIn } from '../exports/areas.ts'
import { wholeNumber } from './values.ts'
import { MOST_UNASKED } from './work.ts'

const MOST_THREADS = 256

export interface AreaFlags {
  readonly area: Area
  readonly threads?: number
}

function parseArea(text: string): Area {
  if (!/^\s*[-+]?[\d.]+\s*(,\s*[-+]?[\d.]+\s*){3}$/.test(text))
    throw new InvalidArgumentError('Write four numbers, as in --area=-256,-256,256,256.')
  // Adding 0 turns -0 into 0.
  const [x0, z0, x1, z1] = text.split(',').map((edge) => Number(edge) + 0)
  const fault = faultIn({ x0, z0, x1, z1 })
  if (fault) throw new InvalidArgumentError(fault)
  return { x0, z0, x1, z1 }
}

export function withArea(command: Command): Command {
  return command
    .requiredOption(
      '--area <x0,z0,x1,z1>',
      'west, north, east and south edges; the last two are excluded',
      parseArea,
    )
    .option(
      '--threads <n>',
      `how many to use (default: every core, up to ${MOST_UNASKED})`,
      wholeNumber(1, MOST_THREADS),
    )
}
