/** The files that a run drops on the page. */
import { zipSync } from 'fflate'
import { PNG } from 'pngjs'
import { createDocument } from '../../../src/core/document/document.ts'
import { PRESETS } from '../../../src/core/document/presets.ts'
import { writeRecipe } from '../../../src/core/formats/recipe.ts'
import { writeProject } from '../../../src/core/formats/project.ts'
import type { Dice } from '../../../src/core/generate/villages/buildings/dice.ts'
import { stampFile } from '../../../src/exports/models.ts'

const PALETTE = [
  ...[
    'bricks',
    'sand',
    'water',
    'glass',
    'torch',
    'oak_fence',
    'oak_stairs[facing=east]',
    'quartz_pillar',
  ].map((name) => `minecraft:${name}`),
  'works:vat',
]

function model(dice: Dice, extension: string): Promise<Uint8Array> {
  const size = [1 + dice.below(16), 1 + dice.below(16), 1 + dice.below(16)] as const
  const cells = new Uint16Array(size[0] * size[1] * size[2]).map(() => dice.below(PALETTE.length + 1))
  return stampFile({ name: 'Model', clip: { size, palette: PALETTE, cells } }, extension, [])
}

function ripples(dice: Dice, side: number): Uint8Array {
  const image = new PNG({ width: side, height: side })
  const wave = 4 + dice.below(30)
  for (let i = 0; i < side * side; i++) {
    image.data.fill(128 + 120 * Math.sin((i % side) / wave) * Math.cos(i / side / wave), i * 4, i * 4 + 3)
    image.data[i * 4 + 3] = 255
  }
  return PNG.sync.write(image)
}

function pack(dice: Dice): Uint8Array {
  const textures = ['stone', 'sand', 'grass_block_top'].map((name) => [
    `assets/minecraft/textures/block/${name}.png`,
    ripples(dice, 16),
  ])
  return zipSync({ 'pack.mcmeta': new TextEncoder().encode('{}'), ...Object.fromEntries(textures) })
}

export const FILES: Readonly<Record<string, (dice: Dice) => Uint8Array | Promise<Uint8Array>>> = {
  'house.schem': (dice) => model(dice, '.schem'),
  'shed.schem': (dice) => model(dice, '.schem'),
  'statue.vox': (dice) => model(dice, '.vox'),
  'half.schem': async (dice) => (await model(dice, '.schem')).subarray(0, 60),
  'ground.png': (dice) => ripples(dice, 65 + dice.below(200)),
  'pack.zip': pack,
}

/** These open as projects of their own. */
export const PROJECT_FILES: typeof FILES = {
  'recipe.json': (dice) => writeRecipe(dice.pick(PRESETS).recipe),
  'world.worldwright': (dice) => writeProject({ document: createDocument(dice.pick(PRESETS).recipe) }),
}
