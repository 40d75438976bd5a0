import type { Meta, StoryObj } from '@storybook/react-vite'
import { expect } from 'storybook/test'
import { PRESETS } from '../../src/core/document/presets.ts'
import { VILLAGE_STYLES } from '../../src/core/document/recipe/biomeOptions.ts'
import { VARIANTS } from '../../src/core/generate/villages/buildings/design.ts'
import {
  BUILDING_KINDS,
  BUILDING_STYLES,
  designHouse,
  FACINGS,
  type BuildingKind,
  type BuildingStyle,
  type Facing,
} from '../../src/core/generate/villages/buildings/index.ts'
import { oneOf, range } from '../support/controls.ts'
import { Card, expectPictures, Gallery, Shelf, Specimen } from './Gallery.tsx'
import { buildingSpecimen } from './specimens.ts'

interface Args {
  kind: string
  style: BuildingStyle
  variant: number
  facing: Facing
  layers: number
  size: number
}

const TALLEST = 40
const KIND_LABELS = Object.fromEntries(BUILDING_KINDS.map(({ id, label }) => [id, label]))

function Building({ name, kind, style, variant, facing, layers, size }: Args & { name: string }) {
  const design = designHouse(kind, style, 2 * (variant - 1))
  const make = () => ({ ...buildingSpecimen(design, facing, PRESETS[0].recipe.biomes.list), top: layers + 1 })
  return (
    <Card name={name} notes={[`${design.width} × ${design.depth}, ${design.height} tall`]}>
      <Specimen make={make} size={size} />
    </Card>
  )
}

function whereBuilt({ role, trade, smallest }: BuildingKind): string {
  return [role, trade, smallest !== 'hamlet' && `from a ${smallest} up`].filter(Boolean).join(' · ')
}

export default {
  title: 'Galleries/Buildings',
  tags: ['!autodocs'],
  parameters: { layout: 'fullscreen' },
  args: { variant: 1, facing: 'north', layers: TALLEST, size: 168 },
  argTypes: {
    variant: range(1, VARIANTS, 1, 'Which of the plans of a kind.'),
    facing: { control: 'inline-radio', options: FACINGS, description: 'The eye is in the north-west.' },
    layers: range(1, TALLEST, 1, 'How many are shown above the ground. At 2, the rooms lie open.'),
    size: range(96, 640, 8, 'Of a picture, in pixels.'),
  },
} satisfies Meta<Args>

export const EveryBuilding: StoryObj<Args> = {
  render: (args) => (
    <Gallery
      title="Buildings"
      about={`${BUILDING_KINDS.length} kinds in ${BUILDING_STYLES.length} styles. Each has ${VARIANTS} variants, and their mirror images.`}
      width={args.size}
    >
      {BUILDING_KINDS.map((kind) => (
        <Shelf key={kind.id} heading={kind.label} note={whereBuilt(kind)}>
          {BUILDING_STYLES.map((style) => (
            <Building key={style} {...args} kind={kind.id} style={style} name={VILLAGE_STYLES[style]} />
          ))}
        </Shelf>
      ))}
    </Gallery>
  ),
  async play({ canvasElement }) {
    await expectPictures(canvasElement, BUILDING_KINDS.length * BUILDING_STYLES.length)
  },
}

export const InsideAndOut: StoryObj<Args> = {
  args: { kind: 'inn', style: 'timber', layers: 2, size: 312 },
  argTypes: { kind: oneOf(KIND_LABELS), style: oneOf(VILLAGE_STYLES) },
  render: (args) => (
    <Gallery title={KIND_LABELS[args.kind]} about="One building, whole and cut open." width={args.size}>
      <Shelf>
        <Building {...args} layers={TALLEST} name="Whole" />
        <Building {...args} name={`Up to layer ${args.layers}`} />
      </Shelf>
    </Gallery>
  ),
  play: async ({ canvasElement }) => expect(await expectPictures(canvasElement, 2)).toBe(2),
}
