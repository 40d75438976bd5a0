import { defineConfig } from '@playwright/test'
import { launchOptions } from './scripts/chromium.ts'

export default defineConfig({
  testDir: 'tests/browser',
  globalSetup: './tests/browser/serve.ts',
  // Without a GPU, one page keeps every core nearly busy. Tests wait on state, so long limits cost nothing.
  workers: 2,
  timeout: 300_000,
  expect: { timeout: 120_000 },
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
  use: {
    baseURL: process.env.WORLDWRIGHT_TEST_URL,
    viewport: { width: 1060, height: 560 },
    launchOptions: launchOptions(),
    screenshot: 'only-on-failure',
  },
})
