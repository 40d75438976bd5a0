/** Checks that a JavaScript engine generates the blocks that tests/frozen records. */
import assert from 'node:assert/strict'
import { readFileSync } from 'node:fs'
import { build, type Rolldown } from 'vite'
import type { hashesOf } from './hashes.ts'

const FOLDER = 'tests/frozen/format-1'
const EXTENSIONS = { recipe: '.json', project: '.worldwright' } as const

type Expected = Record<string, Record<keyof typeof EXTENSIONS, { areas: number[][]; hashes: string[] }>>

/** What Playwright's and Puppeteer's pages have in common. */
interface Tab {
  goto(address: string): Promise<unknown>
  evaluate(script: string): Promise<unknown>
}

/** `hashesOf`, run by a browser. */
export async function inPage(page: Tab, address: string): Promise<typeof hashesOf> {
  const [{ output }] = (await build({
    logLevel: 'error',
    build: { write: false, lib: { entry: 'scripts/firefox/hashes.ts', name: 'frozen', formats: ['iife'] } },
  })) as Rolldown.RolldownOutput[]
  // A blank page has no `crypto.subtle`, and the editor's own would take the machine.
  await page.goto(`${address}presets/alps.jpg`)
  await page.evaluate(`${output[0].code};void (globalThis.frozen = frozen)`)
  return (...given) => page.evaluate(`frozen.hashesOf(...${JSON.stringify(given)})`) as Promise<string[]>
}

export async function checkBlocks(engine: string, hash: typeof hashesOf): Promise<void> {
  const expected = JSON.parse(readFileSync(`${FOLDER}/expected.json`, 'utf8')) as Expected
  let [files, count, columns] = [0, 0, 0]
  for (const [id, kinds] of Object.entries(expected)) {
    for (const kind of ['recipe', 'project'] as const) {
      const { areas, hashes } = kinds[kind]
      const name = id + EXTENSIONS[kind]
      const found = await hash([...readFileSync(`${FOLDER}/${name}`)], areas)
      assert.deepEqual(found, hashes, `${engine} generates other blocks for ${name}.`)
      files++
      count += areas.length
      for (const [x0, z0, x1, z1] of areas) columns += (x1 - x0) * (z1 - z0)
    }
  }
  console.log(`${engine} generates the frozen blocks: ${files} files, ${count} areas, ${columns} columns.`)
}
