import { defineConfig } from 'vitest/config'

/** These replace a module or a global. The rest share their modules, which then load and warm up once. */
const APART = [
  'tests/unit/{app,keep,viewport}/*.test.ts',
  'tests/unit/models/commands.test.ts',
  'tests/frozen/*.test.ts',
]

export default defineConfig({
  test: {
    maxWorkers: '100%',
    testTimeout: 120_000,
    hookTimeout: 120_000,
    projects: [
      {
        extends: true,
        test: { name: 'unit', include: ['tests/unit/**/*.test.ts'], exclude: APART, isolate: false },
      },
      { extends: true, test: { name: 'apart', include: APART } },
    ],
  },
})
