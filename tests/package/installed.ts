/** Installs the package and runs its command, as a user would. */
import { execFile, spawn } from 'node:child_process'
import { once } from 'node:events'
import { mkdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { text } from 'node:stream/consumers'
import { fileURLToPath } from 'node:url'
import { promisify } from 'node:util'

export const CHECKOUT = fileURLToPath(new URL('../..', import.meta.url))

/** Without what the test runner adds, and without the checkout's own programs. */
const env = {
  ...process.env,
  NODE_ENV: undefined,
  PATH: process.env
    .PATH!.split(':')
    .filter((folder) => !folder.endsWith('node_modules/.bin'))
    .join(':'),
}

export const program = (cwd: string, file: string, ...args: string[]) =>
  promisify(execFile)(file, args, { cwd, env, maxBuffer: 1 << 26 })

export const npm = (cwd: string, ...args: string[]) =>
  program(cwd, 'npm', ...args, '--no-audit', '--no-fund', '--prefer-offline')

export async function install(project: string, what: string) {
  mkdirSync(project)
  writeFileSync(join(project, 'package.json'), '{ "private": true, "type": "module" }')
  await npm(project, 'install', what)
  return project
}

export function start(command: string, cwd: string, args: string[]) {
  return spawn(command, args, { cwd, env })
}

export async function finish(child: ReturnType<typeof start>) {
  const [out, error, [status]] = await Promise.all([
    text(child.stdout),
    text(child.stderr),
    once(child, 'exit'),
  ])
  return { out, error, status }
}

export const commandIn = (project: string) => join(project, 'node_modules/.bin/worldwright')
