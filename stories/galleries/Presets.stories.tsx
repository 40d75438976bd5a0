import type { Meta, StoryObj } from '@storybook/react-vite'
import { useMemo } from 'react'
import { expect, waitFor } from 'storybook/test'
import { PRESETS, type Preset } from '../../src/core/document/presets.ts'
import { portraitWidth } from '../../src/core/instruments/portrait.ts'
import { Thumbnail } from '../../src/ui/instruments/seeds/Thumbnail.tsx'
import { usePortrait } from '../../src/ui/instruments/seeds/usePortrait.ts'
import styles from './gallery.module.css'
import { Card, expectPictures, Gallery, Shelf } from './Gallery.tsx'

export default {
  title: 'Galleries/Presets',
  tags: ['!autodocs'],
  parameters: { layout: 'fullscreen' },
} satisfies Meta

function PresetCard({ preset: { id, name, description, recipe }, seed }: { preset: Preset; seed: string }) {
  const seeded = useMemo(() => ({ ...recipe, seed: seed || recipe.seed }), [recipe, seed])
  const { answer, error, busy } = usePortrait(seeded, [0, 0])
  const found = answer && `${Math.round(answer.land * 100)}% land · villages: ${answer.villages.length}`
  const facts = `${id} · ${portraitWidth(recipe).toLocaleString('en')} blocks across · ${error ?? found ?? '…'}`
  return (
    <Card name={name} notes={[description, facts]}>
      <div className={styles.pair} data-busy={busy}>
        <img src={`presets/${id}.jpg`} alt="" />
        <Thumbnail portrait={answer} />
      </div>
    </Card>
  )
}

export const Presets: StoryObj<{ seed: string }> = {
  args: { seed: '' },
  argTypes: { seed: { description: "For the maps. Empty is each preset's own." } },
  render: ({ seed }) => (
    <Gallery
      title="Presets"
      about={`The ${PRESETS.length} worlds to start from: the picture in the editor's list, and a map that is generated now. A dot is a village.`}
      width={312}
    >
      <Shelf>
        {PRESETS.map((preset) => (
          <PresetCard key={preset.id} preset={preset} seed={seed} />
        ))}
      </Shelf>
    </Gallery>
  ),
  async play({ canvasElement }) {
    // A map is drawn a moment after it has come.
    await waitFor(async () =>
      expect(await expectPictures(canvasElement, PRESETS.length)).toBe(PRESETS.length),
    )
    await Promise.all([...canvasElement.querySelectorAll('img')].map((image) => image.decode()))
  },
}
