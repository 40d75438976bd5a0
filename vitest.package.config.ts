import { defineConfig } from 'vitest/config'

/** Apart from vitest.config.ts, because these tests first pack the project and install it. */
export default defineConfig({
  test: {
    name: 'package',
    include: ['tests/package/*.test.ts'],
    globalSetup: 'tests/package/pack.ts',
    maxWorkers: '100%',
    testTimeout: 600_000,
    hookTimeout: 600_000,
  },
})
