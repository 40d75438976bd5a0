import { chromium, type Browser, type Page } from '@playwright/test'
import { build, preview } from 'vite'
import type { Viewpoint } from '../src/editor/store.ts'
import { launchOptions } from './chromium.ts'

/** Long enough for the highest quality without a GPU. */
const PATIENCE_MS = 600_000

/** Builds the editor for production, serves it on loopback, and lends it with a browser. */
export async function withServedEditor<Result>(
  use: (browser: Browser, address: string) => Promise<Result>,
): Promise<Result> {
  const options = { logLevel: 'error', build: { outDir: '.cache/served' } } as const
  await build(options)
  const server = await preview({ ...options, preview: { host: '127.0.0.1', port: 0 } })
  const browser = await chromium.launch(launchOptions())
  try {
    return await use(browser, server.resolvedUrls!.local[0])
  } finally {
    await browser.close()
    await server.close()
  }
}

export async function newPage(browser: Browser, width: number, height: number): Promise<Page> {
  const page = await browser.newPage({ viewport: { width, height }, reducedMotion: 'reduce' })
  page.setDefaultTimeout(PATIENCE_MS)
  // tsx names every function through this helper, also those that are sent to the page.
  await page.addInitScript('window.__name = (value) => value')
  return page
}

/** Waits until the picture matches the document. */
export async function settled(page: Page): Promise<void> {
  await page.waitForSelector('[aria-label="World viewport"][aria-busy="false"]')
  await page.waitForFunction(() => window.worldwright.store.getState().status?.busy === false)
  const failure = await page.evaluate(() => window.worldwright.store.getState().status?.failure)
  if (failure) throw new Error(failure)
}

export async function goTo(page: Page, destination: Viewpoint): Promise<void> {
  await page.evaluate((to) => window.worldwright.store.setState({ destination: to }), destination)
  await settled(page)
}
