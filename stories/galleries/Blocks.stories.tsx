import type { Meta, StoryObj } from '@storybook/react-vite'
import { expect } from 'storybook/test'
import { BLOCK_TYPES } from '../../src/core/blocks/catalogue/index.ts'
import { BlockIcon } from '../../src/ui/palette/BlockIcon.tsx'
import { SHELVES } from '../../src/ui/palette/shelves.ts'
import { range } from '../support/controls.ts'
import { Card, Gallery, Shelf } from './Gallery.tsx'

export default {
  title: 'Galleries/Blocks',
  tags: ['!autodocs'],
  parameters: { layout: 'fullscreen' },
} satisfies Meta

const VISIBLE = BLOCK_TYPES.filter(({ name }) => !/[:_]air$/.test(name))
const ALL_SHELVES = [
  ...SHELVES,
  { heading: 'Not in the palette', types: VISIBLE.filter(({ category }) => !category) },
]

export const EveryBlock: StoryObj<{ size: number }> = {
  args: { size: 72 },
  argTypes: { size: range(32, 192, 8, 'Of a picture, in pixels.') },
  render: ({ size }) => (
    <Gallery
      title="Blocks"
      about={`The ${VISIBLE.length} blocks of the catalogue, on the shelves of the palette.`}
      width={size}
    >
      {ALL_SHELVES.map(({ heading, types }) => (
        <Shelf key={heading} heading={heading} note={String(types.length)}>
          {types.map(({ name, label }) => (
            <Card key={name} name={label}>
              <BlockIcon state={name} size={size} />
            </Card>
          ))}
        </Shelf>
      ))}
    </Gallery>
  ),
  play: ({ canvasElement }) => expect(canvasElement.querySelectorAll('figure').length).toBe(VISIBLE.length),
}

const VARIED = new Map(
  VISIBLE.filter(({ properties }) => Object.keys(properties).length > 0).map((type) => [
    type.name.replace('minecraft:', ''),
    type,
  ]),
)

export const States: StoryObj<{ block: string; size: number }> = {
  args: { block: 'oak_stairs', size: 96 },
  argTypes: { ...EveryBlock.argTypes, block: { control: 'select', options: [...VARIED.keys()].sort() } },
  render: ({ block, size }) => (
    <Gallery title={VARIED.get(block)!.label} about="Each value of each of its properties." width={size}>
      {Object.entries(VARIED.get(block)!.properties).map(([key, values]) => (
        <Shelf key={key} heading={key}>
          {values.map((value) => (
            <Card key={value} name={value}>
              <BlockIcon state={`${block}[${key}=${value}]`} size={size} />
            </Card>
          ))}
        </Shelf>
      ))}
    </Gallery>
  ),
  play: ({ canvas }) => expect(canvas.getByText('outer_left')).toBeVisible(),
}
