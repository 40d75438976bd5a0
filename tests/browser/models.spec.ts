import { NbtFile } from 'deepslate/nbt'
import { sponge } from '../unit/models/files.ts'
import { difference, expect, test } from './editor.ts'
import { downloaded, drop } from './files.ts'

const NAME = '<b>Shrine'

test('a dropped model is placed with a click and saved out again, and a broken one changes nothing', async ({
  editor,
  page,
}) => {
  const file = await sponge(
    [3, 3, 3],
    [...Array(26).fill('minecraft:red_nether_bricks'), 'works:vat'],
    '{DataVersion:3955,Metadata:{WEOffsetX:2,WEOffsetY:0,WEOffsetZ:-4},BlockEntities:[{Id:"works:vat",Pos:[I;2,2,2],Litres:7}]}',
  )
  await editor.open()
  const [x, y, z] = (await editor.pointAtMiddle()).at
  await editor.flyTo({ position: [x + 3, y + 14, z + 5], target: [x, y, z] })
  await drop(page, 'half.schem', file.subarray(0, 90))
  await expect(page.getByRole('alert')).toContainText('Could not open half.schem. It is cut short')
  await drop(page, `${NAME}.VOX`, file)
  await expect(page.getByText(`"${NAME}" is a stamp of 3 × 3 × 3 blocks.`)).toBeVisible()
  await page.evaluate(() => window.worldwright.store.setState({ notices: [] }))

  const bare = await editor.picture()
  await editor.pointAtMiddle()
  await editor.clickMiddle()
  expect(await editor.undoSteps()).toEqual([`Import ${NAME}`, `Place ${NAME}`])
  expect(difference(bare, await editor.picture())).toBeGreaterThan(0.02)
  expect(await editor.blockAt((await editor.pointAtMiddle()).at)).toBe('red_nether_bricks')

  const { bytes } = await downloaded(page, () => editor.button('.schem').click())
  const { root } = NbtFile.read(new Uint8Array(bytes))
  expect(root.toSimplifiedJson()).toMatchObject({
    Metadata: { WEOffsetX: 2, WEOffsetZ: -4 },
    BlockEntities: [{ Id: 'works:vat', Pos: [2, 2, 2], Litres: 7 }],
  })
})
