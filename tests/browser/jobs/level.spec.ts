/** docs/guides/game-level.md. It needs the built command. */
import { execFile } from 'node:child_process'
import { hash } from 'node:crypto'
import { readFile, writeFile } from 'node:fs/promises'
import { promisify } from 'node:util'
import { NodeIO } from '@gltf-transform/core'
import { validateBytes } from 'gltf-validator'
import { PNG } from 'pngjs'
import { expect, middleOf, test } from '../editor.ts'
import { chooseFile, downloaded } from '../files.ts'
import { findSetting, FULL_SIZE, illustrate, ILLUSTRATING, LAPTOP } from './job.ts'

const SIDE = FULL_SIZE || ILLUSTRATING ? 512 : 192
const SEEDS = Array.from({ length: FULL_SIZE ? 20 : 2 }, (_, i) => String(i + 1))
const AREA = `--area=${[-1, -1, 1, 1].map((sign) => (sign * SIDE) / 2).join()}`

if (ILLUSTRATING) test.use({ viewport: LAPTOP })

/** Nested violet diamonds. */
function crystal() {
  const image = new PNG({ width: 16, height: 16 })
  for (let i = 0; i < 256; i++) {
    const ring = (Math.abs((i % 16) - 7.5) + Math.abs((i >> 4) - 7.5)) % 5
    image.data.set([230 - ring * 25, 150 - ring * 30, 255, 255], i * 4)
  }
  return PNG.sync.write(image)
}

test('a level is tuned, given a block of its own, exported, and rebuilt with other seeds', async ({
  editor,
  page,
}, info) => {
  await editor.load('?quality=low')

  await test.step('tune the world', async () => {
    await findSetting(editor, 'bounds')
    await page.getByRole('combobox', { name: 'World shape' }).selectOption('Square')
    await editor.type('World width value', String(SIDE))
    await findSetting(editor, 'hill height')
    const { x, y } = await middleOf(editor.slider('Hill height'))
    await page.mouse.move(x - 30, y)
    await page.mouse.down()
    await page.mouse.move(x, y, { steps: 3 })
    await page.mouse.up()
    expect((await editor.recipe()).terrain.hills.height).toBeGreaterThan(60)
    await findSetting(editor, 'bounds')
    await editor.button('Got it').click()
    await illustrate(editor, 'level-tune')
  })

  await test.step('add a block, and build with it', async () => {
    await editor.fromMenu('Edit', 'New block from images')
    const choose = () => editor.button('Choose an image for the sides').click()
    await chooseFile(page, choose, 'crystal.png', crystal())
    await expect(editor.field('Name')).toHaveValue('Crystal')
    await editor.type('Light value', '12')
    await illustrate(editor, 'level-block')
    await editor.button('Add the block').click()
    await editor.button('Brush').click()
    await editor.flyTo({ position: [10, 150, 50], target: [0, 70, 0] })
    await editor.pointAtMiddle()
    await editor.clickMiddle()
    await expect.poll(async () => (await editor.undoSteps()).at(-1)).toBe('Brush on')
  })

  await editor.button('Export').click()
  await expect(editor.field('Width')).toHaveValue(String(SIDE))
  await editor.type('Name', 'level')
  async function exported(format: string, extension: string) {
    await page.getByText(format, { exact: true }).click()
    if (extension === 'glb') await illustrate(editor, 'level-export')
    const { name, bytes } = await downloaded(page, () => editor.button(`Export .${extension}`).click())
    await writeFile(info.outputPath(name), bytes)
    return new Uint8Array(bytes)
  }
  const model = await exported('glTF model', 'glb')
  const heights = PNG.sync.read(Buffer.from(await exported('Heightmap, PNG', 'png')), { skipRescale: true })
  const places = JSON.parse(Buffer.from(await exported('Places', 'json')).toString())

  expect((await validateBytes(model)).issues).toMatchObject({ numErrors: 0 })
  const materials = (await new NodeIO().readBinary(model)).getRoot().listMaterials()
  expect(materials.map((material) => material.getName()).join()).toMatch(/crystal/i)
  expect(heights).toMatchObject({ width: SIDE, height: SIDE, depth: 16 })
  const [x, y, z] = places.spawn
  const sample = heights.data[((z + SIDE / 2) * SIDE + x + SIDE / 2) * 4]
  expect(Math.round((sample / 65535) * 384 - 64), 'the spawn stands on the heightmap').toBe(y)

  const recipe = await downloaded(page, () => editor.fromMenu('File', 'Save the recipe alone'))
  await expect(page.getByText(/A recipe holds only the seed and the settings/)).toBeVisible()
  const recipeFile = info.outputPath(recipe.name)
  await writeFile(recipeFile, recipe.bytes, { flag: 'wx' })
  await page.close()

  await test.step('rebuild it from the command line', async () => {
    async function rebuilt(name: string, ...flags: string[]) {
      const command = [
        'lib/cli/main.js',
        'export',
        recipeFile,
        AREA,
        ...flags,
        '--out',
        info.outputPath(name),
      ]
      await promisify(execFile)(process.execPath, command)
      return readFile(info.outputPath(name))
    }
    const again = PNG.sync.read(await rebuilt('again.png'), { skipRescale: true })
    expect(hash('sha1', again.data)).toBe(hash('sha1', heights.data))

    const grounds = new Set([hash('sha1', heights.data)])
    for (const seed of SEEDS) {
      const glb = await rebuilt('seed.glb', '--seed', seed)
      const png = PNG.sync.read(await rebuilt('seed.png', '--seed', seed), { skipRescale: true })
      expect((await new NodeIO().readBinary(glb)).getRoot().listMeshes()).not.toEqual([])
      expect(JSON.parse(String(await rebuilt('seed.json', '--seed', seed)))).toMatchObject({ seed })
      grounds.add(hash('sha1', png.data))
    }
    expect(grounds.size).toBe(SEEDS.length + 1)
  })
})
