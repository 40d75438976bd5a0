import { execFileSync } from 'node:child_process'
import {
  lstatSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { Command } from 'commander'
import { Schematic } from 'nucleation'
import { afterEach, beforeEach, expect, it, vi } from 'vitest'
import { addConvert } from '../../../src/cli/convert.ts'
import { addExport } from '../../../src/cli/export.ts'
import { addInfo } from '../../../src/cli/info.ts'
import { addNew } from '../../../src/cli/new.ts'
import { loadWorld } from '../../../src/cli/worlds.ts'
import { png } from '../heightmaps/pictures.ts'
import { schematic, vox, voxModel } from './files.ts'

const HILL = png({ width: 40, height: 30, depth: 16, colour: 0, interlaced: 0 }, (x, y) => 700 + x * y)

let folder: string
beforeEach(() => void (folder = mkdtempSync(join(tmpdir(), 'worldwright-'))))
afterEach(() => {
  vi.restoreAllMocks()
  rmSync(folder, { recursive: true })
})

function file(name: string, content?: Uint8Array | string) {
  if (content) writeFileSync(join(folder, name), content)
  return join(folder, name)
}

/** What it prints. */
async function run(...words: string[]) {
  let printed = ''
  const print = (text: unknown) => Boolean((printed += Buffer.from(text as string).toString()))
  vi.spyOn(process.stdout, 'write').mockImplementation(print)
  vi.spyOn(console, 'log').mockImplementation(print)
  vi.spyOn(console, 'error').mockImplementation(print)
  const program = new Command()
  for (const add of [addInfo, addConvert, addNew, addExport]) add(program)
  await program.parseAsync(words, { from: 'user' })
  return printed
}

const info = async (path: string) => JSON.parse(await run('info', path, '--json'))

it('info tells a model and a heightmap by their content', async () => {
  const model = file('hut.PNG', await schematic([3, 1, 2], '1 0 0 0 35:14 1'))
  expect(await info(model)).toMatchObject({ format: 'mcedit-schematic', size: [3, 1, 2], nonAir: 3 })
  expect(await run('info', model)).toMatch(/Size: 3 x 1 x 2\n.* 2 {2}minecraft:stone\n/s)
  expect(await info(file('hill.schem', HILL))).toMatchObject({
    format: 'png',
    width: 40,
    height: 30,
    min: 700,
    max: 700 + 39 * 29,
  })
})

it('convert keeps the box and the axes, air included', async () => {
  await run(
    'convert',
    file('hut', await schematic([3, 2, 2], '1 0 0 0 35:14 0 0 0 0 0 0 0')),
    file('hut.SCHEM'),
  )
  const read = Schematic.fromData([...readFileSync(file('hut.SCHEM'))])
  expect([read.getBlockName(0, 0, 0), read.getBlockName(1, 0, 1)]).toEqual([
    'minecraft:stone',
    'minecraft:red_wool',
  ])
  expect(await info(file('hut.SCHEM'))).toMatchObject({ size: [3, 2, 2], nonAir: 2 })
})

it('convert keeps the colours of a .vox, in the tight box with y up', async () => {
  await run('convert', file('a.vox', vox(voxModel([9, 9, 9], [1, 1, 1, 2], [2, 3, 4, 3]))), file('b.vox'))
  const { size, colours } = await info(file('b.vox'))
  expect([size, colours]).toEqual([[2, 4, 3], { '#ffffcc': 1, '#ffff99': 1 }])
})

it('convert says what it leaves out, also from .vox to .vox', async () => {
  const frames = [voxModel([1, 1, 1], [0, 0, 0, 1]), voxModel([1, 1, 1], [0, 0, 0, 2])]
  expect(await run('convert', file('a.vox', vox(...frames)), file('b.vox'))).toContain('It has 2 frames')
})

it('convert does not replace the model that it reads', async () => {
  const model = file('a.schem', await schematic([1, 1, 1], '1'))
  await expect(run('convert', model, model)).rejects.toThrow('which it is made from')
  expect(await info(model)).toMatchObject({ format: 'mcedit-schematic' })
})

it('a file is written through a link, and never in place of a pipe or under another file', async () => {
  symlinkSync(file('real.json', '{}'), file('link.json'))
  await run('new', '--seed', 'tern', '--out', file('link.json'))
  expect(await info(file('real.json'))).toMatchObject({ seed: 'tern' })
  execFileSync('mkfifo', [file('pipe.json')])
  await expect(run('new', '--out', file('pipe.json'))).rejects.toThrow('It is a pipe or a device.')
  expect([lstatSync(file('link.json')).isSymbolicLink(), lstatSync(file('pipe.json')).isFIFO()]).toEqual([
    true,
    true,
  ])
  await expect(run('new', '--out', file('real.json/a.json'))).rejects.toThrow(
    /^Could not write .*not a directory\.$/,
  )
})

it('--set can change a part of a group that an earlier one replaced', async () => {
  const { water } = (await loadWorld(undefined, { set: ['water={"level":70}', 'water.rivers.width=5'] }))
    .document.recipe
  expect(water).toMatchObject({ level: 70, rivers: { width: 5, depth: 5 } })
  await expect(loadWorld(undefined, { set: ['water=null', 'water.level=3'] })).rejects.toThrow(
    'Bad value for water',
  )
})

it('convert names what is wrong, and leaves an earlier file as it was', async () => {
  const whole = await schematic([1, 1, 1], '1')
  const out = file('out.schem', 'earlier')
  await expect(run('convert', file('in', whole.subarray(0, 40)), out)).rejects.toThrow('It is cut short')
  await expect(run('convert', file('in', HILL), out)).rejects.toThrow('It is a heightmap, and only a model')
  await expect(run('convert', file('in', whole), file('out.obj'))).rejects.toThrow('.schem, .vox, .glb')
  expect([readdirSync(folder).sort(), readFileSync(out, 'utf8')]).toEqual([['in', 'out.schem'], 'earlier'])
})

it('export does not replace the recipe or the heightmap that it is made from', async () => {
  const [recipe, heightmap] = [file('a.json', '{}'), file('hill.png', HILL)]
  for (const out of [`${folder}/./a.json`, heightmap]) {
    await expect(
      run('export', recipe, '--heightmap', heightmap, '--area=0,0,4,4', '--out', out),
    ).rejects.toThrow('which it is made from')
  }
  expect([readFileSync(recipe, 'utf8'), readFileSync(heightmap).equals(HILL)]).toEqual(['{}', true])
})

it('export says what name a raw heightmap needs to be read back', async () => {
  const exportAs = (name) => run('export', '--preset', 'first-steps', '--area=0,0,6,4', '--out', file(name))
  expect(await exportAs('a.r16')).toContain('put 6x4 in its name')
  mkdirSync(file('6x4'))
  expect(await exportAs('6x4/a.r16')).toContain('put 6x4 in its name')
  expect(await exportAs('a 6x4.r16')).not.toContain('in its name')
  expect(await info(file('a 6x4.r16'))).toMatchObject({ width: 6, height: 4 })
})

it('--heightmap goes into a project, and a recipe asks for it again', async () => {
  const heightmap = file('hill.png', HILL)
  const [project, recipe] = [file('a.worldwright'), file('a.json')]
  for (const out of [project, recipe])
    await run('new', '--heightmap', heightmap, '--set', 'terrain.heightmap.scale=3', '--out', out)
  expect(await info(project)).toMatchObject({ format: 'project', heightmap: 'hill.png' })
  const { document } = await loadWorld(project, {})
  expect([document.heightmap!.samples.at(-1), document.recipe.terrain.heightmap.scale]).toEqual([
    700 + 39 * 29,
    3,
  ])
  await expect(loadWorld(recipe, {})).rejects.toThrow('Give the file with --heightmap')
  expect((await loadWorld(recipe, { heightmap })).document).toEqual(document)
})
