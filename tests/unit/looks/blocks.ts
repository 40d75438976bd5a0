import { strToU8, zipSync } from 'fflate'
import { PNG } from 'pngjs'
import { createOwnBlock, ownName } from '../../../src/core/blocks/own.ts'
import type { WorldDocument } from '../../../src/core/document/document.ts'
import { withChanges } from '../../../src/core/document/edits.ts'

/** A square whose pixels are given by a function, or are all alike. */
export function image(side: number, colour: number[] | ((x: number, y: number) => number[])) {
  const at = (i: number) => (Array.isArray(colour) ? colour : colour(i % side, Math.floor(i / side)))
  return { pixels: Uint8ClampedArray.from(Array.from({ length: side * side }, (_, i) => at(i)).flat()) }
}

export function pngFile(...square: Parameters<typeof image>) {
  const png = new PNG({ width: square[0], height: square[0] })
  png.data.set(image(...square).pixels)
  return new Uint8Array(PNG.sync.write(png))
}

export const BLOCK_FOLDER = 'assets/minecraft/textures/block/'

/** A resource pack of some files, by their textures' names. */
export function packOf(images: Record<string, Uint8Array>) {
  const files = Object.entries(images).map(([name, bytes]) => [`${BLOCK_FOLDER}${name}.png`, bytes])
  return zipSync({ 'pack.mcmeta': strToU8('{"pack":{"pack_format":34}}'), ...Object.fromEntries(files) })
}

export const MARBLE = createOwnBlock({
  name: ownName(1),
  label: 'Red "marble"',
  light: 0,
  exportsAs: 'minecraft:quartz_pillar[axis=x]',
  faces: { side: image(32, (x, y) => [200, x, y, 255]), top: image(16, [250, 20, 20, 255]) },
})

export const LAMP = createOwnBlock({
  name: ownName(3),
  label: 'Lamp',
  light: 12,
  exportsAs: 'minecraft:glowstone',
  faces: { side: image(16, [20, 40, 240, 128]) },
})

export function withBlocks(document: WorldDocument, blocks: [number, number, number, string][]) {
  const changes = blocks.map(([x, y, z, state]) => ({ at: [x, y, z] as const, state }))
  return { ...document, edits: withChanges(document.edits, changes) }
}
