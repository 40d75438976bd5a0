import { validateBytes } from 'gltf-validator'
import { PNG } from 'pngjs'
import { readProject } from '../../src/core/formats/project.ts'
import { packOf, pngFile } from '../unit/looks/blocks.ts'
import { expect, test, type Editor } from './editor.ts'
import { chooseFile, downloaded } from './files.ts'

/** From the open export dialog. */
async function savedPicture(editor: Editor, width: number, height: number) {
  await editor.field('Width, pixels').fill(String(width))
  await editor.field('Height, pixels').fill(String(height))
  const { bytes } = await downloaded(editor.page, () => editor.button('Export .png').click())
  return PNG.sync.read(bytes)
}

/** The mean red, green and blue of each cell of a grid over the middle of a picture, `aspect` times as wide as high. */
function cellsOf({ data, width, height }: PNG, aspect: number, rows = 40) {
  const side = height / rows
  const left = (width - height * aspect) / 2
  return Array.from({ length: rows * rows * aspect }, (_, cell) => {
    const [x0, y0] = [left + Math.floor(cell / rows) * side, (cell % rows) * side]
    const sums = [0, 0, 0]
    let count = 0
    for (let y = Math.round(y0); y < Math.round(y0 + side); y++)
      for (let x = Math.round(x0); x < Math.round(x0 + side); x++, count++)
        for (const channel of [0, 1, 2]) sums[channel] += data[(y * width + x) * 4 + channel]
    return sums.map((sum) => sum / count)
  })
}

/** The share of cells that have the same colour, whatever the light on them. */
function likeness(a: number[][], b: number[][]) {
  const hue = (rgb: number[]) => rgb.map((part) => part / (rgb[0] + rgb[1] + rgb[2]))
  const alike = a.filter((cell, i) => hue(cell).every((part, c) => Math.abs(part - hue(b[i])[c]) < 0.04))
  return alike.length / a.length
}

function shareOf(
  { data }: { data: ArrayLike<number> },
  wanted: (red: number, green: number, blue: number) => boolean,
) {
  let count = 0
  for (let i = 0; i < data.length; i += 4) count += Number(wanted(data[i], data[i + 1], data[i + 2]))
  return count / (data.length / 4)
}

test("a saved picture, and a .glb as three's own loader shows it, look like the viewport", async ({
  editor,
  page,
}, info) => {
  await editor.load('?quality=low')
  await editor.looking()
  await page.evaluate(() => window.worldwright.store.setState({ showMarkers: false }))
  await editor.flyTo({ position: [226, 112, 204], target: [216, 69, 178] })
  await page.addStyleTag({ content: 'main > :not(:first-child) { visibility: hidden }' })
  const viewport = await editor.picture()
  const camera = await page.evaluate(() => window.worldwright.store.getState().camera!)

  await editor.button('Export').click()
  await page.getByText('glTF model', { exact: true }).click()
  for (const [field, text] of Object.entries({ 'West, x': 156, 'North, z': 108, Width: 112, Depth: 112 }))
    await editor.type(field, String(text))
  const { bytes: model } = await downloaded(page, () => editor.button('Export .glb').click())
  expect((await validateBytes(new Uint8Array(model))).issues).toMatchObject({ numErrors: 0, numWarnings: 0 })

  await page.getByText('Picture', { exact: true }).click()
  await page.getByLabel('Highest quality', { exact: true }).uncheck()
  // Wide enough to be drawn in two parts, which meet in the middle.
  const picture = await savedPicture(editor, 2101, 320)
  expect([picture.width, picture.height]).toEqual([2101, 320])

  await page.route('**/three/**', (route) =>
    route.fulfill({ path: `node_modules/three/${route.request().url().split('/three/')[1]}` }),
  )
  await page.route('**/model.glb', (route) => route.fulfill({ body: model }))
  await page.route('**/viewer', (route) => route.fulfill({ path: 'tests/browser/gltfViewer.html' }))
  await page.goto('./viewer')
  const [position, target] = [camera.position, camera.target].map(([x, y, z]) => [x - 156, y, z - 108])
  const order = JSON.stringify({ position, target, fov: camera.fov, width: 480, height: 480 })
  const drawn = PNG.sync.read(Buffer.from(await page.evaluate<string>(`drawModel(${order})`), 'base64'))
  for (const [name, png] of Object.entries({ viewport, picture, drawn }))
    await info.attach(name, { body: PNG.sync.write(png), contentType: 'image/png' })

  const aspect = 0.75
  const shown = cellsOf(viewport, aspect)
  expect(likeness(shown, cellsOf(picture, aspect))).toBeGreaterThan(0.95)
  expect(likeness(shown, cellsOf(drawn, aspect))).toBeGreaterThan(0.95)
  expect(likeness(shown, cellsOf(drawn, aspect).toReversed())).toBeLessThan(0.5)
  expect(shareOf(drawn, (red, green, blue) => red === 255 && green === 0 && blue === 255)).toBeLessThan(
    0.0005,
  )
})

test('a resource pack and an own block show and outlast a reload, and only the block is in the project', async ({
  editor,
  page,
}) => {
  const isPurple = (red: number, green: number, blue: number) => Math.min(red, blue) > 2 * green + 20
  const purple = async () => shareOf(await editor.picture(), isPurple)
  const red = async () =>
    shareOf(await editor.picture(), (red, green, blue) => red > 4 * Math.max(green, blue) + 20)
  const usePack = () => editor.fromMenu('View', 'Use a resource pack')
  await editor.load()
  await editor.looking()
  const near = { position: [3, 9, 5], target: [0.5, 5, 0.5] } as const
  await editor.flyTo(near)
  expect([await purple(), await red()]).toEqual([0, 0])

  const pack = packOf({ grass_block_top: pngFile(32, [160, 0, 160, 255]) })
  await chooseFile(page, usePack, 'Plum.ZIP', pack)
  await expect(page.getByText(/Using 1 texture from Plum.*Flat colours/)).toBeVisible()
  await chooseFile(page, usePack, 'Half.zip', pack.subarray(0, -30))
  await expect(page.getByText('Could not open Half.zip. It is cut short or damaged.')).toBeVisible()
  expect(await purple()).toBeGreaterThan(0.1)
  expect(await editor.undoSteps()).toEqual([])

  await editor.fromMenu('Edit', 'New block from images')
  await chooseFile(
    page,
    () => editor.button('Choose an image for the sides').click(),
    'ruby.png',
    pngFile(16, [220, 0, 0, 255]),
  )
  await expect(editor.field('Name')).toHaveValue('Ruby')
  await page.getByLabel('Exports to Minecraft as').fill('Redstone block')
  await editor.button('Add the block').click()
  await editor.pointAtMiddle()
  await editor.clickMiddle()
  await expect.poll(red).toBeGreaterThan(0.005)

  await editor.saved()
  await editor.reload()
  await editor.looking()
  await editor.flyTo(near)
  expect(await purple()).toBeGreaterThan(0.1)
  expect(await red()).toBeGreaterThan(0.005)

  const { bytes } = await downloaded(page, () => page.keyboard.press('Control+s'))
  const project = readProject(bytes)
  expect(project.document.ownBlocks).toMatchObject([{ label: 'Ruby', exportsAs: 'minecraft:redstone_block' }])
  const thumbnail = await page.evaluate(
    async (jpeg) => {
      const context = new OffscreenCanvas(80, 50).getContext('2d')!
      context.drawImage(await createImageBitmap(new Blob([Uint8Array.from(jpeg)])), 0, 0, 80, 50)
      return [...context.getImageData(0, 0, 80, 50).data]
    },
    [...project.thumbnail!],
  )
  expect(shareOf({ data: thumbnail }, isPurple)).toBe(0)
  expect(shareOf({ data: thumbnail }, (red, green) => green > red + 12)).toBeGreaterThan(0.1)

  await editor.fromMenu('View', 'Remove the resource pack')
  await expect.poll(purple).toBe(0)
})
