import { accessSync, constants, statSync } from 'node:fs'
import { delimiter, join } from 'node:path'
import { chromium, type LaunchOptions } from '@playwright/test'

const PROGRAM_NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'chrome.exe']

export const IS_ROOT = process.getuid?.() === 0

function isProgram(path: string): boolean {
  try {
    accessSync(path, constants.X_OK)
    return statSync(path).isFile()
  } catch {
    return false
  }
}

export function findOnPath(name: string): string | undefined {
  const folders = (process.env.PATH ?? '').split(delimiter).filter(Boolean)
  return folders.map((folder) => join(folder, name)).find(isProgram)
}

/** The browser named by CHROMIUM_PATH, else the one on PATH, else Playwright's own if it was downloaded. */
export function findChromium(): string | undefined {
  const setting = process.env.CHROMIUM_PATH
  if (setting) {
    if (!isProgram(setting)) throw new Error(`CHROMIUM_PATH is "${setting}", which is not a program.`)
    return setting
  }
  return [...PROGRAM_NAMES.map(findOnPath), chromium.executablePath()].find((path) => path && isProgram(path))
}

/** How tests, benchmarks and picture scripts start the browser. */
export function launchOptions(flags: readonly string[] = []): LaunchOptions {
  return {
    executablePath: findChromium(),
    // Chromium refuses to start as root with its sandbox on. The next flag lets WebGL run without a GPU.
    args: [...(IS_ROOT ? ['--no-sandbox'] : []), '--enable-unsafe-swiftshader', ...flags],
  }
}
