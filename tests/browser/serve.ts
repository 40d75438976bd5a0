import { build, preview } from 'vite'

/** Builds the app for production and serves it from a subfolder, as a static host might. */
export default async function serve() {
  const options = { logLevel: 'warn', build: { outDir: '.cache/browser-tests' } } as const
  await build(options)
  const server = await preview({ ...options, base: '/some/folder/', preview: { host: '127.0.0.1', port: 0 } })
  process.env.WORLDWRIGHT_TEST_URL = server.resolvedUrls!.local[0]
  return () => server.close()
}
