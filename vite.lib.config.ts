import { defineConfig, type BuildEnvironmentOptions } from 'vite'

const shared: BuildEnvironmentOptions = {
  target: 'es2023',
  minify: false,
  license: { fileName: 'licenses.md' },
}
/** Constants stay `const`, as in vite.config.ts. */
const output = { topLevelVar: false, chunkFileNames: 'shared-[hash].js' }

/** The library and the command, each with all that it uses, so that the package needs nothing installed beside it. */
export default defineConfig({
  publicDir: false,
  builder: {},
  environments: {
    client: {
      build: {
        ...shared,
        outDir: 'lib/library',
        lib: { entry: 'src/library/index.ts', formats: ['es'], fileName: 'index' },
        rolldownOptions: { output },
      },
    },
    ssr: {
      resolve: { noExternal: true },
      build: {
        ...shared,
        outDir: 'lib/cli',
        rolldownOptions: { input: { main: 'src/cli/main.ts', thread: 'src/cli/thread.ts' }, output },
      },
    },
  },
})
