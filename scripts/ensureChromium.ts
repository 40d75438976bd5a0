/** Makes sure that the story and browser tests have a Chromium to run in. */
import { spawnSync } from 'node:child_process'
import { findChromium, findOnPath, IS_ROOT } from './chromium.ts'

function run(command: string, ...args: string[]): boolean {
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' }
  return spawnSync(command, args, { stdio: 'inherit', env, shell: process.platform === 'win32' }).status === 0
}

function installFromSystem(): void {
  if (!IS_ROOT || !findOnPath('apt-get')) return
  console.log("Installing the system's chromium package.")
  if (run('apt-get', 'update')) run('apt-get', 'install', '--yes', '--no-install-recommends', 'chromium')
}

function installFromPlaywright(): void {
  console.log("Downloading Playwright's Chromium.")
  run('npx', 'playwright', 'install', '--no-shell', 'chromium')
}

function ensureChromium(): string {
  let found = findChromium()
  if (!found) console.log('The tests need Chromium, and there is none on PATH or in CHROMIUM_PATH.')
  for (const install of [installFromSystem, installFromPlaywright]) {
    if (found) break
    install()
    found = findChromium()
  }
  if (!found)
    throw new Error('Could not get Chromium. Install it, or set CHROMIUM_PATH to Chromium or Chrome.')
  return found
}

try {
  console.log(`Testing in ${ensureChromium()}`)
} catch (error) {
  console.error((error as Error).message)
  process.exitCode = 1
}
