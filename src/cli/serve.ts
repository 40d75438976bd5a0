import { once } from 'node:events'
import { createServer, type Server } from 'node:http'
import type { AddressInfo } from 'node:net'
import { fileURLToPath } from 'node:url'
import type { Command } from 'commander'
import open from 'open'
import sirv from 'sirv'
import { wholeNumber } from './values.ts'

/** The browser keeps projects by address, so it should be the same each time. */
const USUAL_PORT = 4747
const LOOPBACK = '127.0.0.1'

interface ServeFlags {
  readonly port?: number
  readonly open: boolean
}

async function listen(server: Server, port: number | undefined): Promise<void> {
  try {
    await once(server.listen(port ?? USUAL_PORT, LOOPBACK), 'listening')
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException
    if (code !== 'EADDRINUSE') throw new Error(`Could not serve the editor: ${message}.`, { cause: error })
    if (port !== undefined)
      throw new Error(`Port ${port} is in use. Choose another with --port.`, { cause: error })
    console.error(
      `Port ${USUAL_PORT} is in use. At another port, the browser shows another list of projects.`,
    )
    await listen(server, 0)
  }
}

async function serve(flags: ServeFlags, { args, parent }: Command): Promise<void> {
  if (args.length > 0) {
    const names = parent!.commands.map((command) => command.name()).join(', ')
    throw new Error(`There is no command "${args[0]}". The commands are ${names}.`)
  }
  const server = createServer(
    sirv(fileURLToPath(new URL(/* @vite-ignore */ '../../dist', import.meta.url)), { etag: true }),
  )
  await listen(server, flags.port)
  const address = `http://${LOOPBACK}:${(server.address() as AddressInfo).port}/`
  console.log(`Worldwright is at ${address}`)
  // Where there is no browser to open, the printed address is enough.
  if (flags.open) (await open(address)).on('error', () => undefined)
}

export function addServe(program: Command): void {
  program
    .command('serve', { isDefault: true })
    .description('serve the editor on this computer (the default)')
    .option('--port <n>', `0 takes any that is free (default: ${USUAL_PORT})`, wholeNumber(0, 65535))
    .option('--no-open', 'do not open the browser')
    .allowExcessArguments()
    .action(serve)
}
