import { once } from 'node:events'
import { cpSync, existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { chromium } from '@playwright/test'
import { PNG } from 'pngjs'
import { createServer } from 'vite'
import { describe, expect, inject, it, onTestFinished } from 'vitest'
import { launchOptions } from '../../scripts/chromium.ts'
import { greenShare } from '../browser/editor.ts'
import { openSave } from '../unit/exports/anvil.ts'
import { CHECKOUT, commandIn, finish, npm, program, start } from './installed.ts'

/** A repository of the checkout's files as they are now, committed or not. */
async function repositoryUrl() {
  const folder = join(inject('folder'), 'repository')
  const { stdout } = await program(CHECKOUT, 'git', 'ls-files', '-z', '-co', '--exclude-standard')
  for (const file of stdout.split('\0').filter((path) => path && existsSync(join(CHECKOUT, path))))
    cpSync(join(CHECKOUT, file), join(folder, file))
  const git = (...args) => program(folder, 'git', '-c', 'user.name=Test', '-c', 'user.email=', ...args)
  await git('init')
  await git('add', '.')
  await git('commit', '-m', 'All')
  return `git+file://${folder}`
}

/** Waits until the page has drawn its world. */
async function expectToDraw(address: string, label: string) {
  const browser = await chromium.launch(launchOptions())
  onTestFinished(() => browser.close())
  const page = await browser.newPage({ viewport: { width: 900, height: 420 } })
  const faults: string[] = []
  page.on('pageerror', ({ message }) => faults.push(message))
  page.on('response', (response) => response.ok() || faults.push(response.url()))
  page.setDefaultTimeout(200_000)
  await page.goto(address)
  await page.getByLabel(label).and(page.locator('[aria-busy=false]')).waitFor()
  expect(faults).toEqual([])
  expect(greenShare(PNG.sync.read(await page.getByLabel(label).screenshot()))).toBeGreaterThan(0.1)
}

async function expectToServe(project: string, command = commandIn(project)) {
  const server = start(command, project, ['--port', '0', '--no-open'])
  onTestFinished(() => void server.kill())
  const [address] = /http:\/\/127\.0\.0\.1:\d+\//.exec(String(await once(server.stdout, 'data')))!
  await expectToDraw(`${address}?preset=first-steps&quality=low`, 'World viewport')
}

async function expectToExport(project: string, command = commandIn(project)) {
  const args = ['export', '--area=-16,0,48,64', '--threads', '2', '--out', 'world.zip']
  expect(await finish(start(command, project, args))).toMatchObject({ status: 0, error: '' })
  const saved = openSave(readFileSync(join(project, 'world.zip')))
  const { blockAt } = await saved.load({ x0: -16, z0: 0, x1: 48, z1: 64 })
  expect([blockAt(-16, -64, 0), blockAt(47, -64, 63)]).toEqual(['minecraft:bedrock', 'minecraft:bedrock'])
}

it('installed globally from a git URL, it serves the editor and exports a world', async () => {
  const prefix = join(inject('folder'), 'global')
  await npm(inject('folder'), 'install', '--global', '--prefix', prefix, await repositoryUrl())
  await expectToServe(prefix, join(prefix, 'bin/worldwright'))
  await expectToExport(prefix, join(prefix, 'bin/worldwright'))
})

it('the example draws a world', async () => {
  const root = join(CHECKOUT, 'examples/three')
  const server = await createServer({ root, logLevel: 'error', server: { host: '127.0.0.1', port: 0 } })
  onTestFinished(() => server.close())
  await server.listen()
  await expectToDraw(server.resolvedUrls!.local[0], 'A generated world')
})

describe('from npm pack', () => {
  const project = inject('project')

  it('it serves the editor and exports a world', async () => {
    await expectToServe(project)
    await expectToExport(project)
  })

  it('it brings no other package', () => {
    expect(readdirSync(join(project, 'node_modules')).filter((name) => name[0] !== '.')).toEqual([
      'worldwright',
    ])
  })

  it('a program imports the library, and gets what the command exports', async () => {
    const source = `import * as all from 'worldwright'
      const chunk = all.createWorld({ ...all.preset('canyons'), seed: 'tern' }).chunk(-1, 2)
      console.log(JSON.stringify([Object.keys(all), Array.from({ length: 384 }, (_, i) => chunk.blockAt(-3, i - 64, 40))]))`
    writeFileSync(join(project, 'game.js'), source)
    const [names, column] = JSON.parse((await program(project, 'node', 'game.js')).stdout)
    expect(names).toEqual(['createWorld', 'openWorld', 'preset'])
    const args = 'export --preset canyons --seed tern --area=-16,32,0,48 --out canyons.zip'.split(' ')
    await program(project, commandIn(project), ...args)
    const saved = openSave(readFileSync(join(project, 'canyons.zip')))
    const { blockAt } = await saved.load({ x0: -16, z0: 32, x1: 0, z1: 48 })
    const nameOf = (state) => state.replace(/\[.*/, '')
    expect(column.map(nameOf)).toEqual(column.map((_, i) => nameOf(blockAt(-3, i - 64, 40))))
  })

  it('the example passes a strict check against the types', async () => {
    const folder = join(project, 'example')
    cpSync(join(project, 'node_modules/worldwright/examples/three'), folder, { recursive: true })
    cpSync(join(CHECKOUT, 'node_modules/@types/three'), join(folder, 'node_modules/@types/three'), {
      recursive: true,
    })
    const tsc = join(CHECKOUT, 'node_modules/.bin/tsc')
    const flags = '--noEmit --strict --skipLibCheck --target es2023 --module nodenext'.split(' ')
    expect(await finish(start(tsc, folder, [...flags, 'main.ts']))).toMatchObject({ out: '', status: 0 })
    // Where types are missing, they are `any`, and anything passes.
    writeFileSync(
      join(folder, 'wrong.ts'),
      `import { createWorld } from 'worldwright'\ncreateWorld().survey({ x0: 0, z0: 0, x1: 1, z1: 1 }).villages[0].centre.trim()\ncreateWorld({ water: { levle: 70 } })`,
    )
    const { out } = await finish(start(tsc, folder, [...flags, 'wrong.ts']))
    expect(out).toMatch(/'trim' does not exist.*'levle' does not exist/s)
  })
})
