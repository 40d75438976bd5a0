import { storybookTest } from '@storybook/addon-vitest/vitest-plugin'
import { playwright } from '@vitest/browser-playwright'
import { defineConfig, mergeConfig } from 'vitest/config'
import { launchOptions } from './scripts/chromium.ts'
import viteConfig from './vite.config.ts'

/** Apart from vitest.config.ts, so that a unit test does not wait for Storybook to load. */
export default mergeConfig(
  viteConfig,
  defineConfig({
    plugins: [storybookTest()],
    // A dependency found in mid-run reloads the page and fails the story.
    optimizeDeps: { entries: ['stories/**/*.{ts,tsx}', 'src/workers/*.ts'] },
    test: {
      name: 'stories',
      testTimeout: 180_000,
      // Software rendering takes every core, so stories run one file at a time.
      fileParallelism: false,
      // One page serves every file, so the editor's modules load once.
      isolate: false,
      browser: {
        enabled: true,
        headless: true,
        connectTimeout: 180_000,
        screenshotFailures: false,
        provider: playwright({ launchOptions: launchOptions() }),
        instances: [{ browser: 'chromium' }],
      },
    },
  }),
)
