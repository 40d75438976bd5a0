import { defineConfig } from 'vite'

/** The command line and the library, with all that they use, so that the package needs nothing installed beside it. */
export default defineConfig({
  publicDir: false,
  ssr: { noExternal: true },
  build: {
    ssr: true,
    outDir: 'lib',
    target: 'es2023',
    license: { fileName: 'licenses.md' },
    rolldownOptions: {
      input: { cli: 'src/cli/main.ts', thread: 'src/cli/thread.ts' },
      // Constants stay `const`, as in vite.config.ts.
      output: { topLevelVar: false, chunkFileNames: 'shared-[hash].js' },
    },
  },
})
