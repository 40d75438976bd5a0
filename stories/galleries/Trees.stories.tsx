import type { Meta, StoryObj } from '@storybook/react-vite'
import { expect } from 'storybook/test'
import { TREE_KINDS, type TreeKind } from '../../src/core/document/recipe/trees.ts'
import { NURSERY, SIZES, VARIANTS } from '../../src/core/generate/plants/nursery.ts'
import { oneOf, range } from '../support/controls.ts'
import { Card, expectPictures, Gallery, Shelf, Specimen } from './Gallery.tsx'
import { treeSpecimen } from './specimens.ts'

interface Args {
  kind: TreeKind
  age: number
  variant: number
  size: number
}

const KINDS = Object.keys(TREE_KINDS) as TreeKind[]

function Tree({ name, kind, age, variant, size }: Args & { name: string }) {
  const growth = (age - 1) / (SIZES - 1)
  const { runs, reach } = NURSERY[kind].model(growth, variant - 1)
  const height = Math.max(...runs.map(({ top }) => top)) + 1
  return (
    <Card name={name} notes={[`${height} tall, reaches ${reach}`]}>
      <Specimen make={() => treeSpecimen(kind, growth, variant - 1)} size={size} />
    </Card>
  )
}

export default {
  title: 'Galleries/Trees',
  tags: ['!autodocs'],
  parameters: { layout: 'fullscreen' },
  args: { variant: 1, size: 176 },
  argTypes: {
    variant: range(1, VARIANTS, 1, 'Which of the individuals of that size.'),
    size: range(96, 400, 8, 'Of a picture, in pixels.'),
  },
} satisfies Meta<Args>

export const EveryTree: StoryObj<Args> = {
  args: { age: 5 },
  argTypes: { age: range(1, SIZES, 1, 'From a sapling to a giant.') },
  render: (args) => (
    <Gallery
      title="Trees"
      about={`The ${KINDS.length} kinds that a biome can name. Each comes in ${SIZES} sizes, with ${VARIANTS} individuals of each.`}
      width={args.size}
    >
      <Shelf>
        {KINDS.map((kind) => (
          <Tree key={kind} {...args} kind={kind} name={TREE_KINDS[kind]} />
        ))}
      </Shelf>
    </Gallery>
  ),
  play: async ({ canvasElement }) =>
    expect(await expectPictures(canvasElement, KINDS.length)).toBe(KINDS.length),
}

export const SaplingToGiant: StoryObj<Args> = {
  args: { kind: 'oak' },
  argTypes: { kind: oneOf(TREE_KINDS) },
  render: (args) => (
    <Gallery title={TREE_KINDS[args.kind]} about="Its sizes. Each fills its picture." width={args.size}>
      <Shelf>
        {Array.from({ length: SIZES }, (_, i) => (
          <Tree key={i} {...args} age={i + 1} name={`Size ${i + 1}`} />
        ))}
      </Shelf>
    </Gallery>
  ),
  play: async ({ canvasElement }) => expect(await expectPictures(canvasElement, SIZES)).toBe(SIZES),
}
