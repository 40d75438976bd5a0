import { once } from 'node:events'
import { cpSync, existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { chromium } from '@playwright/test'
import { describe, expect, inject, it, onTestFinished } from 'vitest'
import { launchOptions } from '../../scripts/chromium.ts'
import { openSave } from '../unit/exports/anvil.ts'
import { CHECKOUT, commandIn, finish, install, program, start } from './installed.ts'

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

async function expectToServe(project: string) {
  const server = start(commandIn(project), project, ['--port', '0', '--no-open'])
  onTestFinished(() => void server.kill())
  const [address] = /http:\/\/127\.0\.0\.1:\d+\//.exec(String(await once(server.stdout, 'data')))!
  const browser = await chromium.launch(launchOptions())
  onTestFinished(() => browser.close())
  const page = await browser.newPage({ viewport: { width: 900, height: 420 } })
  const faults: string[] = []
  page.on('pageerror', ({ message }) => faults.push(message))
  page.on('response', (response) => response.ok() || faults.push(response.url()))
  await page.goto(`${address}?preset=first-steps&quality=low`)
  await page.getByLabel('World viewport').and(page.locator('[aria-busy=false]')).waitFor({ timeout: 200_000 })
  expect(faults).toEqual([])
}

async function expectToExport(project: string) {
  const args = ['export', '--area=-16,0,48,64', '--threads', '2', '--out', 'world.zip']
  expect(await finish(start(commandIn(project), project, args))).toMatchObject({ status: 0, error: '' })
  const saved = openSave(readFileSync(join(project, 'world.zip')))
  const { blockAt } = await saved.load({ x0: -16, z0: 0, x1: 48, z1: 64 })
  expect([blockAt(-16, -64, 0), blockAt(47, -64, 63)]).toEqual(['minecraft:bedrock', 'minecraft:bedrock'])
}

it('from a git URL, it serves the editor and exports a world', async () => {
  const project = await install(join(inject('folder'), 'from git'), await repositoryUrl())
  await expectToServe(project)
  await expectToExport(project)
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
      `import { createWorld } from 'worldwright'\ncreateWorld().survey({ x0: 0, z0: 0, x1: 1, z1: 1 }).villages[0].centre.trim()`,
    )
    expect((await finish(start(tsc, folder, [...flags, 'wrong.ts']))).out).toContain("'trim' does not exist")
  })
})
