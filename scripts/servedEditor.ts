import { rm } from 'node:fs/promises'
import { chromium, type Browser, type Page } from '@playwright/test'
import { build, preview } from 'vite'
import type { Viewpoint } from '../src/editor/store.ts'
import { launchOptions } from './chromium.ts'

/** Long enough for the highest quality without a GPU. */
const PATIENCE_MS = 600_000

/** Builds the editor for production, and serves it on loopback. */
export async function withServer<Result>(use: (address: string) => Promise<Result>): Promise<Result> {
  // Each run has its own copy, so that a long one outlasts the next build.
  const outDir = `.cache/served/${process.pid}`
  const options = { logLevel: 'error', build: { outDir } } as const
  await build(options)
  const server = await preview({ ...options, preview: { host: '127.0.0.1', port: 0 } })
  return use(server.resolvedUrls!.local[0]).finally(async () => {
    await server.close()
    await rm(outDir, { recursive: true })
  })
}

/** Lends the served editor with a browser, which draws on the GPU if there is one. */
export function withServedEditor<Result>(
  use: (browser: Browser, address: string) => Promise<Result>,
): Promise<Result> {
  return withServer(async (address) => {
    const browser = await chromium.launch(launchOptions(['--enable-gpu']))
    return use(browser, address).finally(() => browser.close())
  })
}

export async function newPage(browser: Browser, width: number, height: number): Promise<Page> {
  const context = await browser.newContext({ viewport: { width, height }, reducedMotion: 'reduce' })
  context.setDefaultTimeout(PATIENCE_MS)
  // tsx names every function through this helper, also those that are sent to the page.
  await context.addInitScript('window.__name = (value) => value')
  return context.newPage()
}

/** Waits until the picture matches the document. */
export async function settled(page: Page): Promise<void> {
  await page.locator('[aria-label="World viewport"][aria-busy="false"]').waitFor()
  await page.waitForFunction(() => window.worldwright.store.getState().status?.busy === false)
  const failure = await page.evaluate(() => window.worldwright.store.getState().status?.failure)
  if (failure) throw new Error(failure)
}

export async function goTo(page: Page, destination: Viewpoint): Promise<void> {
  await page.evaluate((to) => window.worldwright.store.setState({ destination: to }), destination)
  await settled(page)
}
