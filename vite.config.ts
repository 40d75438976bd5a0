import react from '@vitejs/plugin-react'
import { defineConfig } from 'vite'

export default defineConfig({
  // Relative addresses let the built app run from any folder of any static host.
  base: './',
  plugins: [react()],
  worker: { format: 'es' },
  // Vite does not look inside workers for dependencies, and finding one late reloads the page.
  optimizeDeps: { entries: ['index.html', 'src/workers/*.ts'] },
  build: { chunkSizeWarningLimit: 2000 },
})
