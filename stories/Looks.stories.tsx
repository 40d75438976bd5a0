import type { Meta, StoryObj } from '@storybook/react-vite'
import { expect, fn, screen } from 'storybook/test'
import { createOwnBlock, ownName } from '../src/core/blocks/own.ts'
import { writePng } from '../src/core/formats/png.ts'
import { paintTexture } from '../src/core/textures/index.ts'
import { saveOwnBlock } from '../src/editor/looks/ownBlocks.ts'
import { ownBlocksOf } from '../src/editor/looks/state.ts'
import type { EditorStore } from '../src/editor/store.ts'
import { ExportDialog } from '../src/ui/export/ExportDialog.tsx'
import { FaceWell } from '../src/ui/looks/FaceWell.tsx'
import { OwnBlockDialog } from '../src/ui/looks/OwnBlockDialog.tsx'
import { Palette } from '../src/ui/palette/Palette.tsx'

const CRATE = createOwnBlock({
  name: ownName(1),
  label: '<b>Crate</b>',
  light: 0,
  exportsAs: 'minecraft:barrel',
  faces: { side: paintTexture('bookshelf'), top: paintTexture('oak_log_top') },
})

function imageFile(name: string, texture: string) {
  const png = writePng({ width: 16, height: 16, kind: 'rgba' }, new Uint8Array(paintTexture(texture).pixels))
  return new File([png.slice()], name, { type: 'image/png' })
}

const chooser = () => screen.getByRole('dialog').querySelector<HTMLInputElement>('[type=file]')!
const blocksIn = (store: EditorStore) => ownBlocksOf(store.getState())

export default {
  title: 'Textures and pictures',
  parameters: {
    editor: { state: { dialog: 'block' } },
    docs: {
      description: {
        component: "Blocks made from one's own images, resource packs, and pictures of the view.",
      },
      story: { inline: false, height: '520px' },
    },
  },
  render: () => <OwnBlockDialog />,
} satisfies Meta

/** Nothing can be added until there is an image. */
export const NewBlock: StoryObj = {
  async play({ userEvent }) {
    await userEvent.click(await screen.findByRole('button', { name: 'Add the block' }))
    await expect(screen.getByRole('alert')).toHaveTextContent('Choose or drop an image first.')
  },
}

/** Files go on the faces that their names tell, and give the block its name. */
export const FromImages: StoryObj = {
  async play({ userEvent, loaded: { store } }) {
    await userEvent.upload(chooser(), [
      imageFile('old_wall.png', 'bricks'),
      imageFile('old_wall_top.png', 'moss_block'),
    ])
    await screen.findByRole('button', { name: 'Clear the top' })
    await userEvent.click(screen.getByRole('button', { name: 'Add the block' }))
    await expect(blocksIn(store)).toMatchObject([{ label: 'Old wall', exportsAs: 'minecraft:stone' }])
  },
}

export const NotAnImage: StoryObj = {
  async play({ userEvent }) {
    await userEvent.upload(chooser(), new File(['JFIF'], 'photo.png'))
    await expect(await screen.findByRole('alert')).toHaveTextContent(
      'Could not use photo.png. It is not a PNG.',
    )
  },
}

const withCrate: StoryObj['beforeEach'] = ({ loaded }) => saveOwnBlock(loaded.store, CRATE)

/** A block that the game lacks is refused, and the definition stays as it was. */
export const Editing: StoryObj = {
  parameters: { editor: { state: { editedBlock: CRATE.name } } },
  beforeEach: withCrate,
  async play({ userEvent, loaded: { store } }) {
    await userEvent.type(await screen.findByLabelText('Exports to Minecraft as'), 's{Enter}')
    await expect(screen.getByRole('alert')).toHaveTextContent('has no block "barrels"')
    await expect(blocksIn(store)).toEqual([CRATE])
  },
}

/** One face of a block. It shows another face's image until it is given one. */
export const Face: StoryObj<typeof FaceWell> = {
  args: { face: 'top', given: true, onChoose: fn(), onClear: fn() },
  argTypes: { face: { control: 'inline-radio', options: ['side', 'top', 'bottom'] } },
  render: (args) => (
    <div style={{ width: 90 }}>
      <FaceWell {...args} image={CRATE.faces.top} />
    </div>
  ),
}

/** Own blocks have a shelf of their own, and a resource pack re-skins the rest: here, stone is gold. */
export const InThePalette: StoryObj = {
  parameters: {
    editor: { state: { pack: { name: 'Gilt', skins: new Map([['stone', paintTexture('gold_block')]]) } } },
  },
  beforeEach: withCrate,
  render: () => (
    <div style={{ display: 'grid', width: 248, height: 480 }}>
      <Palette />
    </div>
  ),
  async play({ canvas }) {
    await expect(await canvas.findByRole('option', { name: CRATE.label })).toBeVisible()
  },
}

function picture(state: object = {}): StoryObj {
  return {
    parameters: { editor: { state: { exportFormat: 'picture', ...state } } },
    render: () => (
      <div style={{ position: 'relative', display: 'grid', width: 332, height: 500 }}>
        <ExportDialog />
      </div>
    ),
  }
}

/** A size past the limit is refused before anything is drawn. */
export const Picture: StoryObj = {
  ...picture(),
  async play({ canvas, userEvent }) {
    await userEvent.click(canvas.getByRole('button', { name: 'Full HD' }))
    await userEvent.type(canvas.getByRole('textbox', { name: 'Width, pixels' }), '0')
    await expect(canvas.getByRole('status')).toHaveTextContent('from 16 to 8,192')
    await expect(canvas.getByRole('button', { name: 'Export .png' })).toHaveAttribute('aria-disabled', 'true')
  },
}

/** It waits for the land, until it is cancelled. */
export const PictureUnderWay: StoryObj = {
  ...picture({ status: { busy: true, progress: 0.4 } }),
  async play({ canvas, userEvent }) {
    await userEvent.click(canvas.getByRole('button', { name: 'Export .png' }))
    await userEvent.click(await canvas.findByRole('button', { name: 'Cancel' }))
    await userEvent.click(await canvas.findByRole('button', { name: 'Export .png' }))
    await expect(await canvas.findByRole('progressbar')).toHaveAttribute('value', '0.4')
  },
}

export const PictureFailed: StoryObj = {
  ...picture(),
  async play({ canvas, userEvent }) {
    await userEvent.click(canvas.getByRole('button', { name: 'Export .png' }))
    await expect(
      await canvas.findByText(/Could not save the picture. The world is not on show/),
    ).toBeVisible()
  },
}
