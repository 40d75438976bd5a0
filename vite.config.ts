import react from '@vitejs/plugin-react'
import { defineConfig } from 'vite'

/** Constants stay `const`, so that the JavaScript engine can fold tables and sizes into the hot loops. */
const rolldownOptions = { output: { topLevelVar: false } }

export default defineConfig({
  // Relative addresses let the built app run from any folder of any static host.
  base: './',
  plugins: [react()],
  worker: { format: 'es', rolldownOptions },
  // Vite does not look inside workers for dependencies, and finding one late reloads the page.
  optimizeDeps: { entries: ['index.html', 'src/workers/*.ts'] },
  build: { chunkSizeWarningLimit: 2500, license: { fileName: 'licenses.md' }, rolldownOptions },
})
