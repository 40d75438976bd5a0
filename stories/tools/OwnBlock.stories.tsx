import type { Meta, StoryObj } from '@storybook/react-vite'
import { expect, fn, screen } from 'storybook/test'
import { createOwnBlock } from '../../src/core/blocks/own.ts'
import { writePng } from '../../src/core/formats/png.ts'
import { paintTexture } from '../../src/core/textures/index.ts'
import { saveOwnBlock } from '../../src/editor/looks/ownBlocks.ts'
import { ownBlocksOf } from '../../src/editor/looks/state.ts'
import type { EditorStore } from '../../src/editor/store.ts'
import { FaceWell } from '../../src/ui/looks/FaceWell.tsx'
import { OwnBlockDialog } from '../../src/ui/looks/OwnBlockDialog.tsx'
import { range, type Story } from '../support/controls.ts'
import { CRATE } from '../support/fixtures.ts'
import { ownPage } from '../support/frames.ts'
import { storeOf } from '../support/store.ts'

function imageFile(name: string, texture: string) {
  const png = writePng({ width: 16, height: 16, kind: 'rgba' }, new Uint8Array(paintTexture(texture).pixels))
  return new File([png.slice()], name, { type: 'image/png' })
}

const chooser = () => screen.getByRole('dialog').querySelector<HTMLInputElement>('[type=file]')!
const blocksIn = (store: EditorStore) => ownBlocksOf(store.getState())

/** Makes a block from one's own images, or changes or removes one. */
export default {
  title: 'Tools/Own block',
  parameters: { docs: { story: ownPage(480) }, state: { dialog: 'block' } },
  render: () => <OwnBlockDialog />,
} satisfies Meta

export const Editing: StoryObj<{ label: string; light: number }> = {
  args: { label: CRATE.label, light: CRATE.light },
  argTypes: { light: range(0, 15, 1, 'The light that it gives off.') },
  parameters: { state: { editedBlock: CRATE.name } },
  beforeEach: ({ loaded, args }) => saveOwnBlock(storeOf(loaded), createOwnBlock({ ...CRATE, ...args })),
  render: ({ label, light }) => <OwnBlockDialog key={label + light} />,
}

/** A block that the game lacks is refused, and the definition stays as it was. */
export const Refused: typeof Editing = {
  ...Editing,
  tags: ['!autodocs'],
  async play({ userEvent, loaded: { store } }) {
    await userEvent.type(await screen.findByLabelText('Exports to Minecraft as'), 's{Enter}')
    await expect(screen.getByRole('alert')).toHaveTextContent('has no block "barrels"')
    await expect(blocksIn(store)).toMatchObject([{ exportsAs: CRATE.exportsAs }])
  },
}

/** Nothing can be added until there is an image. */
export const Empty: Story = {
  async play({ userEvent }) {
    await userEvent.click(await screen.findByRole('button', { name: 'Add the block' }))
    await expect(screen.getByRole('alert')).toHaveTextContent('Choose or drop an image first.')
  },
}

/** Files go on the faces that their names tell, and give the block its name. */
export const FromImages: Story = {
  tags: ['!autodocs'],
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

export const NotAnImage: Story = {
  tags: ['!autodocs'],
  async play({ userEvent }) {
    await userEvent.upload(chooser(), new File(['JFIF'], 'photo.png'))
    await expect(await screen.findByRole('alert')).toHaveTextContent(
      'Could not use photo.png. It is not a PNG.',
    )
  },
}

/** One face of a block. It shows another face's image until it is given one. */
export const Face: StoryObj<typeof FaceWell> = {
  parameters: { docs: { story: { inline: true, height: 'auto' } } },
  args: { face: 'top', given: true, onChoose: fn(), onClear: fn() },
  argTypes: { face: { control: 'inline-radio', options: ['side', 'top', 'bottom'] } },
  render: (args) => (
    <div style={{ width: 90 }}>
      <FaceWell {...args} image={CRATE.faces.top} />
    </div>
  ),
}
