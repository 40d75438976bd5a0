import { hash } from 'node:crypto'
import { once } from 'node:events'
import { mkdtempSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs'
import { createServer } from 'node:net'
import { join } from 'node:path'
import { beforeEach, describe, expect, inject, it, onTestFinished } from 'vitest'
import { openSave } from '../unit/exports/anvil.ts'
import { commandIn, finish, start } from './installed.ts'

let folder: string
beforeEach(() => void (folder = mkdtempSync(join(inject('folder'), 'work '))))

const begin = (line: string) => start(commandIn(inject('project')), folder, line.split(' '))
const read = (name: string) => readFileSync(join(folder, name))
const write = (name: string, content: string) => writeFileSync(join(folder, name), content)

async function run(line: string) {
  const { out, ...rest } = await finish(begin(line))
  expect(rest).toEqual({ error: '', status: 0 })
  return out
}

it('--help names every command, and each has help of its own', async () => {
  const help = await run('--help')
  for (const name of ['serve', 'new', 'export', 'survey', 'check', 'info', 'convert']) {
    expect(help).toMatch(new RegExp(`^  ${name} `, 'm'))
    expect(await run(`${name} --help`)).toContain(`Usage: worldwright ${name}`)
  }
})

describe('new', () => {
  it('writes a recipe with the seed and the settings asked for', async () => {
    await run(
      'new --preset archipelago --seed 007 --set water.level=70 --set caves.enabled=false --out a.json',
    )
    expect(JSON.parse(String(read('a.json')))).toMatchObject({
      seed: '007',
      water: { level: 70 },
      caves: { enabled: false },
    })
  })

  it('gives one world as flags, as a recipe and as a project', async () => {
    const world = '--preset canyons --seed tern --set water.level=50'
    await run(`new ${world} --out a.json`)
    await run('new a.json --name Gorge --out a.worldwright')
    expect(JSON.parse(await run('info a.worldwright --json')).name).toBe('Gorge')
    const surveys = await Promise.all(
      [world, 'a.json', 'a.worldwright', '--preset canyons'].map((from) =>
        run(`survey ${from} --area=0,0,256,256 --json`),
      ),
    )
    expect(surveys.map((survey) => survey === surveys[0])).toEqual([true, true, true, false])
  })
})

describe('export', () => {
  it.each(['zip', 'schem', 'vox', 'glb', 'png', 'r16', 'json'])(
    'writes the same .%s whatever the number of threads',
    async (extension) => {
      const area = /zip|schem|vox|glb/.test(extension) ? '-100,-40,130,90' : '-520,-30,520,130'
      for (const threads of [1, 3])
        await run(`export --area=${area} --threads ${threads} --out ${threads}-1040x160.${extension}`)
      const [one, three] = [1, 3].map((threads) => {
        const bytes = read(`${threads}-1040x160.${extension}`)
        if (extension !== 'zip') return hash('sha1', bytes)
        // A zip also holds the day of the export.
        const regions = Object.entries(openSave(bytes).files).filter(([path]) => path !== 'level.dat')
        expect(regions).toHaveLength(4)
        return regions.map(([path, region]) => [path, hash('sha1', region)])
      })
      expect(three).toEqual(one)
    },
  )

  it('asks for the size in the name of a raw heightmap that is not square', async () => {
    const { error, status } = await finish(begin('export --area=0,0,32,16 --out oblong.r16'))
    expect([status, read('oblong.r16').length]).toEqual([0, 32 * 16 * 2])
    expect(error).toContain('put 32x16 in its name')
  })

  it('keeps a list of places and a recipe apart', async () => {
    await run('new --preset first-steps --out kept.json')
    const recipe = read('kept.json')
    const over = await finish(begin('export --area=0,0,16,16 --out kept.json'))
    expect([over.status, over.error]).toEqual([1, expect.stringContaining('would replace the recipe')])
    expect(read('kept.json')).toEqual(recipe)
    await run('export kept.json --area=0,0,16,16 --out listed.json')
    expect((await finish(begin('info listed.json'))).error).toContain('an exported list of places')
  })

  it('says how much it wrote', async () => {
    const said = await Promise.all(
      ['--out r.zip', '--shard 2/2 --out s.zip', '--size 65 --out s.png'].map((flags) =>
        run(`export --preset first-steps --area=1,1,20,10 ${flags}`),
      ),
    )
    expect(said.map((line) => /: (.*), /.exec(line)![1])).toEqual([
      '32 x 16 blocks',
      '0 region files of 32 x 16 blocks',
      '19 x 9 blocks stretched to 65 samples a side',
    ])
  })

  it('shares the regions out among shards', async () => {
    const regions = []
    for (const shard of ['0/2', '1/2']) {
      await run(`export --area=-16,-16,16,16 --shard ${shard} --out a.zip`)
      regions.push(Object.keys(openSave(read('a.zip')).files).filter((path) => path.endsWith('.mca')))
    }
    expect(regions.map(({ length }) => length)).toEqual([2, 2])
    expect(new Set(regions.flat()).size).toBe(4)
  })

  it.each(['SIGINT', 'SIGTERM'])('leaves only the earlier file after %s', async (signal) => {
    write('a.zip', 'earlier')
    const child = begin('export --area=0,0,8192,8192 --threads 2 --out a.zip')
    const ended = finish(child)
    const written = () =>
      readdirSync(folder).some((name) => name !== 'a.zip' && statSync(join(folder, name)).size > 0)
    await expect.poll(written, { timeout: 300_000 }).toBe(true)
    child.kill(signal)
    expect((await ended).status).toBeGreaterThan(128)
    expect([readdirSync(folder), String(read('a.zip'))]).toEqual([['a.zip'], 'earlier'])
  })
})

it('survey --json has the fields that scripts rely on', async () => {
  const { biomes, spawn, villages, rivers } = JSON.parse(await run('survey --area=-768,-768,768,768 --json'))
  const place = [expect.any(Number), expect.any(Number), expect.any(Number)]
  expect(Object.values(biomes).reduce((sum, share) => sum + share)).toBeCloseTo(1, 3)
  expect([spawn, villages[0].centre, rivers[0].points[0]]).toEqual([place, place, place])
  expect(villages[0].buildings).toContainEqual(
    expect.objectContaining({ kind: expect.any(String), doors: [place] }),
  )
  for (const { mouth } of rivers) expect(['sea', 'lake', 'river']).toContain(mouth)
})

describe('a mistake gets a sentence or two, and changes no file:', () => {
  async function expectRefusal(line: string, message: RegExp) {
    write('a.zip', 'earlier')
    write('cut.json', '{ "seed": ')
    const { out, error, status } = await finish(begin(line))
    expect([out, status]).toEqual(['', 1])
    expect(error).toMatch(message)
    expect(error).not.toMatch(/^\s+at |node:/m)
    expect([readdirSync(folder).sort(), String(read('a.zip'))]).toEqual([['a.zip', 'cut.json'], 'earlier'])
  }

  it.each([
    ['exprot', /no command "exprot"/],
    ['export --out a.zip', /--area/],
    ['export --area=0,0,16 --out a.zip', /four numbers/],
    ['export --area=16,0,0,16 --out a.zip', /x1|east|width/i],
    ['export --area=0,0,16,16 --out a.obj', /\.zip \.glb/],
    ['export --area=0,0,16,16 --out none/a.zip', /Could not write none\/a\.zip: no such file/],
    ['export --area=0,0,16,16 --threads 0 --out a.zip', /whole number from 1/],
    ['export --area=0,0,16,16 --shard 3/2 --out a.zip', /which of how many/],
    ['export --area=0,0,16,16 --shard 1/2 --out a.png', /Minecraft worlds/],
    ['export --area=0,0,16,16 --villagers --out a.png', /not an option of the format png/],
    ['export --area=0,0,90000,90000 --out a.schem', /at most/],
    ['export --area=0,0,90000,90000 --out a.vox', /at most/],
    ['export --area=0,0,90000,90000 --out a.glb', /at most/],
    ['export --area=0,0,16,16 --preset moon --out a.zip', /moon.*continent/s],
    [
      'export --area=0,0,16,16 --set water.levle=3 --out a.zip',
      /no setting "water.levle"\. water has .*level/,
    ],
    [
      'export --area=0,0,16,16 --set water.level=9000 --out a.zip',
      /water\.level: expected a.* from -?\d+ to \d+/,
    ],
    ['export none.json --area=0,0,16,16 --out a.zip', /Could not open none\.json: no such file/],
    ['export cut.json --area=0,0,16,16 --out a.zip', /Could not open cut\.json/],
    ['new --out a.zip', /\.json for a recipe/],
  ])('%s', expectRefusal)

  it('a port in use', async () => {
    const server = createServer().listen(0, '127.0.0.1')
    onTestFinished(() => void server.close())
    await once(server, 'listening')
    await expectRefusal(`--no-open --port ${server.address().port}`, /is in use/)
  })
})
