import type { Meta, StoryObj } from '@storybook/react-vite'
import { expect } from 'storybook/test'
import { presetNamed, PRESETS } from '../../src/core/document/presets.ts'
import { HUMIDITY_BANDS, TEMPERATURE_BANDS, ZONES } from '../../src/core/document/recipe/biomeOptions.ts'
import type { Biome } from '../../src/core/document/recipe/biomes.ts'
import { PRESET, range } from '../support/controls.ts'
import { Card, expectPictures, Gallery, Shelf, Specimen } from './Gallery.tsx'
import { biomeSpecimen } from './specimens.ts'

export default {
  title: 'Galleries/Biomes',
  tags: ['!autodocs'],
  parameters: { layout: 'fullscreen' },
} satisfies Meta

const span = (from: string, to: string) => (from === to ? from : `${from} to ${to.toLowerCase()}`)

function notesOn({ zone, coldest, hottest, driest, wettest, exportAs }: Biome): string[] {
  const heat = span(TEMPERATURE_BANDS[coldest], TEMPERATURE_BANDS[hottest])
  const rain = span(HUMIDITY_BANDS[driest], HUMIDITY_BANDS[wettest])
  return [`${ZONES[zone]} · ${heat} · ${rain}`, `Exports as ${exportAs}`]
}

export const Biomes: StoryObj<{ preset: string; seed: string; width: number; size: number }> = {
  args: { preset: PRESETS[0].id, seed: PRESETS[0].recipe.seed, width: 40, size: 200 },
  argTypes: {
    preset: PRESET,
    width: range(16, 96, 8, 'Of a patch, in blocks.'),
    size: range(120, 640, 4, 'Of a picture, in pixels.'),
  },
  render({ preset, seed, width, size }) {
    const recipe = { ...presetNamed(preset).recipe, seed }
    return (
      <Gallery
        title="Biomes"
        about={`The ${recipe.biomes.list.length} rows of the preset's list. Each is generated on the same rolling ground, at the height of its zone and in the middle of its climate.`}
        width={size}
      >
        <Shelf>
          {recipe.biomes.list.map((biome) => (
            <Card key={biome.name} name={biome.name} notes={notesOn(biome)}>
              <Specimen make={() => biomeSpecimen(recipe, biome, width)} size={size} />
            </Card>
          ))}
        </Shelf>
      </Gallery>
    )
  },
  async play({ canvasElement, args }) {
    const { length } = presetNamed(args.preset).recipe.biomes.list
    await expect(await expectPictures(canvasElement, length)).toBeGreaterThan(length / 2)
  },
}
