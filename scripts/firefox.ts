/**
 * Checks the editor in Firefox: `job` makes a survival island there, and `firefox`, `chromium` and `node` each
 * generate the frozen worlds. Name some of them to do only those. Firefox needs a display for WebGL2.
 */
import { mkdirSync, rmSync } from 'node:fs'
import { resolve } from 'node:path'
import { chromium } from '@playwright/test'
import puppeteer, { type Browser } from 'puppeteer-core'
import { findOnPath, launchOptions } from './chromium.ts'
import { checkBlocks, inPage } from './firefox/blocks.ts'
import { hashesOf } from './firefox/hashes.ts'
import { makeIsland } from './firefox/island.ts'
import { withServer } from './servedEditor.ts'

/** Screenshots and downloads. */
const OUT = resolve('.cache/firefox')

async function withFirefox(use: (browser: Browser) => Promise<void>): Promise<void> {
  const executablePath = process.env.FIREFOX_PATH ?? findOnPath('firefox-esr') ?? findOnPath('firefox')
  if (!executablePath) throw new Error('There is no Firefox on the PATH. Set FIREFOX_PATH to the program.')
  const browser = await puppeteer.launch({
    browser: 'firefox',
    executablePath,
    headless: false,
    protocolTimeout: 600_000,
    defaultViewport: { width: 1366, height: 768 },
    extraPrefsFirefox: {
      'browser.download.dir': OUT,
      'browser.download.folderList': 2,
      'browser.download.alwaysOpenPanel': false,
    },
  })
  console.log(await browser.version())
  await use(browser).finally(() => browser.close())
}

const PARTS: Readonly<Record<string, (address: string) => Promise<void>>> = {
  job(address) {
    rmSync(OUT, { recursive: true, force: true })
    mkdirSync(OUT, { recursive: true })
    return withFirefox((browser) => makeIsland(browser, address, OUT))
  },
  firefox: (address) =>
    withFirefox(async (browser) => checkBlocks('Firefox', await inPage(await browser.newPage(), address))),
  async chromium(address) {
    const browser = await chromium.launch(launchOptions())
    try {
      await checkBlocks('Chromium', await inPage(await browser.newPage(), address))
    } finally {
      await browser.close()
    }
  },
  node: () => checkBlocks('Node', hashesOf),
}

const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(PARTS)
const unknown = names.find((name) => !Object.hasOwn(PARTS, name))
if (unknown) throw new Error(`There is no part "${unknown}". The parts are ${Object.keys(PARTS).join(', ')}.`)
await withServer(async (address) => {
  for (const name of names) await PARTS[name](address)
})
